import type { TrellisLayer } from "../../demo/settings/lesson.ts";
import { Course } from "../../demo/stepping.ts";
import type { Summary, Window } from "../../library/types.ts";
import type { Session } from "../session.ts";

export interface WindowParams {
  first: number;
  count: number;
  layer: TrellisLayer;
  scaled: boolean;
  /** How far the trellis has been stepped. What lies beyond is withheld. */
  step?: number | undefined;
}

export interface TrellisWindow extends Window {
  /** For layer xi, whose cells hold γ: ξ, N × N for each column that has a next one. */
  readonly flows: Float64Array | undefined;
  /** The state that the best path ends in, once the termination has chosen it. */
  readonly lastState: number | undefined;
}

function conceal(window: Window, course: Course, step: number): void {
  const { first, count, cells, shares, pointers, tied, scale, prefix, viterbiPath } = window;
  const { states } = course.shape;
  for (let k = 0; k < count; k++) {
    for (let i = 0; i < states; i++) {
      if (course.stepOf(first + k, i) <= step) continue;
      cells.mantissas[k * states + i] = scale.mantissas[k] = prefix.mantissas[k] = Number.NaN;
      shares[k * states + i] = tied[k * states + i] = 0;
      pointers[k * states + i] = -1;
    }
    if (first + k < course.tracedFrom(step)) viterbiPath[k] = -1;
  }
}

export function trellisWindow(
  session: Session,
  { first, count, layer, scaled, step }: WindowParams,
): TrellisWindow {
  const { analysis, model } = session;
  const { length } = session.sequence.observations;
  const window = analysis.window(first, count, layer === "xi" ? "gamma" : layer, scaled);
  const course = new Course({
    kind: layer,
    length,
    states: model.model.states.length,
    hasEnd: Boolean(model.model.end),
  });
  if (step !== undefined) conceal(window, course, step);
  const ends = layer === "delta" && first + count >= length && (step ?? Infinity) >= course.terminated;
  return {
    ...window,
    flows: layer === "xi" ? analysis.xi(first, count) : undefined,
    lastState: ends ? analysis.window(length - 1, 1, "delta").viterbiPath[0] : undefined,
  };
}

export interface SummaryParams {
  first: number;
  last: number;
  bins: number;
  marked: number;
}

export function summary({ analysis }: Session, { first, last, bins, marked }: SummaryParams): Summary {
  return analysis.summary(first, last, bins, marked);
}
