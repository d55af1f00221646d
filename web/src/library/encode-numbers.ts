import { encodingText } from "../text/encoding.ts";
import { joinMapped, SequenceBuffer } from "./encode-buffer.ts";
import type { Reader } from "./encode-steps.ts";
import { eachToken, isMissingWord, scanTokens, syntaxWithout } from "./encode-tokens.ts";
import { HmmError } from "./errors.ts";
import { checkLimit } from "./limits.ts";
import { readNumber } from "./probability.ts";

export type NumericFamily = "poisson" | "gaussian";

const PLAIN_DECIMAL = /^-?\d{1,99}(?:\.\d+)?$/;
const SAMPLE_CHARACTERS = 1 << 16;

/** A number as typed, with a decimal point or comma; NaN when missing, undefined when it is no number. */
export function parseNumber(token: string): number | undefined {
  if (PLAIN_DECIMAL.test(token)) return Number(token);
  return token === "" || isMissingWord(token) ? Number.NaN : readNumber(token);
}

/** Whether a value can be emitted by the family. */
function allows(family: NumericFamily, value: number): boolean {
  return family === "poisson" ? Number.isSafeInteger(value) && value >= 0 : Number.isFinite(value);
}

/** The value, once it is known to be missing or one that the family emits. */
export function checked(
  family: NumericFamily,
  value: number | undefined,
  typed: unknown,
  index: number,
): number {
  if (value !== undefined && (Number.isNaN(value) || allows(family, value))) return value;
  const position = index + 1;
  throw new HmmError("invalid-observation", encodingText.badValue(family, String(typed), position), {
    position,
  });
}

/** In `1,5;2,5` and `1,5 2,5` something else separates the numbers, so the commas are decimal. */
export function hasDecimalCommas(text: string): boolean {
  const sample = text.slice(0, SAMPLE_CHARACTERS).trim();
  if (!/\d,\d/.test(sample) || !/[;\s]/.test(sample) || /\.|\D,|,\D|,\d+,/.test(sample)) return false;
  const grouped = /(?<![\d,])[1-9]\d{0,2},\d{3}(?!\d)/g;
  if (!sample.includes(";") && !sample.replace(grouped, "").includes(",")) {
    const message = encodingText.ambiguousComma(sample.match(grouped)?.[0] ?? "");
    throw new HmmError("ambiguous-data", message);
  }
  return true;
}

export function* numbersFromText(family: NumericFamily, text: string): Reader<Float64Array> {
  const values = new SequenceBuffer(Float64Array, text.length >> 3);
  const push = (token: string) => values.push(checked(family, parseNumber(token), token, values.length));
  yield* scanTokens(text, syntaxWithout(hasDecimalCommas(text) ? "," : ""), eachToken(text, push));
  return values.finish();
}

/** Checks a plain or typed array, and passes a Float64Array on without a copy. */
export function numbersFromArray(family: NumericFamily, items: ArrayLike<unknown>): Float64Array {
  checkLimit("observations", items.length);
  const values = items instanceof Float64Array ? items : new Float64Array(items.length);
  for (let t = 0; t < items.length; t++) {
    const item = items[t] ?? Number.NaN;
    const value = checked(
      family,
      typeof item === "number" ? item : parseNumber(String(item).trim()),
      item,
      t,
    );
    if (values !== items) values[t] = value;
  }
  return values;
}

export function numbersToText(values: ArrayLike<number>): string {
  return joinMapped(values, (value) => (Number.isNaN(value) ? "?" : String(value)), " ");
}
