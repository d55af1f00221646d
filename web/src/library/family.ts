import type { Family, Model, Table } from "./types.ts";

/** Tells a table of symbol probabilities from the parameters of another family. */
export function isTable<Cell>(emissions: Model<Cell>["emissions"]): emissions is Table<Cell> {
  return Array.isArray(emissions);
}

export function familyOf({ emissions }: Pick<Model, "emissions">): Family {
  return isTable(emissions) ? "categorical" : emissions.family;
}
