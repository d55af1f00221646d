import { type Expression, joined, parse, row, sign } from "./expression.ts";
import type { LogValues } from "./format.ts";
import type { Operation } from "./quantity.ts";

/** How tightly an expression holds together: a looser one needs brackets inside a tighter operation. */
export const Binding = { sum: 1, product: 2, power: 3, atom: 4 } as const;

export interface Phrase {
  readonly expression: Expression;
  readonly binding: number;
}

const logSigns: Record<LogValues, string> = { ln: "'ln'", log2: "'log'_2", log10: "'log'_{10}" };

export const atom = (expression: Expression): Phrase => ({ expression, binding: Binding.atom });

export function logSign(log: LogValues): Expression {
  return parse(logSigns[log]);
}

export function bracketed({ expression, binding }: Phrase, needed: number): Expression {
  return binding < needed ? row(sign("("), expression, sign(")")) : expression;
}

function infix(phrases: readonly Phrase[], between: string, binding: number, laterNeed: number): Phrase {
  const items = phrases.map((phrase, index) => bracketed(phrase, index ? laterNeed : binding));
  return { expression: row(...joined(items, between)), binding };
}

/** The name of a max, or of a sum of numbers that are held as logs. */
export function reduction(op: "sum" | "max"): Expression {
  return parse(op === "max" ? "'max'" : "'logsumexp'");
}

/** Writes one operation over its terms. In logs, products become sums and ratios differences. */
export function operate(op: Operation["op"], terms: readonly Phrase[], inLogs: boolean): Phrase {
  const { sum, product, power } = Binding;
  const [base, exponent] = terms;
  if (!base) return atom(row());
  if (!exponent) return base;
  if (op === "max" || (op === "sum" && inLogs)) {
    const items = terms.map((term) => term.expression);
    return atom(row(reduction(op), sign("("), ...joined(items, ","), sign(")")));
  }
  switch (op) {
    case "sum":
      return infix(terms, "+", sum, sum);
    case "difference":
      return infix(terms, "−", sum, product);
    case "product":
      return inLogs ? infix(terms, "+", sum, product) : infix(terms, "·", product, product);
    case "ratio":
      return inLogs ? infix(terms, "−", sum, product) : infix(terms, "/", product, power);
    case "power":
      if (inLogs) return infix([exponent, base], "·", product, product);
      return {
        expression: { type: "sup", first: bracketed(base, Binding.atom), second: exponent.expression },
        binding: power,
      };
  }
}
