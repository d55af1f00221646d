import { insertShare, normalise, review, shortForm } from "../library/model-tools.ts";
import { probabilityValue } from "../library/probability.ts";
import type { Demo } from "./demo.ts";
import { setRow, withModel } from "./edit-model.ts";
import { type GridName, gridOf, type Parameter, withGrid } from "./parameter.ts";

/** Makes a row sum to 1 without touching the cell that was typed. */
export function fitAround(demo: Demo, { grid, row, column }: Parameter): Demo {
  const cells = gridOf(demo.model, grid)[row];
  const fitted = insertShare(cells.toSpliced(column, 1), column, probabilityValue(cells[column]));
  return setRow(demo, grid, row, cells.length > 1 ? fitted.with(column, cells[column]) : fitted);
}

/** Scales every row of a grid whose sum is not 1. */
export function scaleRows(demo: Demo, grid: GridName): Demo {
  const { model } = demo;
  const off = new Set(review(model).faults.flatMap((fault) => (fault.grid === grid ? fault.row : [])));
  const rows = gridOf(model, grid).map((cells, row) => (off.has(row) ? normalise(cells) : cells));
  return withModel(demo, withGrid(model, grid, rows));
}

export function startFromStationary(demo: Demo): Demo {
  const { stationary } = review(demo.model);
  return stationary.length > 0 ? setRow(demo, "start", 0, Array.from(stationary, shortForm)) : demo;
}
