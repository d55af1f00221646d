import type { Wide } from "../library/types.ts";
import { formatWritten, isLog, logOf, splitValue, toWide, trimZeros, type Values } from "./format.ts";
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

const isOrdinary = ({ mantissa }: Wide) => mantissa > 0 && mantissa < Infinity;

function roundingDrift(value: Wide, values: Values, digits: number): number {
  if (!isOrdinary(value)) return 0;
  const written = splitValue(value, values, digits);
  const shown = Number(written.digits.replace("−", "-").replaceAll(",", ""));
  if (isLog(values)) return ((shown - logOf(value, values)) * Math.LN10) / logOf(toWide(10), values);
  return Math.log((shown / value.mantissa) * 10 ** ((written.power ?? 0) - value.exponent));
}

/** The natural log of (what a reader would get) / (the true value). */
function drift(term: Term, values: Values, digits: number): number {
  if (term.op === "operand")
    return term.typed && !isLog(values) ? 0 : roundingDrift(term.value, values, digits);
  if (!isOrdinary(term.value)) return 0;
  const drifts = term.terms.map((inner) => drift(inner, values, digits));
  if (term.op === "product") return drifts.reduce((a, b) => a + b);
  if (term.op === "ratio") return drifts[0] - drifts[1];
  if (term.op === "power") return drifts[0] * 10 ** logOf(term.terms[1].value, "log10");
  const shares = term.terms.map(({ value }, k) =>
    isOrdinary(value)
      ? (value.mantissa / term.value.mantissa) *
        10 ** (value.exponent - term.value.exponent) *
        Math.exp(drifts[k])
      : 0,
  );
  return Math.log(term.op === "max" ? Math.max(...shares) : shares.reduce((a, b) => a + b));
}

/**
 * The fewest digits with which a reader who works the line out from what is shown, and rounds,
 * gets exactly the result that is shown. It follows the effect of the operands' rounding.
 */
export function sufficientDigits(tree: Term, values: Values): Digits {
  const { mantissa, exponent } = tree.value;
  const margin = CALCULATOR_ERROR * (isLog(values) ? 1 + Math.abs(exponent) / 1000 : 1);
  const isPower = tree.op !== "operand" && tree.terms.some((term) => term.op === "power");
  for (let result = FEWEST; result < MOST; result++) {
    // Without trailing zeros, since an exact 1 is written "1" and its neighbours "1.000".
    const shown = (error: number) =>
      formatWritten(
        trimZeros(splitValue({ mantissa: mantissa * Math.exp(error), exponent }, values, result)),
      );
    const last = isPower ? MOST + 1 : Math.min(result + 3, MOST + 1);
    for (let operands = result; operands <= last; operands++) {
      const error = drift(tree, values, operands);
      if (shown(error - margin) === shown(0) && shown(error + margin) === shown(0))
        return { operands, result };
    }
  }
  return { operands: MOST + 1, result: FEWEST };
}
