import { errorText } from "../text/errors.ts";
import { core } from "./core.ts";
import type { Notice } from "./errors.ts";
import { isTable } from "./family.ts";
import { readModel } from "./model-shape.ts";
import { fromTables, type Tables, toTables } from "./tables.ts";
import type { Model, NumericModel, TableName } from "./types.ts";

export interface CheckedModel {
  /** In stored form, fractions kept, but with the rows that `notices` reports rescaled. */
  readonly model: Model;
  /** The numbers that every algorithm uses. */
  readonly numeric: NumericModel;
  /** The same, as the functions of `core` take them. */
  readonly tables: Tables;
  readonly notices: readonly Notice[];
}

interface RescaledRow {
  table: TableName;
  row: number;
  sum: number;
}

function withRescaledRows(model: Model, numeric: NumericModel, rescaled: readonly RescaledRow[]): Model {
  const source = (table: TableName, row: number) =>
    rescaled.some((place) => place.table === table && place.row === row) ? numeric : model;
  const emissionRow = (row: number) => {
    const { emissions } = source("emissions", row);
    return isTable(emissions) ? emissions[row] : [];
  };
  return {
    ...model,
    start: source("start", 0).start,
    transitions: model.states.map((_, row) => source("transitions", row).transitions[row]),
    ...(model.symbols && { emissions: model.states.map((_, row) => emissionRow(row)) }),
    ...(model.end && { end: model.end.map((cell, row) => source("transitions", row).end?.[row] ?? cell) }),
  };
}

/** Takes anything, and throws an `HmmError` at the first fault. Needs `startCore`. */
export function checkModel(input: unknown): CheckedModel {
  return checkNumbers(readModel(input));
}

/** The core's half of `checkModel`: ranges and row sums. */
export function checkNumbers({ model, notices }: ReturnType<typeof readModel>): CheckedModel {
  const checked: { tables: Tables; rescaled: RescaledRow[] } = core.validate(
    toTables(model),
    !!model.asTyped,
  );
  const { rescaled } = checked;
  const numeric = { ...fromTables(checked.tables, model), ...(model.asTyped && { asTyped: true }) };
  const describe = (row: RescaledRow) => ({
    code: "rescaled",
    message: errorText.rescaled(row, model),
    ...row,
  });
  return {
    model: withRescaledRows(model, numeric, rescaled),
    numeric,
    tables: { ...checked.tables, names: model },
    notices: [...notices, ...rescaled.map(describe)],
  };
}
