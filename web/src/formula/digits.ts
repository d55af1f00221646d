import type { Wide } from "../library/types.ts";
import { formatValue, isLog, logOf, splitValue, toWide, type Values } from "./format.ts";
import type { Term } from "./quantity.ts";

/** Significant digits of probabilities, or decimals of logs. */
export interface Digits {
  readonly operands: number;
  readonly result: number;
}

const FEWEST = 4;
const MOST = 12;
/** Keeps a result that lies on a rounding boundary from being shown at that precision. */
const CALCULATOR_ERROR = 3e-12;

/** The lowest and highest natural log of (what a reader would get) / (the true value). */
type Drift = readonly [low: number, high: number];

function roundingDrift(value: Wide, values: Values, digits: number): number {
  if (!(value.mantissa > 0 && value.mantissa < Infinity)) return 0;
  const written = splitValue(value, values, digits);
  const shown = Number(written.digits.replace("−", "-").replaceAll(",", ""));
  if (isLog(values)) return ((shown - logOf(value, values)) * Math.LN10) / logOf(toWide(10), values);
  return Math.log((shown / value.mantissa) * 10 ** ((written.power ?? 0) - value.exponent));
}

function drift(term: Term, values: Values, digits: number): Drift {
  if (term.op === "operand") {
    const error = term.typed && !isLog(values) ? 0 : roundingDrift(term.value, values, digits);
    return [error, error];
  }
  const drifts = term.terms.map((inner) => drift(inner, values, digits));
  const [[low, high] = [0, 0], second = [0, 0]] = drifts;
  switch (term.op) {
    case "product":
      return drifts.reduce((a, b) => [a[0] + b[0], a[1] + b[1]]);
    case "ratio":
      return [low - second[1], high - second[0]];
    case "power": {
      const times = 10 ** logOf(term.terms[1]?.value ?? toWide(1), "log10");
      return [low * times, high * times];
    }
    default:
      return drifts.reduce((a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])]);
  }
}

/**
 * The fewest digits with which a reader who works the line out from what is shown, and rounds,
 * gets exactly the result that is shown. It bounds the effect of the operands' rounding.
 */
export function sufficientDigits(tree: Term, values: Values): Digits {
  const { mantissa, exponent } = tree.value;
  const margin = CALCULATOR_ERROR * (isLog(values) ? 1 + Math.abs(exponent) / 1000 : 1);
  const isPower = tree.op !== "operand" && tree.terms.some((term) => term.op === "power");
  for (let result = FEWEST; result < MOST; result++) {
    const shown = (error: number) =>
      formatValue({ mantissa: mantissa * Math.exp(error), exponent }, values, result);
    const last = isPower ? MOST + 1 : Math.min(result + 3, MOST + 1);
    for (let operands = result; operands <= last; operands++) {
      const [low, high] = drift(tree, values, operands);
      if (shown(low - margin) === shown(0) && shown(high + margin) === shown(0)) return { operands, result };
    }
  }
  return { operands: MOST + 1, result: FEWEST };
}
