// The library's calls that weigh one explanation of the data against others: other paths, or another model.
import * as v from "valibot";
import { errorText, failureText } from "../text/errors.ts";
import { Analysis, SharedSequence } from "./analysis.ts";
import type { CheckedModel } from "./check-model.ts";
import { core } from "./core.ts";
import { finish } from "./encode-steps.ts";
import { HmmError } from "./errors.ts";
import { type Evidence, weighEvidence } from "./evidence.ts";
import { familyOf } from "./family.ts";
import { optionReader, positive, seed, wholeNumber } from "./options.ts";
import { pathLogProbability, Ranking, samplePaths } from "./paths.ts";
import { type StatePath, toPath } from "./sequences.ts";
import type { Encoded, NumericModel } from "./types.ts";

export interface BestPathsOptions {
  /** Default 10. */
  readonly count?: number;
}

export interface SampleOptions extends BestPathsOptions {
  /** Default 0. */
  readonly seed?: number;
}

export interface BayesFactorOptions {
  /** Of this model to the rival, before the data. Default 1. */
  readonly priorOdds?: number;
}

export interface ScoredPath {
  readonly path: Uint8Array;
  /** ln P(path, O). */
  readonly logProbability: number;
  /** P(path | O), the path's share of the likelihood; 0 when below the range of a double. */
  readonly share: number;
}

export interface BayesFactor extends Evidence {
  /** ln K. */
  readonly logFactor: number;
}

const count = v.optional(wholeNumber(1), 10);
const readBestOptions = optionReader({ count });
const readSampleOptions = optionReader({ count, seed });
const readBayesOptions = optionReader({ priorOdds: v.optional(positive, 1) });

const MOST_PATHS = 100_000;
/** Paths × states × observations, which bounds both time and memory. */
const MOST_PATH_CELLS = 200_000_000;

function withAnalysis<Result>(
  model: CheckedModel,
  encoded: Encoded,
  paths: number,
  use: (analysis: Analysis) => Result,
): Result {
  const names = model.model;
  const most = Math.min(MOST_PATHS, Math.floor(MOST_PATH_CELLS / (encoded.length * names.states.length)));
  if (paths > most)
    throw new HmmError("too-many-paths", failureText["too-many-paths"]({ names, value: paths, most }));
  const sequence = new SharedSequence(encoded);
  let analysis: Analysis | undefined;
  try {
    analysis = new Analysis(model, sequence);
    return use(analysis);
  } finally {
    analysis?.dispose();
    sequence.dispose();
  }
}

export function scorePath(model: CheckedModel, encoded: Encoded, path: StatePath): number {
  const states = toPath(model.numeric, path, encoded.length);
  const position = states.indexOf(-1) + 1;
  if (position > 0) throw new HmmError("unknown-state", errorText.gapInPath(position), { position });
  return pathLogProbability(model, encoded, states);
}

export function rankPaths(model: CheckedModel, encoded: Encoded, options?: BestPathsOptions): ScoredPath[] {
  const { count } = readBestOptions(options);
  return withAnalysis(model, encoded, count, (analysis) => {
    const ranking = new Ranking(analysis, count);
    try {
      return finish(ranking.best(count)).map(({ positions, states, logProbability, share }) => {
        const path = analysis.viterbiPath();
        for (const [k, t] of positions.entries()) path[t] = states[k];
        return { path, logProbability, share: Number(`${share.mantissa}e${share.exponent}`) };
      });
    } finally {
      ranking.dispose();
    }
  });
}

export function drawPaths(model: CheckedModel, encoded: Encoded, options?: SampleOptions): Uint8Array[] {
  const { count, seed } = readSampleOptions(options);
  const draws = { count, seed, states: model.model.states.length };
  return withAnalysis(model, encoded, count, (analysis) =>
    finish(samplePaths(analysis, draws, encoded.length, (t) => t)),
  );
}

/** The same observations as the rival numbers them. */
function encodedFor(rival: NumericModel, model: NumericModel, encoded: Encoded): Encoded {
  if (familyOf(rival) !== familyOf(model)) {
    throw new HmmError("invalid-rival", errorText.rivalFamily(familyOf(model), familyOf(rival)));
  }
  const rivalIndices = new Map(rival.symbols?.map((symbol, index) => [symbol, index]));
  const indices = (model.symbols ?? []).map((symbol) => {
    const index = rivalIndices.get(symbol);
    if (index === undefined) throw new HmmError("invalid-rival", errorText.rivalLacks(symbol), { symbol });
    return index;
  });
  return indices.every((index, own) => index === own) ? encoded : encoded.map((own) => indices[own] ?? -1);
}

export function bayesFactor(
  model: CheckedModel,
  rival: CheckedModel,
  encoded: Encoded,
  options?: BayesFactorOptions,
): BayesFactor {
  const { priorOdds } = readBayesOptions(options);
  const ours: number = core.logLikelihood(model.tables, encoded);
  const theirs: number = core.logLikelihood(rival.tables, encodedFor(rival.numeric, model.numeric, encoded));
  return { ...weighEvidence(ours, theirs, priorOdds), logFactor: ours - theirs };
}
