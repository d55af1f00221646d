import { HmmError } from "../library/errors.ts";
import { readProbability } from "../library/probability.ts";
import { editText } from "../text/model-edits.ts";
import type { Demo } from "./demo.ts";
import { readCell, withModel } from "./edit-model.ts";
import { withNames } from "./new-model.ts";
import { columnNames, type GridName, gridOf, type Parameter, withGrid } from "./parameter.ts";
import { sameValue } from "./same-value.ts";

/** Spreadsheets use tabs. Typed rows may use semicolons, spaces, or commas that cannot be decimal ones. */
export function splitBlock(text: string): string[][] {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
  if (text.includes("\t")) return lines.map((line) => line.split("\t").map((cell) => cell.trim()));
  const commasSeparate = /\.|,\S*,/.test(text);
  const separator = text.includes(";") ? /\s*;\s*/ : commasSeparate ? /\s*,\s*|\s+/ : /,?\s+/;
  const closeUp = (line: string) => line.replace(/\s*\/\s*/g, "/").replace(/\s+%/g, "%");
  return lines.map((line) => closeUp(line).trim().split(separator));
}

/** Drops a first row and column that repeat the model's own names. */
function withoutHeadings(
  block: string[][],
  rowNames: readonly string[],
  names: readonly string[],
): string[][] {
  const namesRows = (rows: string[][]) =>
    rows.every((cells, k) => cells.length > 1 && cells[0] === rowNames[k]);
  const namesColumns = (cells: string[]) =>
    cells.length > 0 && names.slice(0, cells.length).every((name, k) => name === cells[k]);
  const [first, ...rest] = block;
  if (rest.length > 0 && namesRows(rest) && namesColumns(first.slice(1 - rest[0].length))) {
    return rest.map((cells) => cells.slice(1));
  }
  if (rest.length > 0 && namesColumns(first)) return rest;
  // A state may be named like a number, so its name only counts as a heading when the row is too long without.
  const isHeading = readProbability(first[0]) === undefined || first.length > names.length;
  return isHeading && namesRows(block) ? block.map((cells) => cells.slice(1)) : block;
}

/** The cells of a whole table under the model's own names, which may be in another order or transposed. */
function byName([top, ...rest]: string[][], rowNames: readonly string[], names: readonly string[]) {
  const across = top.slice(1 - (rest[0]?.length ?? 0));
  if (rest.length < 2 || rest.length * across.length !== rowNames.length * names.length) return undefined;
  const cell = (row: string, column: string) =>
    across.includes(column) ? rest.find(([name]) => name === row)?.[across.indexOf(column) + 1] : undefined;
  return [cell, (row: string, column: string) => cell(column, row)]
    .map((at) => rowNames.map((row) => names.map((name) => at(row, name))))
    .find((table): table is string[][] => !table.flat().includes(undefined));
}

/** The demo under the headings of a whole table: names across its top, and words down its side. */
function underHeadings(demo: Demo, grid: GridName, [top, ...rest]: string[][]): Demo | undefined {
  const { states, symbols } = demo.model;
  const side = rest.map(([name]) => name);
  const isWord = (name: string) => name !== "" && readProbability(name) === undefined;
  if (grid === "start" || side.length < 2 || !side.every(isWord)) return undefined;
  const across = top.slice(1 - rest[0].length);
  const among = (names: string[], all: readonly string[]) => new Set([...all, ...names]).size === all.length;
  // Some of the model's own names must not wipe its other tables.
  if (among(side, states) && (!sameValue(side, states) || among(across, columnNames(demo.model, grid))))
    return undefined;
  if (grid === "transitions") return sameValue(side, across) ? withNames(demo, side, symbols) : undefined;
  // A first row of numbers has a state's name beside it, where headings have a blank or a caption.
  const isHeadings = top[0] === "" || across.every((name) => isWord(name) || Number(name) >= 1);
  return symbols && isHeadings ? withNames(demo, side, across) : undefined;
}

/**
 * Pastes rows of cells with their top left corner at `corner`. An empty cell is 0.
 * A whole table with headings of its own brings its names and its size.
 */
export function pasteBlock(before: Demo, { grid, row, column }: Parameter, block: string[][]): Demo {
  const whole =
    row + column === 0 ? byName(block, before.model.states, columnNames(before.model, grid)) : undefined;
  const renamed = row + column === 0 && !whole ? underHeadings(before, grid, block) : undefined;
  const demo = renamed ?? before;
  const { model } = demo;
  const rows = gridOf(model, grid);
  const body =
    whole ?? withoutHeadings(block, model.states.slice(row), columnNames(model, grid).slice(column));
  const pasted = grid === "start" && body.every((cells) => cells.length === 1) ? [body.flat()] : body;

  const size = {
    rows: pasted.length,
    columns: pasted.reduce((most, cells) => Math.max(most, cells.length), 0),
  };
  const room = { rows: rows.length - row, columns: rows[0].length - column };
  if (size.rows > room.rows || size.columns > room.columns) {
    throw new HmmError("wrong-size", editText.blockTooLarge(size, room), { table: grid });
  }
  const merged = rows.map((cells, i) =>
    cells.map((cell, j) => {
      const text = pasted[i - row]?.[j - column];
      return text === undefined ? cell : readCell(text || "0");
    }),
  );
  const filled = withGrid(model, grid, merged);
  return renamed ? { ...renamed, model: filled } : withModel(demo, filled);
}
