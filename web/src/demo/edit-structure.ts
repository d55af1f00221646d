import { HmmError } from "../library/errors.ts";
import { familyOf } from "../library/family.ts";
import { checkLength, checkLimit } from "../library/limits.ts";
import {
  emissionsInFamily,
  emissionsWithAddedState,
  insertShare,
  normalise,
} from "../library/model-tools.ts";
import type { Family, Model, Probability } from "../library/types.ts";
import { editText } from "../text/model-edits.ts";
import type { Demo } from "./demo.ts";
import { withModel } from "./edit-model.ts";
import { followNames, type NameList } from "./edit-references.ts";
import { type GridName, gridOf, withGrid } from "./parameter.ts";

// One rule serves every added column: it takes a share of each row, and the rest shrink in proportion.
// Removing it scales them back. A model that is used as typed keeps its numbers and gets zeros.

type Row = readonly Probability[];

const newStateShare = 0.1;
const newStateStay = 0.9;
const endShare = 0.01;
const favouriteSymbolShare = 0.8;

function withColumn(model: Model, grid: GridName, index: number, share: number): Row[] {
  return gridOf(model, grid).map((row) =>
    model.asTyped ? row.toSpliced(index, 0, 0) : insertShare(row, index, share),
  );
}

function withoutColumn(model: Model, grid: GridName, index: number): Row[] {
  return gridOf(model, grid).map((row) => {
    const rest = row.toSpliced(index, 1);
    return model.asTyped || row[index] === 0 ? rest : normalise(rest);
  });
}

const evenRow = (length: number): Row => Array(length).fill(1);

/** Continues a run such as 1, 2, 3 or A, B, C where there is one. */
function freshName(names: readonly string[], fallback: (number: number) => string): string {
  const taken = new Set(names.map((name) => name.toLowerCase()));
  const last = names[names.length - 1];
  const next = /^\d{1,9}$/.test(last)
    ? String(Number(last) + 1)
    : /^[a-y]$/i.test(last) && String.fromCharCode(last.charCodeAt(0) + 1);
  if (next && !taken.has(next.toLowerCase())) return next;
  let number = names.length + 1;
  while (taken.has(fallback(number).toLowerCase())) number++;
  return fallback(number);
}

function checkRoom({ data }: Demo, states: number, symbols: number): void {
  checkLimit("states", states);
  checkLimit("symbols", symbols);
  checkLimit("emissionEntries", states * symbols);
  if (data.kind === "rolled") checkLength(data.length, states);
}

export function addState(demo: Demo): Demo {
  const { model } = demo;
  const count = model.states.length;
  checkRoom(demo, count + 1, model.symbols?.length ?? 0);
  const ownRow = insertShare(evenRow(count + (model.end ? 1 : 0)), count, newStateStay);
  const grown = {
    ...model,
    states: [...model.states, freshName(model.states, editText.newState)],
    start: withColumn(model, "start", count, newStateShare)[0],
    emissions: emissionsWithAddedState(model),
  };
  const transitions = [...withColumn(model, "transitions", count, newStateShare), ownRow];
  return followNames(demo, withModel(demo, withGrid(grown, "transitions", transitions)));
}

export function removeState(demo: Demo, index: number): Demo {
  const { model } = demo;
  if (model.states.length === 1) throw new HmmError("no-states", editText.lastOne);
  const shrunk = {
    ...model,
    states: model.states.toSpliced(index, 1),
    start: withoutColumn(model, "start", index)[0],
  };
  const chain = withGrid(
    shrunk,
    "transitions",
    withoutColumn(model, "transitions", index).toSpliced(index, 1),
  );
  const emissions = gridOf(model, "emissions").toSpliced(index, 1);
  return followNames(demo, withModel(demo, withGrid(chain, "emissions", emissions)));
}

export function addSymbol(demo: Demo): Demo {
  const { model } = demo;
  const { symbols } = model;
  if (!symbols) return demo;
  checkRoom(demo, model.states.length, symbols.length + 1);
  const emissions = withColumn(model, "emissions", symbols.length, 1 / (symbols.length + 1));
  return followNames(
    demo,
    withModel(demo, { ...model, symbols: [...symbols, freshName(symbols, String)], emissions }),
  );
}

export function removeSymbol(demo: Demo, index: number): Demo {
  const { model } = demo;
  if (!model.symbols) return demo;
  if (model.symbols.length === 1) throw new HmmError("no-symbols", editText.lastOne);
  const symbols = model.symbols.toSpliced(index, 1);
  return followNames(
    demo,
    withModel(demo, { ...model, symbols, emissions: withoutColumn(model, "emissions", index) }),
  );
}

export function rename(demo: Demo, list: NameList, index: number, name: string): Demo {
  const { model, data } = demo;
  const names = model[list] ?? [];
  const from = names[index];
  if (name === from) return demo;
  if (name === "" || name === "?") throw new HmmError("invalid-name", editText.invalidName);
  if (names.includes(name)) throw new HmmError("duplicate-name", editText.duplicateName(name));

  // The names are swapped, since the model that rolled may still have a removed state of the new name.
  const swap = (old: string) => (old === from ? name : old === name ? from : old);
  const renamed = (old: Model): Model => (old[list] ? { ...old, [list]: old[list].map(swap) } : old);
  const kept = data.kind === "rolled" && data.model ? { ...data, model: renamed(data.model) } : data;
  const rival = demo.rival && renamed(demo.rival);
  return followNames(demo, { ...demo, model: renamed(model), data: kept, rival }, list);
}

export function setEndState(demo: Demo, hasEnd: boolean): Demo {
  const { model } = demo;
  if (hasEnd === Boolean(model.end)) return demo;
  const count = model.states.length;
  const rows = hasEnd
    ? withColumn(model, "transitions", count, endShare)
    : withoutColumn(model, "transitions", count);
  return followNames(demo, withModel(demo, withGrid(model, "transitions", rows)));
}

/** Given data stay as they are: counts typed for a table of symbols read as counts afterwards. */
export function setFamily(demo: Demo, family: Family): Demo {
  const { symbols: _, ...model } = demo.model;
  if (family === familyOf(model)) return demo;
  if (family !== "categorical") {
    return followNames(demo, withModel(demo, { ...model, emissions: emissionsInFamily(demo.model, family) }));
  }
  const count = Math.max(2, model.states.length);
  const symbols = Array.from({ length: count }, (_, index) => String(index + 1));
  const emissions = model.states.map((_, state) =>
    insertShare(evenRow(count - 1), state, favouriteSymbolShare),
  );
  return followNames(demo, withModel(demo, { ...model, symbols, emissions }));
}
