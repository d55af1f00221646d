import type { Parameter } from "../demo/parameter.ts";
import { formatNumber } from "../formula/format.ts";
import type { Curve } from "../library/model-tools.ts";
import { probabilityValue } from "../library/probability.ts";
import type { Model, Probability } from "../library/types.ts";
import type { Point } from "./marks.ts";
import { clamp } from "./shapes.ts";

export interface Diagram {
  /** Drawn as it stands, even while its sums are off. */
  readonly model: Model;
  /** For Poisson and Gaussian models: the answers to the questions `densities` and `histogram`. */
  readonly curves?: readonly Curve[] | undefined;
  readonly histogram?: Curve | undefined;
  /** Where a path is: its state, the state before, and the symbol index or value seen. */
  readonly active?: { state: number; from: number | undefined; observed: number } | undefined;
  /** Parameters that are pointed at or selected. */
  readonly lit?: readonly Parameter[] | undefined;
}

/** The parameter under a point. */
export type DiagramTarget = (point: Point) => Parameter;

/** The top left corner and width that a part of the diagram may use. */
export interface Band extends Point {
  width: number;
}

/** A cell as a length from 0 to 1, whatever was typed in it. */
export const extentOf = (cell: Probability): number => clamp(probabilityValue(cell) || 0, 0, 1);

export function cellLabel(cell: Probability): string {
  if (String(cell).length <= 6) return String(cell);
  // Training leaves values such as 3.8e-110, whose digits would cover the circles.
  const value = probabilityValue(cell);
  if (value > 0 && value < 1e-4) return "≈ 0";
  if (value > 0.9999 && value < 1) return "≈ 1";
  return formatNumber(value, value > 0.999 ? 4 : value < 0.1 ? 2 : 3);
}
