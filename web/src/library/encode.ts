import { encodingText } from "../text/encoding.ts";
import { alphabetOf } from "./encode-alphabet.ts";
import { namesFromArray, namesFromIndices, namesFromText, namesToText } from "./encode-names.ts";
import { type NumericFamily, numbersFromArray, numbersFromText, numbersToText } from "./encode-numbers.ts";
import { finish } from "./encode-steps.ts";
import { HmmError } from "./errors.ts";
import { isTable } from "./family.ts";
import type { Encoded, Model, Observations } from "./types.ts";

/** The parts of a model that decide how its data are written. */
export type Emitting = Pick<Model, "symbols" | "emissions">;

/** The model's family when it emits numbers, undefined when it emits symbols. */
export function numericFamily(model: Emitting): NumericFamily | undefined {
  return isTable(model.emissions) ? undefined : model.emissions.family;
}

const symbolsOf = (model: Emitting) => alphabetOf(model.symbols ?? [], "symbol");

function encodeSymbols(model: Emitting, obs: Observations): Int32Array {
  if (typeof obs === "string") return finish(namesFromText(symbolsOf(model), obs));
  if (Array.isArray(obs)) return namesFromArray(symbolsOf(model), obs);
  if (obs instanceof Float64Array || obs instanceof Float32Array) {
    throw new HmmError("invalid-observation", encodingText.floatIndices);
  }
  const isBig = obs instanceof BigInt64Array || obs instanceof BigUint64Array;
  return namesFromIndices(
    symbolsOf(model),
    isBig ? Float64Array.from(obs, Number) : (obs as ArrayLike<number>),
  );
}

/** Symbol indices with -1 for missing, or values with NaN for missing. May be empty. */
export function encodeObservations(model: Emitting, obs: Observations): Encoded {
  const isTypedArray = ArrayBuffer.isView(obs) && "length" in obs;
  if (typeof obs !== "string" && !Array.isArray(obs) && !isTypedArray) {
    throw new HmmError("invalid-observation", encodingText.notObservations);
  }
  const family = numericFamily(model);
  if (!family) return encodeSymbols(model, obs);
  return typeof obs === "string" ? finish(numbersFromText(family, obs)) : numbersFromArray(family, obs);
}

/**
 * State indices from names or unambiguous initials, with -1 where the state is not known.
 * With `length`, there must be one for each observation.
 */
export function encodeStates(model: Pick<Model, "states">, text: string, length?: number): Int32Array {
  const states = finish(namesFromText(alphabetOf(model.states, "state"), text));
  if (length !== undefined && states.length !== length) {
    throw new HmmError("length-mismatch", encodingText.truthLength(states.length, length));
  }
  return states;
}

/** The compact text that `encodeObservations` reads back as these observations. */
export function observationsToText(model: Emitting, observations: ArrayLike<number>): string {
  return numericFamily(model) ? numbersToText(observations) : namesToText(symbolsOf(model), observations);
}

/** The compact text that `encodeStates` reads back as these states. */
export function statesToText(model: Pick<Model, "states">, states: ArrayLike<number>): string {
  return namesToText(alphabetOf(model.states, "state"), states);
}
