import { familyOf, isTable } from "./family.ts";
import { probabilityValue } from "./probability.ts";
import type { Family, Model, NumericModel, Probability, Table } from "./types.ts";

export type Names = Pick<Model, "states" | "symbols">;

/** A model as the core takes and returns it: flat, row-major, and empty where a table does not apply. */
export interface Tables {
  /** An index into `families`. */
  readonly family: number;
  readonly symbolCount: number;
  readonly start: Float64Array;
  readonly transitions: Float64Array;
  readonly end: Float64Array;
  readonly emissions: Float64Array;
  readonly rates: Float64Array;
  readonly means: Float64Array;
  readonly sds: Float64Array;
  /** The core ignores these; its errors are worded with them. */
  readonly names?: Names;
}

/** In the order of `hmm::Family`. */
export const families: readonly Family[] = ["categorical", "poisson", "gaussian"];

function flatten(rows: Table): Float64Array {
  const numbers = new Float64Array(rows.reduce((total, row) => total + row.length, 0));
  let next = 0;
  for (const row of rows) {
    for (const cell of row) numbers[next++] = probabilityValue(cell);
  }
  return numbers;
}

const flatRow = (row: readonly Probability[] = []) => flatten([row]);

/** Checks nothing: an unreadable cell becomes NaN. */
export function toTables(model: Model): Tables {
  const { emissions } = model;
  return {
    family: families.indexOf(familyOf(model)),
    symbolCount: model.symbols?.length ?? 0,
    start: flatRow(model.start),
    transitions: flatten(model.transitions),
    end: flatRow(model.end),
    emissions: flatten(isTable(emissions) ? emissions : []),
    rates: flatRow("rates" in emissions ? emissions.rates : []),
    means: flatRow("means" in emissions ? emissions.means : []),
    sds: flatRow("sds" in emissions ? emissions.sds : []),
    names: model,
  };
}

function toRows(numbers: Float64Array, width: number): number[][] {
  return Array.from({ length: numbers.length / width }, (_, row) =>
    Array.from(numbers.subarray(row * width, (row + 1) * width)),
  );
}

function emissionsOf(tables: Tables): NumericModel["emissions"] {
  const family = families[tables.family];
  if (family === "poisson") return { family, rates: [...tables.rates] };
  if (family === "gaussian") return { family, means: [...tables.means], sds: [...tables.sds] };
  return toRows(tables.emissions, tables.symbolCount);
}

export function fromTables(tables: Tables, { states, symbols }: Names): NumericModel {
  return {
    states: [...states],
    ...(tables.symbolCount > 0 && symbols && { symbols: [...symbols] }),
    start: [...tables.start],
    transitions: toRows(tables.transitions, tables.start.length),
    emissions: emissionsOf(tables),
    ...(tables.end.length > 0 && { end: [...tables.end] }),
  };
}
