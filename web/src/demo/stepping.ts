import type { TrellisLayer } from "./settings/lesson.ts";

/** What a cell of the trellis holds: a layer of an algorithm, or the running product along one path. */
export type CellKind = TrellisLayer | "joint";

export interface CourseShape {
  readonly kind: CellKind;
  readonly length: number;
  readonly states: number;
  readonly hasEnd: boolean;
}

export type Stage =
  | { readonly phase: "empty" | "termination" }
  | { readonly phase: "fill"; readonly t: number; readonly i: number }
  | { readonly phase: "backtrace"; readonly t: number };

/**
 * The order in which a trellis is worked through: its cells, then the termination, then Viterbi's backtrace.
 * A step count says how many of these are done.
 */
export class Course {
  /** The step that fills the last cell. */
  readonly filled: number;
  readonly terminated: number;
  readonly total: number;
  private readonly perColumn: number;

  constructor(readonly shape: CourseShape) {
    const { kind, length, states, hasEnd } = shape;
    const terminates = kind === "alpha" || kind === "delta" || (kind === "joint" && hasEnd);
    this.perColumn = kind === "joint" ? 1 : states;
    this.filled = length * this.perColumn;
    this.terminated = this.filled + (terminates ? 1 : 0);
    this.total = this.terminated + (kind === "delta" ? length : 0);
  }

  /** The step that fills a cell; at t = length, the termination. */
  stepOf(t: number, i: number): number {
    if (t >= this.shape.length) return this.terminated;
    return this.columnOrder(t) * this.perColumn + Math.min(i, this.perColumn - 1) + 1;
  }

  /** What the given step has just done. */
  stageAt(step: number): Stage {
    if (step <= 0) return { phase: "empty" };
    if (step <= this.filled) {
      return {
        phase: "fill",
        t: this.columnOrder(Math.floor((step - 1) / this.perColumn)),
        i: (step - 1) % this.perColumn,
      };
    }
    if (step <= this.terminated) return { phase: "termination" };
    return { phase: "backtrace", t: this.tracedFrom(step) };
  }

  /** The first position of the best path that the backtrace has reached; `length` before it starts. */
  tracedFrom(step: number): number {
    return Math.max(0, this.shape.length - Math.max(0, step - this.terminated));
  }

  /** The positions whose columns are complete, as [first, last). */
  completed(step: number): [number, number] {
    const { kind, length } = this.shape;
    const count = Math.min(length, Math.floor(step / this.perColumn));
    return kind === "beta" ? [length - count, length] : [0, count];
  }

  /** The next step in `direction` that completes a column. */
  columnStep(step: number, direction: 1 | -1): number {
    if (direction > 0 ? step >= this.filled : step > this.filled) return step + direction;
    const columns = direction > 0 ? Math.floor(step / this.perColumn) : Math.ceil(step / this.perColumn);
    return (columns + direction) * this.perColumn;
  }

  /** β fills from the right. The mapping is its own inverse. */
  private columnOrder(t: number): number {
    return this.shape.kind === "beta" ? this.shape.length - 1 - t : t;
  }
}
