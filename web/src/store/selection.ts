import type { Demo, ViewName } from "../demo/demo.ts";
import { type TrellisLayer, trellisLayers } from "../demo/settings/lesson.ts";
import { type CellKind, Course } from "../demo/stepping.ts";
import type { Quantity, QuantityKind } from "../formula/quantity.ts";
import type { Outcome } from "./results.ts";

const ownKinds: Partial<Record<ViewName, CellKind>> = { roll: "joint", viterbi: "delta", posterior: "gamma" };

const ownKind = (view: ViewName): CellKind => ownKinds[view] ?? "alpha";
const isLayer = (kind: QuantityKind): kind is TrellisLayer => trellisLayers.some((layer) => layer === kind);

export function cellKind({ view, layer }: Demo): CellKind {
  return layer ?? ownKind(view);
}

export function courseOf(demo: Demo, { model, totals }: Outcome): Course {
  return new Course({
    kind: cellKind(demo),
    length: totals.length,
    states: model.states.length,
    hasEnd: Boolean(model.end),
  });
}

/**
 * The selected position and state, from 0. Position `length` is the end node. Where the demo names none,
 * it is the cell that was filled last, or in a filled trellis one that shows the recurrence.
 */
export function selectedCell(demo: Demo, outcome: Outcome): { t: number; i: number } {
  const { length } = outcome.totals;
  const named = outcome.model.states.indexOf(demo.state ?? "");
  const i = named < 0 ? outcome.openingState : named;
  if (demo.t !== undefined) return { t: demo.t > length + 1 ? length - 1 : demo.t - 1, i };
  if (demo.step === undefined) return { t: Math.min(1, length - 1), i };
  const course = courseOf(demo, outcome);
  const stage = course.stageAt(Math.max(1, Math.min(demo.step, course.total)));
  return { t: length, i, ...stage };
}

/** What the formula explains. */
export function selectedQuantity(demo: Demo, outcome: Outcome): Quantity {
  const { length } = outcome.totals;
  const cell = selectedCell(demo, outcome);
  const { i } = cell;
  const t = Math.min(cell.t, length - 1);
  const named = outcome.model.states.indexOf(demo.to ?? "");
  const j = named < 0 ? i : named;
  const kind = demo.quantity ?? cellKind(demo);
  if (kind === "joint" || kind === "scale") return { kind, t: outcome.model.end ? cell.t : t };
  if (cell.t === length && !demo.quantity) return { kind: kind === "delta" ? "best" : "likelihood" };
  switch (kind) {
    case "start":
    case "end":
      return { kind, i };
    case "transition":
      return t > 0 ? { kind, t, i, j } : { kind, i, j };
    case "xi":
      return length > 1 ? { kind, t: Math.min(t, length - 2), i, j } : { kind: "gamma", t, i };
    case "prefix":
      return { kind, t };
    default:
      return isLayer(kind) || kind === "filtered" || kind === "emission" ? { kind, t, i } : { kind };
  }
}

/** The change that selects `quantity`. A cell of another layer brings its layer onto the trellis. */
export function selecting({ kind, t, i, j }: Quantity, demo: Demo, states: readonly string[]): Partial<Demo> {
  const layer = isLayer(kind) ? kind : demo.layer;
  const isCell = kind === (layer ?? ownKind(demo.view));
  return {
    quantity: isCell ? undefined : kind,
    layer: layer === ownKind(demo.view) ? undefined : layer,
    step: layer === demo.layer || layer === cellKind(demo) ? demo.step : undefined,
    t: t === undefined ? demo.t : t + 1,
    state: i === undefined ? demo.state : states[i],
    to: j === undefined ? undefined : states[j],
  };
}
