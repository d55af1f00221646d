import type { GivenSequence } from "../../demo/demo.ts";
import { SharedSequence } from "../../library/analysis.ts";
import { core } from "../../library/core.ts";
import { encodeObservations, encodeStates } from "../../library/encode.ts";
import { HmmError } from "../../library/errors.ts";
import { families, fromTables, type Tables, toTables } from "../../library/tables.ts";
import type { Encoded, Family, Model, NumericModel } from "../../library/types.ts";
import { stateNames } from "../../text/fit.ts";
import { type Criteria, handlesOf, type Iteration, noUpdates, trained } from "./trainer.ts";

export const FIT_RESTARTS = 16;
/** As `hmm::start_kinds`: restart k is of kind k mod 4. */
const KINDS = 4;
const MOST_ITERATIONS = 500;
const SHORTEST_TRIAL = 10;
/** The observations × states² that one restart's trial may cost. Small data run to the end within it. */
const TRIAL_WORK = 5e6;

export interface FitRequest {
  readonly sequences: readonly GivenSequence[];
  /** Undefined when the data can only be numbers. */
  readonly symbols: readonly string[] | undefined;
  /** The names that the true states use. */
  readonly truthNames: readonly string[];
  readonly states: number;
}

/** The best restart of one family. */
export interface Candidate extends Criteria {
  readonly model: NumericModel;
  readonly logLikelihood: number;
  /** Whether its states are matched to the true ones, and named after them. */
  readonly hasTrueNames: boolean;
}

interface Reading {
  readonly like: Model;
  readonly encoded: readonly Encoded[];
}

/** From the share of one family's work to the share of all. */
type Progress = (share: number) => number;

/** One state of a family, which is all that the encoder and the random starts need to know. */
function specimen(family: Family, symbols: readonly string[]): Model {
  const chain = { states: ["1"], start: [1], transitions: [[1]] };
  if (family === "categorical") return { ...chain, symbols, emissions: [symbols.map(() => 1)] };
  return {
    ...chain,
    emissions: family === "poisson" ? { family, rates: [1] } : { family, means: [0], sds: [1] },
  };
}

const sizeOf = (encoded: readonly Encoded[]) => encoded.reduce((sum, { length }) => sum + length, 0);

/** The data as each family that allows them reads them. */
function readings({ sequences, symbols }: FitRequest): Reading[] {
  const all = families.slice(symbols ? 0 : 1).flatMap((family) => {
    const like = specimen(family, symbols ?? []);
    try {
      return { like, encoded: sequences.map(({ obs }) => encodeObservations(like, obs)) };
    } catch (error) {
      const isLastHope = family === (symbols ? "categorical" : "gaussian");
      if (isLastHope || !(error instanceof HmmError)) throw error;
      return [];
    }
  });
  // Digits run together are symbols, not one long number.
  return all.filter(({ encoded }) => sizeOf(encoded) === sizeOf(all[0].encoded));
}

/** A collapsed fit loses to any other, since its likelihood can be made as large as one likes. */
export const byMerit = (a: Criteria, b: Criteria): number =>
  Number(a.collapsed) - Number(b.collapsed) || a.bic - b.bic;

/**
 * Every restart gets a trial, and then the best of each kind runs to the end. Kinds do not compete earlier,
 * since the one that wins in the end may be the slowest to leave its start.
 */
function* bestRestart(
  like: Tables,
  sequences: readonly SharedSequence[],
  length: number,
  states: number,
  progress: Progress,
) {
  const handles = handlesOf(sequences);
  const rules = { ...noUpdates, tolerance: 1e-8 * Math.max(length, 100) };
  const trial = Math.min(MOST_ITERATIONS, SHORTEST_TRIAL + Math.floor(TRIAL_WORK / (length * states ** 2)));
  function* run(start: Tables, iterations: number): Generator<undefined, Iteration & Criteria, undefined> {
    const last = yield* trained(start, sequences, { ...rules, iterations });
    return { ...last, ...core.criteria(last.tables, handles, last.logLikelihood) };
  }
  const finalists = [];
  for (let kind = 0; kind < KINDS; kind++) {
    const trials = [];
    for (let restart = kind; restart < FIT_RESTARTS; restart += KINDS) {
      trials.push(
        yield* run(core.startingModel(like, handles, { ...rules, states, seed: 1, restart }), trial),
      );
      yield progress((kind + (0.5 * trials.length * KINDS) / FIT_RESTARTS) / KINDS);
    }
    const [leader] = trials.sort(byMerit);
    finalists.push(leader.converged ? leader : yield* run(leader.tables, MOST_ITERATIONS));
    yield progress((kind + 1) / KINDS);
  }
  return finalists.sort(byMerit)[0];
}

function* fitFamily(request: FitRequest, { like, encoded }: Reading, progress: Progress) {
  const { states, truthNames } = request;
  const sequences = encoded.map((observations) => new SharedSequence(observations));
  try {
    const best = yield* bestRestart(toTables(like), sequences, sizeOf(encoded), states, progress);
    const hasTrueNames = truthNames.length === states;
    const names = { ...like, states: hasTrueNames ? truthNames : stateNames(states) };
    const paths = () =>
      request.sequences.map(({ truth }, k) =>
        truth ? encodeStates(names, truth) : new Int32Array(encoded[k].length).fill(-1),
      );
    const counted = hasTrueNames
      ? core.count(best.tables, handlesOf(sequences), paths(), noUpdates)
      : undefined;
    const tables = core.reorder(best.tables, core.stateOrder(best.tables, counted?.tables));
    const { logLikelihood, parameters, observations, aic, bic, collapsed } = best;
    const model = fromTables(tables, names);
    return { model, hasTrueNames, logLikelihood, parameters, observations, aic, bic, collapsed };
  } finally {
    for (const sequence of sequences) sequence.dispose();
  }
}

/** The best fit of each family that the data allow. Progress runs from 0 to 1. */
export function* fitFamilies(request: FitRequest): Generator<number | undefined, Candidate[], undefined> {
  const allowed = readings(request);
  const candidates: Candidate[] = [];
  for (const [index, reading] of allowed.entries()) {
    candidates.push(yield* fitFamily(request, reading, (share) => (index + share) / allowed.length));
  }
  return candidates;
}
