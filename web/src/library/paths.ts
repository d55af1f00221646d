import type { RankingHandle } from "#core";
import type { Analysis } from "./analysis.ts";
import type { CheckedModel } from "./check-model.ts";
import { core, Owned } from "./core.ts";
import type { Encoded, Wide } from "./types.ts";

export interface RankedPath {
  /** Where it differs from Viterbi's path, descending, and its state there. */
  readonly positions: Int32Array;
  readonly states: Uint8Array;
  /** P(X, O), and its natural log. */
  readonly probability: Wide;
  readonly logProbability: number;
  /** P(X | O): the path's share of the likelihood. */
  readonly share: Wide;
}

/** Work that pauses every few milliseconds. */
export type InBlocks<Result> = Generator<undefined, Result, undefined>;

/** ln P(X, O), with the end factor; NaN if a state of `path` is unknown (−1). */
export function pathLogProbability(
  model: CheckedModel,
  observations: Encoded,
  path: ArrayLike<number>,
): number {
  return core.pathLogProbability(model.tables, observations, path);
}

/** Up to `most` of the most probable paths, found as they are asked for. `analysis` must outlive it. */
export class Ranking extends Owned<RankingHandle> {
  constructor(analysis: Analysis, most: number) {
    super(core.createRanking(analysis.handle, most));
  }

  /** Best first; all that are possible if they are fewer. */
  *best(count: number): InBlocks<RankedPath[]> {
    for (;;) {
      const paths: RankedPath[] | undefined = core.rankingAdvance(this.handle, count);
      if (paths) return paths;
      yield;
    }
  }
}

const DRAWS_AT_A_TIME = 1e5;
const SHORTEST_RUN_UP = 64;

/**
 * `count` independent draws from P(X | O), at the ascending positions `at(0)` to `at(places − 1)` only.
 * A larger count with the same seed only adds paths.
 */
export function* samplePaths(
  analysis: Analysis,
  { count, seed, states }: { count: number; seed: number; states: number },
  places: number,
  at: (place: number) => number,
): InBlocks<Uint8Array[]> {
  const paths = Array.from({ length: count }, () => new Uint8Array(places));
  const stride = Math.ceil(DRAWS_AT_A_TIME / (states * (count + 50)));

  /** A row of `width` states for each position from `first` on. */
  type Stretch = { first: number; rows: Uint8Array };
  const extend = ({ first: end, rows }: Stretch, width: number, stop: number): Stretch => {
    const first = Math.max(stop, end - stride);
    const after = rows.subarray(0, width);
    return { first, rows: core.sampleBack(analysis.handle, { count, seed, first, end, after }) };
  };

  const everyState = Uint8Array.from({ length: count * states }, (_, c) => c / count);
  let known: Stretch = { first: analysis.totals().length, rows: new Uint8Array(count) };
  for (let place = places - 1; place >= 0; place--) {
    const t = at(place);
    // Coupling from the past (Propp and Wilson, 1996): if a draw comes to one state at t from every state
    // a little later, what it did beyond is of no account, and need not be drawn.
    for (let runUp = SHORTEST_RUN_UP; 2 * runUp * states < known.first - t; runUp *= 2) {
      let trial: Stretch = { first: t + runUp, rows: everyState };
      for (; trial.first > t; yield) trial = extend(trial, everyState.length, t);
      const { rows } = trial;
      if (everyState.every((_, c) => rows[c] === rows[c % count]))
        known = { first: t, rows: rows.slice(0, count) };
    }
    for (; known.first > t; yield) known = extend(known, count, at(0));
    const row = (t - known.first) * count;
    for (let k = 0; k < count; k++) paths[k][place] = known.rows[row + k];
  }
  return paths;
}
