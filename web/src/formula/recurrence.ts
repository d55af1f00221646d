import { atom, Binding, bracketed, logSign, operate, type Phrase, reduction } from "./arithmetic.ts";
import { type Expression, name, row, type Slots, sign, variable } from "./expression.ts";
import { type LogValues, splitCount } from "./format.ts";
import { type Notation, stateLetters, symbol } from "./notation.ts";
import { type Explanation, leaves, listedPath, type Operand, pathName, type Term } from "./quantity.ts";

type Named = Pick<Operand, "quantity" | "observed" | "symbol">;

/** The symbol of an operand, or of the explained quantity, with its own positions, states and observation. */
export function symbolOf(
  named: Named,
  explanation: Explanation,
  notation: Notation,
  free: Slots = {},
): Expression {
  const { quantity, observed } = named;
  const { states, scaled } = explanation;
  const slots: Record<string, Expression> = {};
  if (observed !== undefined) slots.o = name(observed ?? "?");
  if (quantity.kind === "joint" && quantity.t === explanation.length) {
    return symbol(notation, { kind: "endedJoint", t: quantity.t - 1 });
  }
  if (quantity.kind === "pathProduct") {
    slots.X = free.i ? variable("X") : name(pathName(listedPath(quantity, states.length), states));
  }
  return symbol(notation, quantity, { states, scaled, slots: { ...slots, ...free }, template: named.symbol });
}

/** Where the terms of a sum or max differ only in a state, says which index of which operand runs. */
function runningIndices([first, second]: readonly Term[]): [Operand, "i" | "j"][] {
  const [ours, theirs] = [first ? leaves(first) : [], second ? leaves(second) : []];
  const isAlike = ours.every((leaf, k) => leaf.quantity.kind === theirs[k]?.quantity.kind);
  if (!isAlike || ours.length !== theirs.length) return [];
  return ours.flatMap((leaf, k) =>
    (["i", "j"] as const)
      .filter((index) => leaf.quantity[index] !== theirs[k]?.quantity[index])
      .map((index): [Operand, "i" | "j"] => [leaf, index]),
  );
}

/** The tree in symbols, with each sum or max over the states folded into one term. */
export function recurrence(
  explanation: Explanation,
  notation: Notation,
  log: LogValues | undefined,
): Expression {
  const free = new Map<Operand, Slots>();

  function leaf(operand: Operand): Phrase {
    const slots = free.get(operand);
    const own = symbolOf(operand, explanation, notation, slots);
    const isConstant = operand.quantity.kind === "constant" && !operand.symbol;
    const written: Expression = isConstant ? { type: "number", ...splitCount(operand.value) } : own;
    // With a running index it stands for all states, which a quantity says by leaving that index out.
    const quantity = {
      ...operand.quantity,
      ...(slots?.i && { i: undefined }),
      ...(slots?.j && { j: undefined }),
    };
    const term: Expression = { type: "term", body: written, symbol: own, operand: { ...operand, quantity } };
    return atom(log ? row(logSign(log), term) : term);
  }

  function write(term: Term): Phrase {
    if (term.op === "operand") return leaf(term);
    const [first, second] = term.terms;
    if (term.op === "power" && first && second?.op === "operand" && second.quantity.kind === "constant") {
      return operate("power", [write(first), atom({ type: "number", ...splitCount(second.value) })], !!log);
    }
    const running = term.op === "sum" || term.op === "max" ? runningIndices(term.terms) : [];
    if (!first || !running.length) return operate(term.op, term.terms.map(write), !!log);

    const overPaths = running[0]?.[0].quantity.kind === "pathProduct";
    const letter = variable(
      overPaths ? "X" : stateLetters(notation)[running.some(([, index]) => index === "j") ? 1 : 0],
    );
    for (const [operand, index] of running) free.set(operand, { ...free.get(operand), [index]: letter });
    const body = write(first);
    if (term.op === "sum" && !log) {
      const sum = row({ type: "sub", first: sign("∑"), second: letter }, bracketed(body, Binding.product));
      return { expression: sum, binding: Binding.sum };
    }
    const head: Expression = {
      type: "sub",
      first: reduction(term.op === "max" ? "max" : "sum"),
      second: letter,
    };
    return atom(row(head, sign("["), body.expression, sign("]")));
  }

  return write(explanation.tree).expression;
}
