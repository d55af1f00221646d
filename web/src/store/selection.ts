import type { Demo, ViewName } from "../demo/demo.ts";
import { type TrellisLayer, trellisLayers } from "../demo/settings/lesson.ts";
import type { CellKind } from "../demo/stepping.ts";
import type { Quantity, QuantityKind } from "../formula/quantity.ts";
import type { Outcome } from "./results.ts";

const ownKinds: Partial<Record<ViewName, CellKind>> = { roll: "joint", viterbi: "delta", posterior: "gamma" };

const ownKind = (view: ViewName): CellKind => ownKinds[view] ?? "alpha";
const isLayer = (kind: QuantityKind): kind is TrellisLayer => trellisLayers.some((layer) => layer === kind);

export function cellKind({ view, layer }: Demo): CellKind {
  return layer ?? ownKind(view);
}

/** The selected position and state, from 0. Position `length` is the end node. */
export function selectedCell(demo: Demo, { model, totals, openingState }: Outcome): { t: number; i: number } {
  const named = model.states.indexOf(demo.state ?? "");
  const t =
    demo.t === undefined
      ? Math.min(1, totals.length - 1)
      : demo.t - 1 > totals.length
        ? totals.length - 1
        : demo.t - 1;
  return { t, i: named < 0 ? openingState : named };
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
