import { isTable } from "../library/family.ts";
import { probabilityValue } from "../library/probability.ts";
import type { Model, Probability, Table } from "../library/types.ts";

/**
 * A model as the editor sees it: three grids. `start` has one row, `transitions` has `end` as its last column,
 * and the `emissions` of other families have one column per parameter.
 */
export const gridNames = ["start", "transitions", "emissions"] as const;
export type GridName = (typeof gridNames)[number];

export interface Parameter {
  readonly grid: GridName;
  readonly row: number;
  readonly column: number;
}

export const familyColumns = { poisson: ["rates"], gaussian: ["means", "sds"] } as const;
export type FamilyColumn = (typeof familyColumns)[keyof typeof familyColumns][number];

export function gridOf(model: Model, grid: GridName): Table {
  const { start, transitions, emissions, end } = model;
  if (grid === "start") return [start];
  if (grid === "transitions") return end ? transitions.map((row, i) => [...row, end[i]]) : transitions;
  if (isTable(emissions)) return emissions;
  if (emissions.family === "poisson") return emissions.rates.map((rate) => [rate]);
  return emissions.means.map((mean, i) => [mean, emissions.sds[i]]);
}

/** The model with each table cut or padded to its names. A link that was cut short gives one that is not. */
export function withFittingTables(model: Model): Model {
  const named = (names: readonly string[]) => (names.length > 0 ? names : ["1"]);
  const states = named(model.states);
  const fitted = <Cell>(cells: readonly Cell[] | undefined, names: readonly string[], filler: Cell) =>
    names.map((_, k) => cells?.[k] ?? filler);
  const table = (rows: Table, columns: readonly string[]) =>
    states.map((_, row) => fitted(rows[row], columns, 0));
  const { emissions, end } = model;
  const symbols = named(model.symbols ?? []);
  const emitting = isTable(emissions)
    ? { symbols, emissions: table(emissions, symbols) }
    : emissions.family === "poisson"
      ? { emissions: { ...emissions, rates: fitted(emissions.rates, states, 1) } }
      : {
          emissions: {
            ...emissions,
            means: fitted(emissions.means, states, 0),
            sds: fitted(emissions.sds, states, 1),
          },
        };
  const chain = { start: fitted(model.start, states, 0), transitions: table(model.transitions, states) };
  return { ...model, states, ...chain, ...emitting, ...(end && { end: fitted(end, states, 0) }) };
}

/** Whether every table has one cell for each name, as the editor needs. */
export function hasFittingTables({ states, symbols, start, transitions, emissions, end }: Model): boolean {
  const rows = isTable(emissions) ? [emissions] : Object.values(emissions).filter(Array.isArray);
  return (
    states.length > 0 &&
    [start, transitions, ...transitions, ...rows, end ?? start].every(
      ({ length }) => length === states.length,
    ) &&
    (!isTable(emissions) || emissions.every(({ length }) => length > 0 && length === symbols?.length))
  );
}

/** The inverse of `gridOf`. Transition rows have an end entry exactly when they are longer than `states`. */
export function withGrid(model: Model, grid: GridName, rows: Table): Model {
  if (grid === "start") return { ...model, start: rows[0] };
  const column = (index: number) => rows.map((row) => row[index]);
  if (grid === "transitions") {
    const { end: _, ...rest } = model;
    const count = model.states.length;
    if (rows[0].length === count) return { ...rest, transitions: rows };
    return { ...rest, transitions: rows.map((row) => row.slice(0, count)), end: column(count) };
  }
  if (isTable(model.emissions)) return { ...model, emissions: rows };
  const { family } = model.emissions;
  const parameters = (index: number) => column(index).map(probabilityValue);
  const emissions =
    family === "poisson"
      ? { family, rates: parameters(0) }
      : { family, means: parameters(0), sds: parameters(1) };
  return { ...model, emissions };
}

export function parameterValue(model: Model, { grid, row, column }: Parameter): Probability | undefined {
  return gridOf(model, grid)[row]?.[column];
}

/** Which rate, mean or sd this is; undefined for a probability. */
export function familyColumn({ emissions }: Model, { grid, column }: Parameter): FamilyColumn | undefined {
  return grid === "emissions" && !isTable(emissions) ? familyColumns[emissions.family][column] : undefined;
}

/** The names over a grid's columns, but for `end` and the parameters of a family. */
export function columnNames(model: Model, grid: GridName): readonly string[] {
  return grid === "emissions" ? (model.symbols ?? []) : model.states;
}

export function sameParameter(a: Parameter | undefined, b: Parameter | undefined): boolean {
  return a !== undefined && a.grid === b?.grid && a.row === b.row && a.column === b.column;
}

/**
 * `start.Fair`, `transitions.Fair.Loaded`, `emissions.Loaded.6`, `end.Fair`, `rates.Low`, `means.Low` or `sds.Low`.
 * In the first of two names, a backslash goes before each dot and backslash.
 */
export function parameterId(model: Model, parameter: Parameter): string {
  const { grid, row, column } = parameter;
  if (grid === "start") return `start.${model.states[column]}`;
  const state = model.states[row];
  const second = columnNames(model, grid).at(column);
  if (second === undefined) return `${familyColumn(model, parameter) ?? "end"}.${state}`;
  return `${grid}.${state.replace(/[.\\]/g, "\\$&")}.${second}`;
}

/** The parameter that an id names, if the model has it. */
export function findParameter(model: Model, id: string): Parameter | undefined {
  const { states, emissions } = model;
  const found = (grid: GridName, row: number, column: number) =>
    row < 0 || column < 0 ? undefined : { grid, row, column };

  const [, table, names = ""] = /^(\w+)\.(.*)$/s.exec(id) ?? [];
  if (table === "start") return found("start", 0, states.indexOf(names));
  if (table === "end") return found("transitions", states.indexOf(names), model.end ? states.length : -1);
  if (table === "transitions" || table === "emissions") {
    const [, first, second = ""] = /^((?:\\.|[^.\\])*)\.(.*)$/s.exec(names) ?? [];
    const row = first === undefined ? -1 : states.indexOf(first.replace(/\\(.)/gs, "$1"));
    return found(table, row, columnNames(model, table).indexOf(second));
  }
  const columns: readonly unknown[] = isTable(emissions) ? [] : familyColumns[emissions.family];
  return found("emissions", states.indexOf(names), columns.indexOf(table));
}
