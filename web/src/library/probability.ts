import type { Probability } from "./types.ts";

const decimal = /^([+-]?(?:\d+[.,]?\d*|[.,]\d+))(?:e([+-]?\d+))?$/i;

/** Shifts the exponent instead of dividing, so that 0.07% is exactly the double 0.0007. */
function readDecimal(text: string, shift = 0): number | undefined {
  const [, digits, exponent = 0] = decimal.exec(text.trim().replace("−", "-")) ?? [];
  if (digits === undefined) return undefined;
  const value = Number(`${digits.replace(",", ".")}e${Number(exponent) + shift}`);
  return Number.isFinite(value) ? value : undefined;
}

/** A finite number with a decimal point or comma, or undefined. */
export function readNumber(text: string): number | undefined {
  return readDecimal(text);
}

/**
 * The stored form of typed text: `0.05`, `0,05` and `5%` become 0.05, and `1/6` stays "1/6".
 * Undefined when it is none of these. Whether it lies in [0, 1] is for the model check to say.
 */
export function readProbability(text: string): Probability | undefined {
  const parts = text.split("/");
  if (parts.length === 2) {
    const [numerator, denominator] = parts.map(readNumber);
    return numerator !== undefined && denominator ? `${numerator}/${denominator}` : undefined;
  }
  const trimmed = text.trim();
  const value = trimmed.endsWith("%") ? readDecimal(trimmed.slice(0, -1), -2) : readDecimal(trimmed);
  // 1e-400 is no zero, and a double would turn it into one.
  return value === 0 && /^[^e]*[1-9]/i.test(trimmed) ? undefined : value;
}

/** The number that a probability stands for; NaN for unreadable text. */
export function probabilityValue(probability: Probability): number {
  const stored = typeof probability === "string" ? readProbability(probability) : probability;
  if (typeof stored !== "string") return stored ?? Number.NaN;
  const [numerator, denominator] = stored.split("/");
  return Number(numerator) / Number(denominator);
}
