import { logOf } from "../../formula/format.ts";
import { type Explanation, leaves, type PathChoice, type Quantity } from "../../formula/quantity.ts";
import { core } from "../../library/core.ts";
import { samplePaths } from "../../library/paths.ts";
import type { Wide, WideArray } from "../../library/types.ts";
import { explainQuantity } from "../explanation.ts";
import { preparedPath, rankedPaths } from "../kept-paths.ts";
import type { Work } from "../scheduler.ts";
import type { Session } from "../session.ts";

export interface PathWindow {
  readonly first: number;
  /** −1 where the state is unknown; the products are NaN from there on. */
  readonly states: Int32Array;
  readonly products: WideArray;
  /** P(X, O), with the end factor. */
  readonly total: Wide;
}

/** A path's states and running product over `count` positions. */
export function* pathWindow(
  session: Session,
  { path, first, count }: { path: PathChoice; first: number; count: number },
): Work<PathWindow, undefined> {
  const prepared = yield* preparedPath(session, path);
  return core.pathWindow(session.analysis.handle, prepared, first, count);
}

export function* bestPaths(
  session: Session,
  { count }: { count: number },
): Work<{ probability: Wide; share: Wide }[], undefined> {
  return (yield* rankedPaths(session, count)).map(({ probability, share }) => ({ probability, share }));
}

export interface OverlayParams {
  kind: "best" | "samples";
  count: number;
  seed: number;
  first: number;
  last: number;
  bins: number;
}

/**
 * Each path's state in `bins` equal bins of positions `first` to `last` − 1. A ranked path shows where it
 * leaves the best one, however briefly; a sample shows its state at the start of the bin.
 */
export function* overlay(
  session: Session,
  { kind, count, seed, first, last, bins }: OverlayParams,
): Work<Uint8Array[], undefined> {
  const { analysis, model } = session;
  const edge = (bin: number) => first + Math.floor(((last - first) * bin) / bins);
  if (kind === "samples")
    return yield* samplePaths(analysis, { count, seed, states: model.model.states.length }, bins, edge);
  const paths = yield* rankedPaths(session, count);
  const best = analysis.viterbiPath();
  return paths.map(({ positions, states }) => {
    let k = positions.length - 1;
    return Uint8Array.from({ length: bins }, (_, bin) => {
      while (k >= 0 && positions[k] < edge(bin)) k--;
      return positions[k] < edge(bin + 1) ? states[k] : best[edge(bin)];
    });
  });
}

export interface PathList {
  /** The positions listed, and the most that could be. */
  readonly length: number;
  readonly mostLength: number;
  readonly paths: number;
  readonly impossiblePaths: number;
  readonly page: number;
  readonly rows: readonly Explanation[];
  readonly sum: Wide;
  readonly maximum: Wide;
}

/** One page of all paths over the first positions, the most probable first. */
export function pathList(
  session: Session,
  params: { length: number; page: number; pageSize: number },
): PathList {
  const mostLength: number = core.listableLength(session.analysis.handle);
  const length = Math.min(params.length, mostLength);
  const treeOf = (quantity: Quantity) => explainQuantity(session, { quantity });
  const { tree } = treeOf({ kind: "pathMaximum", t: length - 1 });
  // Rounding the logs keeps paths that tie in dictionary order.
  const key = (value: Wide) => Math.round(logOf(value, "ln") * 1e11);
  const products = leaves(tree).sort((a, b) => key(b.value) - key(a.value) || 0);
  const page = Math.min(params.page, Math.ceil(products.length / params.pageSize) - 1);
  return {
    length,
    mostLength,
    paths: products.length,
    impossiblePaths: products.filter(({ value }) => value.mantissa === 0).length,
    page,
    rows: products
      .slice(page * params.pageSize, (page + 1) * params.pageSize)
      .map(({ quantity }) => treeOf(quantity)),
    sum: treeOf({ kind: "pathSum", t: length - 1 }).tree.value,
    maximum: tree.value,
  };
}

export type Cost = Readonly<Record<"pathCount" | "enumerationCost" | "forwardCost", Wide>>;

/** The paths and the multiplications for sequences of these lengths. */
export function pathCosts(session: Session, { lengths }: { lengths: readonly number[] }): Cost[] {
  return lengths.map((length) => {
    const count = (kind: keyof Cost) =>
      explainQuantity(session, { quantity: { kind, t: length - 1 } }).tree.value;
    return {
      pathCount: count("pathCount"),
      enumerationCost: count("enumerationCost"),
      forwardCost: count("forwardCost"),
    };
  });
}
