import { errorText, failureText } from "../text/errors.ts";
import { HmmError, type Place } from "./errors.ts";
import { isTable } from "./family.ts";
import { type Limit, limitError } from "./limits.ts";
import type { Names } from "./tables.ts";
import type { NumericModel } from "./types.ts";

/** An `hmm::Error`: places count from 0, and are −1 where they do not apply. */
export interface Failure {
  readonly code: keyof typeof failureText | keyof typeof limitCodes;
  readonly table?: string;
  readonly row: number;
  readonly column: number;
  readonly sequence: number;
  readonly position: number;
  readonly value: number;
  readonly sum: number;
  readonly limit: number;
}

const limitCodes = {
  "too-many-states": "states",
  "too-many-symbols": "symbols",
  "too-many-emission-entries": "emissionEntries",
  "too-many-observations": "observations",
  "too-many-cells": "cells",
} as const satisfies Record<string, Limit>;

const isLimitCode = (code: string): code is keyof typeof limitCodes => code in limitCodes;

const sumCodes = ["row-sum", "columns-sum-to-one", "not-a-distribution"];

function placeOf({ code, table, row, column, sequence, position, sum }: Failure): Place {
  return {
    ...(table && { table }),
    ...(row >= 0 && { row }),
    ...(column >= 0 && { column }),
    ...(sequence >= 0 && { sequence: sequence + 1 }),
    ...(position >= 0 && { position: position + 1 }),
    ...(sumCodes.includes(code) && { sum }),
  };
}

export function toError(failure: Failure, names: Names = { states: [] }): HmmError {
  const { code, value, limit } = failure;
  if (isLimitCode(code)) return limitError(limitCodes[code], value);
  const place = placeOf(failure);
  return new HmmError(code, failureText[code]({ ...place, names, value, most: limit }), place);
}

function whyImpossible(model: NumericModel, observed: number, index: number): string {
  const { emissions, states, symbols = [] } = model;
  if (Number.isNaN(observed) || (isTable(emissions) && observed < 0)) return errorText.deadEnd(index === 0);
  const emits = (state: number) =>
    isTable(emissions)
      ? emissions[state][observed] > 0
      : emissions.family === "gaussian" || emissions.rates[state] > 0 || observed === 0;
  const emitters = states.filter((_, state) => emits(state));
  return errorText.unreachable(symbols[observed] ?? String(observed), emitters, index === 0);
}

/**
 * Says where and why no path gives these observations. `index` counts from 0, and is their length when only
 * the end fails; the error's `position` is then the last one. `sequence` counts from 1.
 */
export function impossibleSequence(
  model: NumericModel,
  observations: ArrayLike<number>,
  index: number,
  sequence?: number,
): HmmError {
  const atEnd = index >= observations.length;
  const place = { position: atEnd ? observations.length : index + 1, ...(sequence && { sequence }) };
  const why = atEnd ? errorText.cannotEnd : whyImpossible(model, observations[index], index);
  return new HmmError("impossible-sequence", errorText.impossible(place, why), place);
}
