import { core } from "./core.ts";
import { isTable } from "./family.ts";
import { probabilityValue, readNumber } from "./probability.ts";
import { families, fromTables, toTables } from "./tables.ts";
import type { Family, Model, Probability } from "./types.ts";

// The core's arithmetic for editing. It takes models whose sums are off, and needs `startCore`.

type Row = readonly Probability[];

/** A row whose sum is not 1. `rounded` ones are rescaled; the others are refused. */
export interface RowFault {
  readonly grid: "start" | "transitions" | "emissions";
  readonly row: number;
  readonly sum: number;
  readonly rounded: boolean;
}

export interface Review {
  readonly faults: readonly RowFault[];
  readonly columnsSumToOne: { readonly transitions: boolean; readonly emissions: boolean };
  /** Steps per visit: Infinity for a state that is never left, NaN where the row is off. */
  readonly stays: Float64Array;
  /** Empty unless there is exactly one stationary distribution. */
  readonly stationary: Float64Array;
}

/** Heights over rising positions. A histogram's `x` holds the edges of its bins. */
export interface Curve {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

const largestDenominator = 200;

/** Writes a computed probability as people would: a short decimal, else a small fraction, else 12 digits. */
export function shortForm(value: number): Probability {
  const rounded = Number(value.toPrecision(12));
  if (rounded === Number(value.toPrecision(6))) return rounded;
  for (let denominator = 3; denominator <= largestDenominator; denominator++) {
    const numerator = Math.round(value * denominator);
    if (Math.abs(numerator / denominator - value) < 1e-12 * value) return `${numerator}/${denominator}`;
  }
  return rounded;
}

const numbers = (row: Row) => row.map(probabilityValue);

export function normalise(row: Row): Probability[] {
  return Array.from(core.normalise(numbers(row)), shortForm);
}

export function rebalance(row: Row, index: number, value: number): number[] {
  return [...core.rebalance(numbers(row), index, value)];
}

export function insertShare(row: Row, index: number, share: number): Probability[] {
  return Array.from(core.insertShare(numbers(row), index, share), shortForm);
}

export function review(model: Model): Review {
  return core.reviewModel(toTables(model));
}

/** One curve for each state of a Poisson or Gaussian model; none for a table of symbols. */
export function densityCurves(model: Model): Curve[] {
  return isTable(model.emissions) ? [] : core.densityCurves(toTables(model));
}

const toDigits = (digits: number) => (value: number) => Number(value.toPrecision(digits));

/** The model's emissions with those of one more state. */
export function emissionsWithAddedState(model: Model): Model["emissions"] {
  const { emissions } = fromTables(core.withAddedState(toTables(model)), model);
  if (isTable(emissions)) {
    return [...(model.emissions as readonly Row[]), emissions[model.states.length].map(shortForm)];
  }
  if (emissions.family === "poisson") return emissions;
  const added = emissions.means.length - 1;
  return { ...emissions, means: emissions.means.with(added, toDigits(12)(emissions.means[added])) };
}

/** Poisson or Gaussian emissions with each state's mean. Symbols that are not all numbers count 1, 2, 3… */
export function emissionsInFamily(model: Model, family: Exclude<Family, "categorical">): Model["emissions"] {
  const read = model.symbols?.map(readNumber) ?? [];
  const values = read.includes(undefined) ? read.map((_, index) => index + 1) : read;
  const { emissions } = fromTables(
    core.matchMoments(toTables(model), values, families.indexOf(family)),
    model,
  );
  if (isTable(emissions)) return emissions;
  return emissions.family === "poisson"
    ? { ...emissions, rates: emissions.rates.map(toDigits(6)) }
    : { ...emissions, means: emissions.means.map(toDigits(6)), sds: emissions.sds.map(toDigits(4)) };
}
