import { encodeObservations, encodeStates, observationsToText, statesToText } from "../library/encode.ts";
import { HmmError } from "../library/errors.ts";
import { presets } from "../library/presets/index.ts";
import type { Encoded } from "../library/types.ts";
import type { Demo, GivenSequence } from "./demo.ts";
import { findParameter, parameterId } from "./parameter.ts";
import { sameValue } from "./same-value.ts";

export type NameList = "states" | "symbols";

function readable(read: () => Encoded): Encoded | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof HmmError) return undefined;
    throw error;
  }
}

/**
 * Text that means to the new model what `text` meant to the old. It stays as typed where it can, and where the
 * old model could not read it either. Adding the symbol 10, for one, makes 110 need separators.
 */
function reworded(
  text: string,
  meant: Encoded | undefined,
  read: (text: string) => Encoded,
  write: (indices: Encoded) => string,
): string {
  if (!meant) return text;
  const now = readable(() => read(text));
  return now?.length === meant.length && now.every((index, t) => index === meant[t]) ? text : write(meant);
}

/** With other symbols and none of its states left, a preset's title and source would mislead. */
function presetOf({ preset, model }: Demo): Demo["preset"] {
  const original = preset && presets[preset].model;
  const resembles =
    sameValue(model.symbols, original?.symbols) ||
    original?.states.some((name) => model.states.includes(name));
  return resembles ? preset : undefined;
}

/**
 * Carries what refers to states and symbols by name or position over an edit that made `next` from `previous`:
 * given data, true states, the selection, the reader's path and the sliders. `renamed` names the list whose
 * entries kept their positions rather than their names.
 */
export function followNames(previous: Demo, next: Demo, renamed?: NameList): Demo {
  const [before, after] = [previous.model, next.model];
  const positions = (list: NameList) => {
    const places = new Map(after[list]?.map((name, index) => [name, index]));
    return (before[list] ?? []).map((name, index) => (list === renamed ? index : (places.get(name) ?? -1)));
  };
  const [states, symbols] = [positions("states"), positions("symbols")];
  const stateName = (name: string | undefined) => after.states[states[before.states.indexOf(name ?? "")]];

  function observations(text: string): string {
    if (before.symbols === after.symbols || !before.symbols || !after.symbols) return text;
    const old = readable(() => encodeObservations(before, text));
    // Data that use a removed symbol stay as they are, and the page names it.
    if (old?.some((symbol) => symbols[symbol] === -1)) return text;
    const meant = old?.map((symbol) => symbols[symbol] ?? -1);
    return reworded(
      text,
      meant,
      (obs) => encodeObservations(after, obs),
      (obs) => observationsToText(after, obs),
    );
  }

  function truth(text: string): string {
    if (before.states === after.states) return text;
    const meant = readable(() => encodeStates(before, text))?.map((state) => states[state] ?? -1);
    return reworded(
      text,
      meant,
      (path) => encodeStates(after, path),
      (path) => statesToText(after, path),
    );
  }

  const sequence = (given: GivenSequence): GivenSequence => ({
    ...given,
    obs: observations(given.obs),
    ...(given.truth && { truth: truth(given.truth) }),
  });

  function slider(id: string): string[] {
    const parameter = findParameter(before, id);
    if (renamed && parameter) return [parameterId(after, parameter)];
    return parameter && !findParameter(after, id) ? [] : [id];
  }

  const { data } = next;
  const [state, to] = [stateName(next.state), stateName(next.to)];
  const lost = (next.state && !state) || (next.to && !to) || (next.quantity === "end" && !after.end);
  return {
    ...next,
    preset: presetOf(next),
    data: data.kind === "given" ? { ...data, sequences: data.sequences.map(sequence) } : data,
    state,
    to,
    rivalState: stateName(next.rivalState),
    quantity: lost ? undefined : next.quantity,
    path: next.path.flatMap(([t, i]) => (states[i - 1] >= 0 ? [[t, states[i - 1] + 1]] : [])),
    sliders: next.sliders.flatMap(slider),
  };
}
