import { expect, test } from "vitest";
import {
  formatCount,
  formatNumber,
  formatPercent,
  formatValue,
  formatWritten,
  splitCount,
  splitValue,
  toWide,
} from "../../web/src/formula/format.ts";

test.each([
  [toWide(0.05), 3, "0.0500"],
  [toWide(0.002025), 3, "0.00203"],
  [toWide(0.00009996), 3, "0.000100"],
  [toWide(0.99996), 3, "1.00"],
  [toWide(1), 3, "1"],
  [toWide(0), 3, "0"],
  [toWide(2588), 2, "2,600"],
  [{ mantissa: 3.1, exponent: -2278 }, 2, "3.1 × 10⁻²²⁷⁸"],
  [{ mantissa: 9.999, exponent: -400 }, 3, "1.00 × 10⁻³⁹⁹"],
  [toWide(Number.NaN), 3, "?"],
])("%o to %i digits is %s", (value, digits, text) => {
  expect(formatValue(value, "probability", digits)).toBe(text);
});

test("logs have their base, a real minus sign and no negative zero", () => {
  expect(formatValue(toWide(0.125), "log2")).toBe("−3.000");
  expect(formatValue({ mantissa: 1, exponent: -1_000_000 }, "ln", 2)).toBe("−2,302,585.09");
  expect(formatValue(toWide(0.99999), "log10")).toBe("0.000");
  expect(formatValue(toWide(0), "ln")).toBe("−∞");
});

test("a tiny value splits into its digits and its power", () => {
  expect(splitValue({ mantissa: 3.1, exponent: -2278 })).toEqual({ digits: "3.10", power: -2278 });
});

test("counts keep every digit while they can, and percentages never round to certainty", () => {
  expect(formatCount(1_000_000)).toBe("1,000,000");
  expect(formatWritten(splitCount(toWide(2 ** 30)))).toBe("1,073,741,824");
  expect(formatWritten(splitCount(toWide(2 ** 300)))).toBe("2.04 × 10⁹⁰");
  expect([0, 0.001, 0.46, 0.999, 1].map((share) => formatPercent(share))).toEqual([
    "0%",
    "<1%",
    "46%",
    ">99%",
    "100%",
  ]);
  expect(formatNumber(-1.5)).toBe("−1.5");
});
