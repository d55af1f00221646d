import type { NameList } from "../../demo/edit-references.ts";
import { familyColumn, type GridName, type Parameter } from "../../demo/parameter.ts";
import { clamp } from "../../draw/shapes.ts";
import { probabilityValue } from "../../library/probability.ts";
import type { Model, Probability } from "../../library/types.ts";
import { modelText as text } from "../../text/model.ts";

const emPerLetter = 0.58;

/** In em. Columns are tight only where that lets the six faces of a die fit the sidebar. */
export const columnWidths = { tight: 2.6, usual: 3.6 };

export function isTight({ symbols = [], asTyped }: Model, grid: GridName): boolean {
  return grid === "emissions" && symbols.length > 4 && symbols.length <= 6 && !asTyped;
}

/** The text of a cell at rest: as typed where that fits, else with as many digits as do. */
export function shortened(cell: Probability, room: number): string {
  if (String(cell).length <= room) return String(cell);
  const value = probabilityValue(cell);
  const forms = [6, 5, 4, 3, 2, 1].flatMap((digits) => {
    const rounded = Number(value.toPrecision(digits));
    return [String(rounded), rounded.toExponential()];
  });
  return forms.find((form) => form.length <= room) ?? value.toExponential(0);
}

/** The state or symbol whose name stands at a place in row −1 or column −1. */
export function nameAt(model: Model, { grid, row, column }: Parameter) {
  if (row >= 0 === column >= 0 || (grid === "start" && column < 0)) return undefined;
  const list: NameList = row < 0 && grid === "emissions" ? "symbols" : "states";
  const index = Math.max(row, column);
  const name = model[list]?.[index];
  return name === undefined ? undefined : { list, index, name };
}

/** A heading that is no name of the user's. */
export function fixedHeading(model: Model, place: Parameter): string {
  const family = familyColumn(model, place);
  return family ? text.familyColumns[family] : place.grid === "start" ? text.startRow : text.endColumn;
}

/** In em, from the longest of the first few names. */
export function widthFor(names: readonly string[], narrowest: number, widest: number): number {
  const letters = Math.max(0, ...names.slice(0, 300).map((name) => name.length));
  return clamp(letters * emPerLetter + 0.3, narrowest, widest);
}
