import type { CheckedModel } from "./check-model.ts";
import { core } from "./core.ts";
import { checkLength } from "./limits.ts";
import { optionReader, seed, wholeNumber } from "./options.ts";
import type { Encoded } from "./types.ts";

export interface SimulateOptions {
  /** With an end state, the most steps to draw. */
  readonly length: number;
  /** A whole number from 0 up; 0 when left out. */
  readonly seed?: number;
}

export interface Simulation {
  readonly states: Uint8Array;
  /** Encoded: symbol indices or values. */
  readonly observations: Encoded;
  /** Whether the model went to its end state, rather than being stopped at `length`. */
  readonly ended: boolean;
}

const readOptions = optionReader({ length: wholeNumber(1), seed });

export function simulate({ numeric, tables }: CheckedModel, options: SimulateOptions): Simulation {
  const { length, seed } = readOptions(options);
  checkLength(length, numeric.states.length);
  return core.simulate(tables, length, seed);
}
