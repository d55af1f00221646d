import { HmmError } from "../library/errors.ts";
import { readProbability } from "../library/probability.ts";
import type { Model, Probability } from "../library/types.ts";
import { editText } from "../text/model-edits.ts";
import type { Data, Demo } from "./demo.ts";
import { columnNames, type GridName, gridOf, type Parameter, withGrid } from "./parameter.ts";
import { sameValue } from "./same-value.ts";

// Edits that need no arithmetic. Those that do are in edit-rows.ts and edit-structure.ts, and run in the worker.

/** Whether rolls made by `roller` can be read by `model`. */
function canRead(model: Model, roller: Model): boolean {
  if (model.symbols && roller.symbols) {
    const known = new Set(model.symbols);
    return model.symbols === roller.symbols || roller.symbols.every((symbol) => known.has(symbol));
  }
  return "family" in model.emissions && "family" in roller.emissions
    ? model.emissions.family === "gaussian" || roller.emissions.family === "poisson"
    : false;
}

/**
 * The demo with another model. In `roll`, rolled data follow it with the same seed. Elsewhere they stay, and
 * `data.model` records what rolled them, unless the new model cannot emit them at all.
 */
export function withModel(demo: Demo, model: Model): Demo {
  if (demo.data.kind !== "rolled") return { ...demo, model };
  const { model: roller = demo.model, ...rolled } = demo.data;
  const keeps = demo.view !== "roll" && canRead(model, roller) && !sameValue(model, roller);
  const data: Data = keeps ? { ...rolled, model: roller } : rolled;
  return { ...demo, model, data };
}

export function setRow(demo: Demo, grid: GridName, row: number, cells: readonly Probability[]): Demo {
  return withModel(demo, withGrid(demo.model, grid, gridOf(demo.model, grid).with(row, cells)));
}

/** The stored form of what was typed in a cell. */
export function readCell(text: string): Probability {
  const value = readProbability(text);
  if (value === undefined)
    throw new HmmError("invalid-probability", editText.unreadable(text), { symbol: text });
  return value;
}

/** Changes that cell alone. */
export function setCell(demo: Demo, { grid, row, column }: Parameter, value: Probability): Demo {
  return setRow(demo, grid, row, gridOf(demo.model, grid)[row].with(column, value));
}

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

/** Pastes rows of cells with their top left corner at `corner`. An empty cell is 0. */
export function pasteBlock(demo: Demo, corner: Parameter, block: string[][]): Demo {
  const { model } = demo;
  const { grid, row, column } = corner;
  const rows = gridOf(model, grid);
  const body = withoutHeadings(block, model.states.slice(row), columnNames(model, grid).slice(column));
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
  return withModel(demo, withGrid(model, grid, merged));
}

/** For a square table that was typed with its columns as "from". `end` stays as it is. */
export function transpose(demo: Demo, grid: GridName): Demo {
  const rows = gridOf(demo.model, grid);
  const turned = rows.map((cells, i) => cells.map((cell, j) => (j < rows.length ? rows[j][i] : cell)));
  return withModel(demo, withGrid(demo.model, grid, turned));
}

export function setAsTyped(demo: Demo, asTyped: boolean): Demo {
  const { asTyped: _, ...model } = demo.model;
  return withModel(demo, asTyped ? { ...model, asTyped } : model);
}
