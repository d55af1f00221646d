import { type Demo, isShown } from "../demo/demo.ts";
import { clamp } from "../draw/shapes.ts";
import type { PathChoice } from "../formula/quantity.ts";
import type { Outcome } from "./results.ts";
import { cellKind, courseOf, selectedCell } from "./selection.ts";
import type { Store } from "./store.ts";

/** Whether the true states are known and may be shown. */
export function showsTruth(demo: Demo, outcome: Outcome): boolean {
  return outcome.totals.knownStates > 0 && isShown(demo, "truth");
}

/**
 * The path whose product is explained. In `viterbi` it is the chosen one of the best; elsewhere the true one
 * where that is known throughout, with the reader's changes.
 */
export function followedPath(demo: Demo, { model, totals }: Outcome): PathChoice {
  if (demo.view === "viterbi") return { base: "viterbi", rank: (demo.rank ?? 1) - 1, changes: [] };
  return {
    base: totals.knownStates === totals.length && !demo.hide.includes("truth") ? "truth" : "viterbi",
    changes: demo.path
      .filter(([t, state]) => t <= totals.length && state <= model.states.length)
      .map(([t, state]) => [t - 1, state - 1] as const),
  };
}

/** The first of `count` columns: where the demo says, moved as little as keeps the selection's neighbours in sight. */
export function firstColumn(demo: Demo, outcome: Outcome, count: number): number {
  const { t } = selectedCell(demo, outcome);
  const wanted =
    demo.column === undefined ? (t < count - 1 ? 0 : t - Math.floor(count / 2)) : demo.column - 1;
  const looksAhead = ["beta", "xi"].includes(cellKind(demo));
  const first = count > 2 ? clamp(wanted, t + 2 - count, t - 1) : looksAhead ? t : t + 1 - count;
  return clamp(first, 0, Math.max(0, outcome.totals.length - count));
}

/** Moves the trellis's selection without making the columns jump. */
export function moveTo(store: Store, change: Partial<Demo>): void {
  const { demo, outcome, transient } = store;
  if (!outcome) return;
  const { first, count } = transient.columns;
  const moved = { ...demo, ...change };
  const { t, i } = selectedCell(moved, outcome);
  const near = t >= first - 1 && t <= first + count;
  const wanted = change.column ?? (near ? first + 1 : undefined);
  const column = firstColumn({ ...moved, column: wanted }, outcome, count) + 1;
  const isDefault = column === firstColumn({ ...moved, column: undefined }, outcome, count) + 1;
  // Selecting a cell that is still empty fills the trellis up to it.
  const step =
    "step" in change || moved.step === undefined
      ? moved.step
      : Math.max(moved.step, courseOf(moved, outcome).stepOf(t, i));
  store.update({ ...change, step, column: isDefault ? undefined : column }, { navigate: true });
}

/** Where stepping goes on from: in a filled trellis, the selected cell. */
export function currentStep(demo: Demo, outcome: Outcome): number {
  const course = courseOf(demo, outcome);
  const { t, i } = selectedCell(demo, outcome);
  return Math.min(demo.step ?? course.stepOf(t, i), course.total);
}

/** Fills the trellis exactly as far as `wanted`, and selects what that step did. */
export async function stepTo(store: Store, wanted: number): Promise<void> {
  const { demo, outcome } = store;
  if (!outcome) return;
  const course = courseOf(demo, outcome);
  const { kind, length } = course.shape;
  const { states } = outcome.model;
  const step = clamp(wanted, 0, course.total);
  const stage = course.stageAt(step);
  const t =
    "t" in stage ? stage.t : stage.phase === "termination" ? length : kind === "beta" ? length - 1 : 0;
  const state = stage.phase === "fill" && kind !== "joint" ? states[stage.i] : demo.state;
  moveTo(store, { step, t: t + 1, state, quantity: undefined, to: undefined });
  if (stage.phase !== "backtrace") return;
  const params = { first: t, count: 1, layer: "delta", scaled: false } as const;
  const column = await store.call("trellisWindow", params).catch(() => undefined);
  if (column && store.demo.step === step)
    store.update({ state: states[column.viterbiPath[0]] }, { navigate: true });
}
