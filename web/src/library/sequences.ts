import { errorText, failureText } from "../text/errors.ts";
import { encodeObservations, encodeStates } from "./encode.ts";
import { alphabetOf } from "./encode-alphabet.ts";
import { namesFromArray, namesFromIndices } from "./encode-names.ts";
import { HmmError } from "./errors.ts";
import { impossibleSequence } from "./failure.ts";
import { checkLength } from "./limits.ts";
import type { Encoded, NumberArray, NumericModel, Observations } from "./types.ts";

/** Text, a plain array of state names, or a typed array of state indices. */
export type StatePath =
  | string
  | readonly (string | number | null | undefined)[]
  | Exclude<NumberArray, Float32Array | Float64Array | BigInt64Array | BigUint64Array>;

/** Runs `read`, naming the sequence (from 1, if there are several) in its errors. */
export function inSequence<Result>(sequence: number | undefined, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!sequence || !(error instanceof HmmError)) throw error;
    throw HmmError.from({
      ...error.toJSON(),
      sequence,
      message: errorText.inSequence(sequence, error.message),
    });
  }
}

/** The array that the core takes, within the limits. One of the right type passes unread: the core checks it. */
export function toEncoded(model: NumericModel, obs: Observations): Encoded {
  const isEncoded = obs instanceof (model.symbols ? Int32Array : Float64Array);
  const encoded = isEncoded ? obs : encodeObservations(model, obs);
  if (encoded.length === 0) throw new HmmError("empty-sequence", failureText["empty-sequence"]({}));
  checkLength(encoded.length, model.states.length);
  return encoded;
}

const indexArrays = [
  Uint8Array,
  Int32Array,
  Int8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Uint32Array,
];
const isIndexArray = (path: unknown): path is ArrayLike<number> =>
  indexArrays.some((type) => path instanceof type);

/** State indices, −1 where unknown, one for each of `length` observations. */
export function toPath(model: NumericModel, path: StatePath, length: number): Int32Array {
  const alphabet = alphabetOf(model.states, "state");
  let states: Int32Array;
  if (typeof path === "string") states = encodeStates(model, path);
  else if (Array.isArray(path)) states = namesFromArray(alphabet, path);
  else if (isIndexArray(path)) states = namesFromIndices(alphabet, path);
  else throw new HmmError("invalid-path", errorText.notPath);
  if (states.length === length) return states;
  throw new HmmError("path-length", failureText["path-length"]({ value: states.length, most: length }));
}

/** Runs a call of the core on these sequences, and words a fault in them as fully as the observations allow. */
export function diagnosing<Result>(
  model: NumericModel,
  sequences: readonly Encoded[],
  run: () => Result,
): Result {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof HmmError) || !error.position) throw error;
    const { code, position, sequence } = error;
    const observations = sequences[(sequence ?? 1) - 1];
    if (code === "impossible-sequence") throw impossibleSequence(model, observations, position - 1, sequence);
    inSequence(sequence, () => encodeObservations(model, observations));
    throw error;
  }
}
