import type { Wide, WideArray } from "../library/types.ts";

export type Values = "probability" | "scaled" | "ln" | "log2" | "log10";
export type LogValues = Exclude<Values, "probability" | "scaled">;

/** A written number: `digits`, times ten to the `power` where there is one. */
export interface Written {
  readonly digits: string;
  readonly power?: number;
}

const MINUS = "−";
const UNKNOWN = "?";
/** Three digits or fewer are for tight places, where a row of zeros has no room. */
const smallestPlainPower = (digits: number) => (digits > 3 ? -6 : -4);
const LARGEST_PLAIN_POWER = 6;
const logOfTen: Record<LogValues, number> = { ln: Math.LN10, log2: Math.log2(10), log10: 1 };

export function isLog(values: Values): values is LogValues {
  return values in logOfTen;
}

export function wideAt({ mantissas, exponents }: WideArray, index: number): Wide {
  return { mantissa: mantissas[index] ?? Number.NaN, exponent: exponents[index] ?? 0 };
}

/** A non-negative double in the form that the formatters take. */
export function toWide(value: number): Wide {
  if (!Number.isFinite(value)) return { mantissa: value, exponent: 0 };
  const [mantissa, exponent] = value.toExponential().split("e");
  return { mantissa: Number(mantissa), exponent: Number(exponent) };
}

export function logOf({ mantissa, exponent }: Wide, values: LogValues): number {
  return (Math.log10(mantissa) + exponent) * logOfTen[values];
}

/** A number with a fixed count of decimals, thousands separators and a real minus sign. */
export function formatFixed(value: number, decimals: number): string {
  if (Number.isNaN(value)) return UNKNOWN;
  const size = Math.abs(value);
  const text = size === Infinity ? "∞" : size.toFixed(decimals).replace(/^\d+/, groupThousands);
  return value < 0 && /[1-9∞]/.test(text) ? MINUS + text : text;
}

function groupThousands(digits: string): string {
  return digits.replace(/\B(?=(\d{3})+$)/g, ",");
}

export function formatCount(count: number): string {
  return formatFixed(count, 0);
}

/** A share of 1 as a percentage, which says 0% or 100% only when that is exact. */
export function formatPercent(share: number, decimals = 0): string {
  const step = 10 ** -decimals;
  const percent = share * 100;
  if (percent > 0 && percent < step / 2) return `<${formatFixed(step, decimals)}%`;
  if (percent < 100 - 1e-10 && percent >= 100 - step / 2) return `>${formatFixed(100 - step, decimals)}%`;
  return `${formatFixed(percent, decimals)}%`;
}

function splitProbability({ mantissa, exponent }: Wide, digits: number): Written {
  if (!Number.isFinite(mantissa) || mantissa === 0) return { digits: formatFixed(mantissa, 0) };
  // Rounding to 13 digits first lets 0.002025 round as it reads, whichever side its double fell on.
  const nudged = Number(mantissa.toPrecision(13)) * (1 + 1e-15);
  const [rounded = "", carry] = nudged.toExponential(digits - 1).split("e");
  const power = exponent + Number(carry);
  if (power < smallestPlainPower(digits) || power > LARGEST_PLAIN_POWER) return { digits: rounded, power };
  if (nudged * 10 ** exponent === 1 + 1e-15) return { digits: "1" };
  return { digits: formatFixed(Number(`${rounded}e${power}`), Math.max(0, digits - 1 - power)) };
}

/**
 * A value as the display shows it, with the power of ten apart so that it can go on a second line.
 * `digits` counts significant digits of a probability, and decimals of a log.
 */
export function splitValue(value: Wide, values: Values = "probability", digits = 3): Written {
  return isLog(values)
    ? { digits: formatFixed(logOf(value, values), digits) }
    : splitProbability(value, digits);
}

export function trimZeros(written: Written): Written {
  return { ...written, digits: written.digits.replace(/\.0+$|(\.\d*[1-9])0+$/, "$1") };
}

function superscript(integer: number): string {
  return String(integer).replace(/./g, (char) => (char === "-" ? "⁻" : "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(char))));
}

/** "× 10⁻²²⁷⁸" */
export function formatPower(power: number): string {
  return `× 10${superscript(power)}`;
}

/** A tick of a logarithmic axis: "0.1", "1,000", "10⁹⁰". */
export function formatPowerOfTen(power: number): string {
  return power >= -2 && power <= 3 ? formatNumber(10 ** power) : `10${superscript(power)}`;
}

export function formatWritten({ digits, power }: Written): string {
  return power === undefined ? digits : `${digits} ${formatPower(power)}`;
}

/** "0.00209", "3.10 × 10⁻²²⁷⁸" or "−5.316". */
export function formatValue(value: Wide, values: Values = "probability", digits = 3): string {
  return formatWritten(splitValue(value, values, digits));
}

/** A double of either sign to some significant digits, with no trailing zeros: "0.05", "−1.5". */
export function formatNumber(value: number, digits = 3): string {
  const text = formatWritten(trimZeros(splitProbability(toWide(Math.abs(value)), digits)));
  return value < 0 ? MINUS + text : text;
}

/** A whole number of any size: every digit while a double holds them, then "2.04 × 10⁹⁰". */
export function splitCount(count: Wide, digits = 3): Written {
  if (count.exponent >= 12) return splitProbability(count, digits);
  return { digits: formatCount(count.mantissa * 10 ** count.exponent) };
}

/** "3.1e-2278", for spreadsheets and code. */
export function formatExponential({ mantissa, exponent }: Wide, digits = 12): string {
  if (!Number.isFinite(mantissa) || mantissa === 0) return String(mantissa);
  const [rounded, carry] = mantissa.toExponential(digits - 1).split("e");
  return `${Number(rounded)}e${exponent + Number(carry)}`;
}
