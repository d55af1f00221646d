import { errorText } from "../text/errors.ts";
import { HmmError } from "./errors.ts";

export const limits = Object.freeze({
  states: 256,
  symbols: 65_000,
  emissionEntries: 1_000_000,
  observations: 10_000_000,
  /** States × observations. */
  cells: 40_000_000,
  /** Of a file or an inflated link. */
  bytes: 100_000_000,
});

export type Limit = keyof typeof limits;

export function limitError(limit: Limit, amount: number): HmmError {
  return new HmmError("limit", errorText.limit(limit, amount, limits[limit]), { limit });
}

export function checkLimit(limit: Limit, amount: number): void {
  if (amount > limits[limit]) throw limitError(limit, amount);
}

/** Call before allocating anything for a sequence of this length. */
export function checkLength(length: number, stateCount: number): void {
  checkLimit("observations", length);
  checkLimit("cells", length * stateCount);
}
