import type { Demo } from "../../demo/demo.ts";
import type { Course } from "../../demo/stepping.ts";
import type { Answer, Params } from "../../engine/protocol.ts";
import { formatCount, formatNumber, wideAt } from "../../formula/format.ts";
import type { Quantity } from "../../formula/quantity.ts";
import type { Model, Wide } from "../../library/types.ts";
import type { Outcome } from "../../store/results.ts";
import { courseOf } from "../../store/selection.ts";

export const observationText = (model: Model, value: number): string | null =>
  Number.isNaN(value) ? null : (model.symbols?.[value] ?? formatNumber(value, 6));

/** A position as people know it: by its label, such as a year, or counted from 1. */
export const positionText = ({ labels }: Outcome, t: number): string => labels?.[t] ?? formatCount(t + 1);

/** A value with the quantity that explains it. The value is undefined while it is withheld. */
export interface Entry {
  readonly quantity: Quantity;
  readonly value: Wide | undefined;
}

const known = (value: Wide): Wide | undefined => (Number.isNaN(value.mantissa) ? undefined : value);

/** The engine's answers for the columns in sight, read by position. The picture and the table both draw on it. */
export class TrellisSource {
  readonly course: Course;
  readonly positions: number[];

  constructor(
    readonly demo: Demo,
    readonly outcome: Outcome,
    readonly params: Params<"trellisWindow">,
    readonly window: Answer<"trellisWindow">,
    /** For a trellis that follows one path. */
    readonly path: Answer<"pathWindow"> | undefined,
  ) {
    this.course = courseOf(demo, outcome);
    this.positions = Array.from({ length: window.count }, (_, k) => window.first + k);
  }

  get kind() {
    return this.path ? "joint" : this.params.layer;
  }

  /** A followed path grows with its observations, so both are concealed past the step. */
  reached(t: number): boolean {
    return !this.path || this.course.stepOf(t, 0) <= (this.demo.step ?? Infinity);
  }

  pathState(t: number): number {
    return this.path && this.reached(t) ? (this.path.states[t - this.path.first] ?? -1) : -1;
  }

  cell(t: number, i: number): Entry {
    const { path, params } = this;
    if (path) {
      const value = this.pathState(t) === i ? known(wideAt(path.products, t - path.first)) : undefined;
      return { quantity: { kind: "joint", t }, value };
    }
    const kind = params.layer === "xi" ? "gamma" : params.layer;
    return { quantity: { kind, t, i }, value: known(wideAt(this.window.cells, this.index(t, i))) };
  }

  share(t: number, i: number): number {
    return this.path ? 1 : this.window.shares[this.index(t, i)] || 0;
  }

  pointer(t: number, i: number): number | undefined {
    const pointer = this.window.pointers[this.index(t, i)] ?? -1;
    return this.kind === "delta" && pointer >= 0 ? pointer : undefined;
  }

  tied(t: number, i: number): boolean {
    return this.pointer(t, i) !== undefined && this.window.tied[this.index(t, i)] === 1;
  }

  /** c_t, beside the forward variables and wherever values are divided by it. */
  scale(t: number): Entry | undefined {
    const shown =
      this.kind === "alpha" || (this.params.scaled && (this.kind === "delta" || this.kind === "beta"));
    const value = known(wideAt(this.window.scale, t - this.window.first));
    return shown ? { quantity: { kind: "scale", t }, value } : undefined;
  }

  /** The end node: what the termination step gives. */
  end(): Entry {
    const { likelihood, best, length } = this.outcome.totals;
    const done = (this.demo.step ?? Infinity) >= this.course.terminated;
    const [quantity, value]: [Quantity, Wide] = this.path
      ? [{ kind: "joint", t: length }, this.path.total]
      : this.kind === "delta"
        ? [{ kind: "best" }, best]
        : [{ kind: "likelihood" }, likelihood];
    return { quantity, value: done ? known(value) : undefined };
  }

  observed(t: number): string | null | undefined {
    return this.reached(t)
      ? observationText(this.outcome.model, this.window.observations[t - this.window.first])
      : undefined;
  }

  private index(t: number, i: number): number {
    return (t - this.window.first) * this.outcome.model.states.length + i;
  }
}
