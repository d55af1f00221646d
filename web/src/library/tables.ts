import { familyOf, isTable } from "./family.ts";
import { probabilityValue } from "./probability.ts";
import type { Family, Model, NumericModel, Probability, Table } from "./types.ts";

export type Names = Pick<Model, "states" | "symbols">;

/** A model as the core takes and returns it. */
export interface Tables {
  /**
   * The family's index and the number of symbols; then start, transitions, end, emissions, rates, means and sds,
   * each as its size followed by its entries, row by row. One array, because every array that crosses into the
   * core costs as much as a hundred steps of the forward algorithm.
   */
  readonly packed: Float64Array;
  /** The core ignores these; its errors are worded with them. */
  readonly names?: Names;
}

/** In the order of `hmm::Family`. */
export const families: readonly Family[] = ["categorical", "poisson", "gaussian"];

/** Checks nothing: an unreadable cell becomes NaN. */
export function toTables(model: Model): Tables {
  const { emissions } = model;
  const numbers = [families.indexOf(familyOf(model)), model.symbols?.length ?? 0];
  const addTable = (rows: Table) => {
    numbers.push(rows.reduce((size, row) => size + row.length, 0));
    for (const row of rows) {
      for (const cell of row) numbers.push(probabilityValue(cell));
    }
  };
  const addRow = (row: readonly Probability[] = []) => addTable([row]);
  addRow(model.start);
  addTable(model.transitions);
  addRow(model.end);
  addTable(isTable(emissions) ? emissions : []);
  addRow("rates" in emissions ? emissions.rates : []);
  addRow("means" in emissions ? emissions.means : []);
  addRow("sds" in emissions ? emissions.sds : []);
  return { packed: new Float64Array(numbers), names: model };
}

export function fromTables({ packed }: Tables, { states, symbols }: Names): NumericModel {
  const family = families[packed[0]];
  let next = 2;
  const take = (count: number) => {
    const row = [];
    while (row.length < count) row.push(packed[next++]);
    return row;
  };
  const takeRow = () => take(packed[next++]);
  const takeTable = (width: number) => {
    const rows = [];
    for (let left = packed[next++]; left > 0; left -= width) rows.push(take(width));
    return rows;
  };
  const start = takeRow();
  const transitions = takeTable(start.length);
  const end = takeRow();
  const table = takeTable(packed[1]);
  const [rates, means, sds] = [takeRow(), takeRow(), takeRow()];
  return {
    states: [...states],
    ...(family === "categorical" && symbols && { symbols: [...symbols] }),
    start,
    transitions,
    emissions:
      family === "poisson" ? { family, rates } : family === "gaussian" ? { family, means, sds } : table,
    ...(end.length > 0 && { end }),
  };
}
