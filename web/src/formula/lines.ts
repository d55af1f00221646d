import { atom, Binding, logSign, operate, type Phrase } from "./arithmetic.ts";
import { sufficientDigits } from "./digits.ts";
import { type Expression, name, number, parse, row, sign } from "./expression.ts";
import { formatNumber, isLog, splitCount, splitValue, trimZeros, type Values } from "./format.ts";
import { heading, type Notation, symbol } from "./notation.ts";
import {
  type Density,
  type Explanation,
  type Operand,
  type QuantityKind,
  type Term,
  winnersOf,
} from "./quantity.ts";
import { recurrence, symbolOf } from "./recurrence.ts";

export interface Display {
  readonly notation: Notation;
  readonly values: Values;
  /** Writes every term of a long sum or max, in place of the largest few. */
  readonly expanded?: boolean;
}

/** `subject` = `recurrence` = `numbers` = `result`. A model parameter has only the first and the last. */
export interface Lines {
  readonly subject: Expression;
  readonly recurrence: Expression | undefined;
  readonly numbers: Expression | undefined;
  readonly result: Expression;
  /** For a cell of Viterbi or its termination: the backpointer that the max leaves. */
  readonly pointer: Expression | undefined;
}

const counts: readonly QuantityKind[] = ["pathCount", "enumerationCost", "forwardCost"];
const accuracies: readonly QuantityKind[] = ["viterbiAccuracy", "posteriorAccuracy"];
const PARAMETER_DIGITS = 12;

/** Counts and accuracies are never shown as logs. */
export function valuesOf({ quantity, neverLog }: Explanation, values: Values): Values {
  return neverLog || counts.includes(quantity.kind) || accuracies.includes(quantity.kind)
    ? "probability"
    : values;
}

/** Keeps the largest terms of each long sum or max. The rest of a sum becomes one number. */
function abridge(term: Term): Term {
  if (term.op === "operand") return term;
  if (!term.abridged) return { ...term, terms: term.terms.map(abridge) };
  const { leading, rest } = term.abridged;
  const terms = term.terms.filter((_, index) => leading.includes(index)).map(abridge);
  if (!terms.length || (term.op === "sum" && rest.mantissa !== 0)) {
    terms.push({ op: "operand", quantity: { kind: "constant" }, value: rest });
  }
  return { ...term, terms, winners: (term.winners ?? []).map((index) => leading.indexOf(index)) };
}

function densityLines(density: Density): [recurrence: Expression, numbers: Expression] {
  const written = (value: number) => {
    const digits = number(formatNumber(value, PARAMETER_DIGITS));
    return /^[\d.,]+$/.test(formatNumber(value, PARAMETER_DIGITS))
      ? digits
      : row(sign("("), digits, sign(")"));
  };
  const x = written(density.observed);
  if (density.family === "poisson") {
    const template = "'exp'(−$λ)·$λ^$x/$x!";
    return [parse(template), parse(template, { x, λ: written(density.rate) })];
  }
  const template = "'exp'(−($x−$μ)^2/(2·$σ^2))/($σ·√{2·π})";
  return [parse(template), parse(template, { x, μ: written(density.mean), σ: written(density.sd) })];
}

function pointerOf({ quantity, tree, states }: Explanation, notation: Notation): Expression | undefined {
  const [winner] = winnersOf(tree);
  if (winner === undefined || (quantity.kind !== "delta" && quantity.kind !== "best")) return undefined;
  const kind = quantity.kind === "delta" ? "pointer" : "lastPointer";
  return row(symbol(notation, { ...quantity, kind }, { states }), sign("="), name(states[winner]));
}

/** The formula of an explanation, with digits enough to check it on a calculator. */
export function formulaLines(explanation: Explanation, display: Display): Lines {
  const { quantity, density } = explanation;
  const values = valuesOf(explanation, display.values);
  const log = isLog(values) ? values : undefined;
  const tree = display.expanded ? explanation.tree : abridge(explanation.tree);
  const isCount = counts.includes(quantity.kind);
  const isWhole = isCount || accuracies.includes(quantity.kind);
  const digits = isWhole ? { operands: 4, result: 4 } : sufficientDigits(tree, values);

  function leaf(operand: Operand): Phrase {
    const typed = log ? undefined : operand.typed;
    const computed = isWhole ? splitCount(operand.value) : splitValue(operand.value, values, digits.operands);
    const written = typed ? { digits: typed } : trimZeros(computed);
    const named = symbolOf(operand, explanation, display.notation);
    const isProduct = written.digits.includes("/") || written.power !== undefined;
    return {
      expression: { type: "term", body: { type: "number", ...written }, operand, symbol: named },
      binding: written.digits.startsWith("−") ? Binding.sum : isProduct ? Binding.product : Binding.atom,
    };
  }

  function write(term: Term): Phrase {
    if (term.op === "operand") return leaf(term);
    const { winners = [], abridged } = term;
    const terms = term.terms.map((inner, index): Phrase => {
      if (term.op === "power" && index === 1) return atom({ type: "number", ...splitCount(inner.value) });
      const phrase = write(inner);
      if (!winners.includes(index) || term.terms.length === 1) return phrase;
      return {
        ...phrase,
        expression: { type: index === winners[0] ? "winner" : "tied", body: phrase.expression },
      };
    });
    if (term.op === "max" && !display.expanded && abridged?.rest.mantissa) terms.push(atom(sign("…")));
    return operate(term.op, terms, !!log);
  }

  const inLog = (body: Expression) => (log ? row(logSign(log), sign("["), body, sign("]")) : body);
  const observed = tree.op === "operand" && tree.observed !== undefined ? { observed: tree.observed } : {};
  const template = explanation.symbol ?? (log ? undefined : heading(display.notation, quantity.kind));
  const own = symbolOf(
    { quantity, ...observed, ...(template && { symbol: template }) },
    explanation,
    display.notation,
  );
  const subject: Expression = {
    type: "term",
    body: own,
    symbol: own,
    operand: { op: "operand", quantity, value: tree.value },
  };
  const isGiven = tree.op === "operand" && ["constant", quantity.kind].includes(tree.quantity.kind);
  const typed = isGiven && !log ? tree.typed : undefined;
  const result = isCount
    ? splitCount(tree.value, digits.result)
    : splitValue(tree.value, values, digits.result);
  const [symbols, numbers] = density
    ? densityLines(density).map(inLog)
    : isGiven
      ? []
      : [recurrence(explanation, display.notation, log), write(tree).expression];
  return {
    subject: log ? row(logSign(log), subject) : subject,
    recurrence: symbols,
    numbers,
    result: { type: "result", body: typed ? number(typed) : { type: "number", ...result } },
    pointer: pointerOf(explanation, display.notation),
  };
}

/** All of it as one equation. */
export function equation({ subject, recurrence, numbers, result }: Lines): Expression {
  return row(subject, ...[recurrence, numbers, result].flatMap((side) => (side ? [sign("="), side] : [])));
}
