import type { Demo } from "../../demo/demo.ts";
import { clamp } from "../../draw/shapes.ts";
import type { Quantity } from "../../formula/quantity.ts";
import { moveTo } from "../../store/navigation.ts";
import { selectedCell, selecting } from "../../store/selection.ts";
import type { Store } from "../../store/store.ts";
import type { TrellisSource } from "./source.ts";

/** Leads the followed path through a cell. Going back to the true state forgets the change. */
function reroute(store: Store, source: TrellisSource, t: number, i: number): void {
  const { truth, first } = source.window;
  const others = store.demo.path.filter(([position]) => position !== t + 1);
  store.update({ path: truth[t - first] === i ? others : [...others, [t + 1, i + 1]] });
}

/** A click on a cell, an edge's number or an observation. */
export function pick(store: Store, source: TrellisSource, target: Quantity): void {
  const { demo } = store;
  const { t, i } = target;
  const reroutes = target.kind === "joint" && t !== undefined && i !== undefined;
  if (reroutes && source.reached(t)) reroute(store, source, t, i);
  // Under ξ the circles hold γ, and picking one must not take the edges away.
  const keepsLayer = source.kind === "xi" && target.kind === "gamma";
  const change = selecting(reroutes ? { kind: "joint", t } : target, demo, source.outcome.model.states);
  const { step: _, ...selection } = change;
  const isEndNode = target.kind === "best" || target.kind === "likelihood";
  store.set({ playing: false });
  if (isEndNode) moveTo(store, { t: source.outcome.totals.length + 1, quantity: undefined });
  else moveTo(store, keepsLayer ? { ...selection, layer: "xi", quantity: "gamma" } : selection);
}

/** A sideways drag moves the columns, and the selection with them. */
export function slide(store: Store, columns: number): void {
  const { demo, outcome, transient } = store;
  if (!outcome) return;
  const t = clamp(selectedCell(demo, outcome).t + 1 + columns, 1, outcome.totals.length);
  store.set({ playing: false, highlight: undefined });
  moveTo(store, { t, column: transient.columns.first + 1 + columns });
}

/** Arrow keys walk the trellis. Past its last column lies the termination. */
export function walk(store: Store, source: TrellisSource, event: KeyboardEvent): void {
  const { demo } = store;
  const { model, totals } = source.outcome;
  const { t, i } = selectedCell(demo, source.outcome);
  // Page Up and Page Down stay with the host: a clicker sends them to change slides.
  const stride = event.shiftKey ? source.window.count : 1;
  const last = totals.length - (source.course.terminated > source.course.filled ? 0 : 1);
  const across = {
    ArrowLeft: t - stride,
    ArrowRight: t + stride,
    Home: 0,
    End: totals.length - 1,
  }[event.key];
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  // A presenter's left and right step the algorithm instead.
  if (modified || (across === undefined ? !down : demo.present)) return;
  event.preventDefault();
  event.stopPropagation();
  const neighbour = (state: number) => clamp(state + (down ?? 0), 0, model.states.length - 1);
  const change: Partial<Demo> = { quantity: undefined, t: clamp(across ?? t, 0, last) + 1 };
  store.set({ playing: false });
  if (source.path) {
    if (down && source.pathState(t) >= 0) reroute(store, source, t, neighbour(source.pathState(t)));
    moveTo(store, change);
  } else if (source.kind === "xi" && down && event.shiftKey) {
    moveTo(store, { ...change, to: model.states[neighbour(store.selection?.j ?? i)] });
  } else moveTo(store, { ...change, state: model.states[neighbour(i)] });
}
