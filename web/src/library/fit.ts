import * as v from "valibot";
import { errorText } from "../text/errors.ts";
import type { CheckedModel } from "./check-model.ts";
import { core } from "./core.ts";
import { HmmError, type Notice } from "./errors.ts";
import { checkLength } from "./limits.ts";
import { nonNegative, optionReader, wholeNumber } from "./options.ts";
import { diagnosing, inSequence, type StatePath, toEncoded, toPath } from "./sequences.ts";
import { fromTables, type Tables } from "./tables.ts";
import type { Encoded, NumericModel, Observations, TableName } from "./types.ts";

export interface CountOptions {
  /** Added to the count of every probability that is not 0 in the model. Default 0. */
  readonly pseudocount?: number;
  /** Tables to leave as they are. */
  readonly fixed?: readonly TableName[];
}

export interface FitOptions extends CountOptions {
  /** The most updates to make. Default 100. */
  readonly iterations?: number;
  /** Stop once an update gains less than this in log-likelihood plus log prior; 0 never stops early. Default 1e-6. */
  readonly tolerance?: number;
}

export interface Estimate {
  readonly model: NumericModel;
  /** States that the data never visit. They keep their rows. */
  readonly unusedStates: readonly string[];
  readonly notices: readonly Notice[];
}

export interface Fit extends Estimate {
  /** Entry k is the value after k updates; the last belongs to `model`. */
  readonly logLikelihoods: number[];
  readonly converged: boolean;
}

/** A list of sequences, or one sequence given as text or as a typed array. */
export type Sequences<Sequence = Observations> = readonly Sequence[] | Exclude<Sequence, readonly unknown[]>;

interface Update {
  tables: Tables;
  unusedStates: Uint8Array;
  varianceFloored: boolean;
}

const { tables: expectedTables } = errorText.expected;
const tableNames = v.array(
  v.picklist(["start", "transitions", "emissions", "end"], expectedTables),
  expectedTables,
);
const countEntries = { pseudocount: v.optional(nonNegative, 0), fixed: v.optional(tableNames, []) };
const readCountOptions = optionReader(countEntries);
const readFitOptions = optionReader({
  iterations: v.optional(wholeNumber(0, 1e9), 100),
  tolerance: v.optional(nonNegative, 1e-6),
  ...countEntries,
});

/** A bare number or null is no sequence, so an array that holds one is itself the sequence. */
function asList<Sequence>(given: Sequences<Sequence>): readonly Sequence[] {
  const isList = Array.isArray(given) && !given.some((item) => typeof item === "number" || item === null);
  return isList ? given : [given as Sequence];
}

function encodeAll(model: NumericModel, given: Sequences): Encoded[] {
  const list = asList(given);
  if (list.length === 0) throw new HmmError("empty-sequence", errorText.noSequences);
  let total = 0;
  return Array.from(list, (obs, index) => {
    const encoded = inSequence(index + 1, () => toEncoded(model, obs));
    total += encoded.length;
    checkLength(total, model.states.length);
    return encoded;
  });
}

function toEstimate(start: NumericModel, sequences: readonly Encoded[], update: Update): Estimate {
  const unusedStates = Array.from(update.unusedStates, (state) => start.states[state]);
  const notices: Notice[] = Array.from(update.unusedStates, (row) => ({
    code: "unused-state",
    message: errorText.unusedState(start.states[row]),
    row,
  }));
  if (update.varianceFloored) notices.push({ code: "variance-floor", message: errorText.varianceFloor });
  if (sequences.length > 1 && sequences.every(({ length }) => length === 1)) {
    notices.push({ code: "single-steps", message: errorText.singleSteps });
  }
  // A fixed table, or the rows of an unused state, may still be no distribution.
  const model = { ...fromTables(update.tables, start), ...(start.asTyped && { asTyped: true }) };
  return { model, unusedStates, notices };
}

export function fit({ numeric, tables }: CheckedModel, given: Sequences, options?: FitOptions): Fit {
  const settings = readFitOptions(options);
  const sequences = encodeAll(numeric, given);
  const result: Update & { logLikelihoods: Float64Array; converged: boolean } = diagnosing(
    numeric,
    sequences,
    () => core.fit(tables, sequences, settings),
  );
  const { logLikelihoods, converged } = result;
  return { ...toEstimate(numeric, sequences, result), logLikelihoods: [...logLikelihoods], converged };
}

export function fitKnownStates(
  { numeric, tables }: CheckedModel,
  given: Sequences,
  states: Sequences<StatePath>,
  options?: CountOptions,
): Estimate {
  const settings = { ...readCountOptions(options), iterations: 1, tolerance: 0 };
  const sequences = encodeAll(numeric, given);
  const list = asList(states);
  if (list.length !== sequences.length) {
    throw new HmmError("path-length", errorText.pathCount(sequences.length, list.length));
  }
  const paths = sequences.map(({ length }, index) =>
    inSequence(index + 1, () => toPath(numeric, list[index], length)),
  );
  const update: Update = diagnosing(numeric, sequences, () => core.count(tables, sequences, paths, settings));
  return toEstimate(numeric, sequences, update);
}
