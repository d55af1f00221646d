import { gridOf, type Parameter } from "../../demo/parameter.ts";
import type { Quantity } from "../../formula/quantity.ts";
import type { Model } from "../../library/types.ts";

/** The style class, and so the colour, of each table. */
export const roleOf = { start: "start", transitions: "transition", emissions: "emission" } as const;

/** The symbol index or value seen at each position of interest. */
export type Observed = ReadonlyMap<number, number>;

/** The cells of the tables that a quantity is read from. */
export function parametersOf(
  model: Model,
  { kind, t = -1, i, j }: Quantity,
  observed: Observed,
): Parameter[] {
  if (i === undefined || i >= model.states.length) return [];
  if (kind === "start") return [{ grid: "start", row: 0, column: i }];
  if (kind === "end") return [{ grid: "transitions", row: i, column: model.states.length }];
  if (kind === "transition" && j !== undefined) return [{ grid: "transitions", row: i, column: j }];
  const seen = observed.get(t) ?? Number.NaN;
  if (kind !== "emission" || Number.isNaN(seen)) return [];
  if (model.symbols) return seen < 0 ? [] : [{ grid: "emissions", row: i, column: seen }];
  return gridOf(model, "emissions")[i].map((_, column) => ({ grid: "emissions", row: i, column }));
}

/** What to light elsewhere when a cell is pointed at. An emission needs a position where its symbol was seen. */
export function quantityOf(
  model: Model,
  { grid, row, column }: Parameter,
  observed: Observed,
): Quantity | undefined {
  if (grid === "start") return { kind: "start", i: column };
  if (grid === "transitions") {
    return column === model.states.length
      ? { kind: "end", i: row }
      : { kind: "transition", i: row, j: column };
  }
  const [t] = [...observed].find(([, seen]) => !model.symbols || seen === column) ?? [];
  return t === undefined ? undefined : { kind: "emission", t, i: row };
}
