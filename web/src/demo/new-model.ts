import { checkLimit } from "../library/limits.ts";
import { checkNames } from "../library/model-shape.ts";
import type { Model } from "../library/types.ts";
import { type Demo, defaultRoll } from "./demo.ts";
import { followNames } from "./edit-references.ts";
import { noPositions, showingData } from "./new-data.ts";
import { withFittingTables } from "./parameter.ts";
import { sameValue } from "./same-value.ts";

type Names = readonly string[];

/** Every row is even, so the model is valid while its numbers are typed in. */
function evenModel(states: Names, symbols: Names | undefined, family: Model["emissions"]): Model {
  checkNames("states", states);
  if (symbols) checkNames("symbols", symbols);
  checkLimit("emissionEntries", states.length * (symbols?.length ?? 0));
  const even = ({ length }: Names) => Array(length).fill(length > 1 ? `1/${length}` : 1);
  const table = (columns: Names) => states.map(() => even(columns));
  const emitting = symbols ? { symbols, emissions: table(symbols) } : { emissions: family };
  return withFittingTables({ states, start: even(states), transitions: table(states), ...emitting });
}

/** The demo with other names. Tables that keep their size stay, and the model rolls any rolled data anew. */
export function withNames(demo: Demo, states: Names, symbols: Names | undefined): Demo {
  const old = demo.model;
  const even = evenModel(states, symbols, old.emissions);
  const isRenamed = states.length === old.states.length;
  const emissions = sameValue(symbols, old.symbols) ? old.emissions : even.emissions;
  const model = isRenamed ? { ...old, states, symbols, emissions } : even;
  const data = demo.data.kind === "rolled" ? { ...demo.data, model: undefined } : demo.data;
  return followNames(
    demo,
    { ...demo, ...noPositions, model, data, rival: undefined },
    isRenamed ? "states" : undefined,
  );
}

/** Names as they are listed: by commas or tabs where there are any, and else by spaces. */
function listed(text: string): string[] {
  return text.split(/[,\t]/.test(text) ? /[,\t]/ : " ").flatMap((name) => name.trim() || []);
}

/** A model that owes nothing to the demo's, with these observations or else rolls of its own. */
export function newModel(demo: Demo, states: string, symbols: string, obs: string): Demo {
  const model = evenModel(listed(states), listed(symbols), []);
  const blank = followNames(demo, { ...demo, model, data: defaultRoll, preset: undefined, rival: undefined });
  return { ...blank, ...showingData(demo, obs ? { kind: "given", sequences: [{ obs }] } : defaultRoll) };
}
