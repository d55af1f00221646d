import { HmmError } from "../library/errors.ts";
import { readProbability } from "../library/probability.ts";
import type { Model, Probability } from "../library/types.ts";
import { editText } from "../text/model-edits.ts";
import type { Data, Demo } from "./demo.ts";
import { type GridName, gridOf, type Parameter, withGrid } from "./parameter.ts";
import { sameValue } from "./same-value.ts";

// Edits that need no arithmetic. Those that do are in edit-rows.ts and edit-structure.ts, and run in the worker.

/** Whether rolls made by `roller` can be read by `model`. */
function canRead(model: Model, roller: Model): boolean {
  if (model.symbols && roller.symbols) {
    if (model.symbols === roller.symbols) return true;
    const known = new Set(model.symbols);
    return roller.symbols.every((symbol) => known.has(symbol));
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
