import { encodingText } from "../text/encoding.ts";
import { HmmError } from "./errors.ts";
import { limits } from "./limits.ts";

/** Refuses a sequence, whose full length is not yet known, as soon as it passes the limit. */
export function checkGrowingLength(length: number): void {
  if (length > limits.observations) {
    throw new HmmError("limit", encodingText.tooManyObservations(limits.observations), {
      limit: "observations",
    });
  }
}

/** A typed array that grows up to the limit on observations. */
export class SequenceBuffer<Values extends Int32Array | Float64Array> {
  length = 0;
  readonly #Type: new (
    length: number,
  ) => Values;
  #values: Values;

  constructor(Type: new (length: number) => Values, expected: number) {
    this.#Type = Type;
    this.#values = new Type(Math.min(expected, limits.observations));
  }

  push(value: number): void {
    if (this.length === this.#values.length) this.#grow();
    this.#values[this.length++] = value;
  }

  finish(): Values {
    return this.length === this.#values.length
      ? this.#values
      : (this.#values.slice(0, this.length) as Values);
  }

  #grow(): void {
    checkGrowingLength(this.length + 1);
    const grown = new this.#Type(Math.min(2 * this.length + 16, limits.observations));
    grown.set(this.#values);
    this.#values = grown;
  }
}

const JOIN_BLOCK = 1 << 14;

/** `values.map(write).join(separator)`, without holding millions of small strings at once. */
export function joinMapped(
  values: ArrayLike<number>,
  write: (value: number) => string,
  separator: string,
): string {
  const blocks: string[] = [];
  for (let first = 0; first < values.length; first += JOIN_BLOCK) {
    const tokens = new Array<string>(Math.min(JOIN_BLOCK, values.length - first));
    for (let t = 0; t < tokens.length; t++) tokens[t] = write(values[first + t]);
    blocks.push(tokens.join(separator));
  }
  return blocks.join(separator);
}
