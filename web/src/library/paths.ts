import type { Analysis } from "./analysis.ts";
import type { CheckedModel } from "./check-model.ts";
import { core } from "./core.ts";
import type { Encoded, Wide } from "./types.ts";

export interface RankedPath {
  readonly path: Uint8Array;
  /** P(X, O), and its natural log. */
  readonly probability: Wide;
  readonly logProbability: number;
  /** P(X | O): the path's share of the likelihood. */
  readonly share: Wide;
}

/** ln P(X, O), with the end factor; NaN if a state of `path` is unknown (−1). */
export function pathLogProbability(
  model: CheckedModel,
  observations: Encoded,
  path: ArrayLike<number>,
): number {
  return core.pathLogProbability(model.tables, observations, path);
}

/** The `count` most probable paths, best first, or all that are possible if they are fewer. */
export function bestPaths(analysis: Analysis, count: number): RankedPath[] {
  return core.bestPaths(analysis.handle, count);
}

/** `count` independent draws from P(X | O). A larger count with the same seed only adds paths. */
export function samplePaths(analysis: Analysis, count: number, seed: number): Uint8Array[] {
  return core.samplePaths(analysis.handle, count, seed);
}
