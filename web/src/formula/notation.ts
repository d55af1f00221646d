import { type Expression, name, number, parse, type Slots, toPlainText, variable } from "./expression.ts";
import type { Quantity, QuantityKind } from "./quantity.ts";

export const notations = ["rabiner", "jurafsky", "durbin", "zucchini"] as const;
export type Notation = (typeof notations)[number];

/** What has a symbol: every quantity, and more. */
export type SymbolKind =
  | QuantityKind
  // A backpointer, and where the backtrace starts.
  | "pointer"
  | "lastPointer"
  // A path's product with its end factor.
  | "endedJoint"
  | "model"
  | "startTable"
  | "transitionTable"
  | "emissionTable";

/**
 * Templates of `parse`. Slots: $t the position, $u the next one, $i and $j states, $o the observation,
 * $O the observations up to t, and $X the path up to t.
 */
type Symbols = Readonly<Record<SymbolKind, string>>;

interface Book {
  readonly symbols: Symbols;
  /** How the book heads the termination step of Viterbi, if with more than its symbol for `best`. */
  readonly termination?: string;
  /** The letters for a position, two states, an observation and a hidden state. */
  readonly letters: { t: string; i: string; j: string; observation: string; state: string };
}

const rabiner: Symbols = {
  model: "λ = (π, A, B)",
  startTable: "π",
  transitionTable: "A",
  emissionTable: "B",
  start: "π_$i",
  transition: "a_{$i,$j}",
  emission: "b_$i($o)",
  end: "a_{$i,'end'}",
  alpha: "α_$t($i)",
  beta: "β_$t($i)",
  delta: "δ_$t($i)",
  pointer: "ψ_$t($i)",
  lastPointer: "X_T^*",
  gamma: "γ_$t($i)",
  filtered: "P($i|$O)",
  xi: "ξ_$t($i,$j)",
  scale: "c_$t",
  prefix: "P($O)",
  likelihood: "P(O|λ)",
  best: "P^*",
  bestShare: "P(X^*|O)",
  joint: "P($X,$O)",
  endedJoint: "P($X,$O,'end')",
  viterbiAccuracy: "'accuracy'",
  posteriorAccuracy: "'accuracy'",
  correct: "'right'",
  length: "T",
  constant: "",
  rivalScale: "c_$t^{'rival'}",
  rivalPrefix: "P($O|'rival')",
  rivalLikelihood: "P(O|'rival')",
  bayesFactor: "K_$t",
  priorOdds: "'prior odds'",
  posteriorOdds: "'posterior odds'",
  pathProduct: "P($X,$O)",
  pathSum: "P($O)",
  pathMaximum: "P^*",
  pathCount: "'paths'",
  enumerationCost: "'multiplications'",
  forwardCost: "'multiplications'",
  stateCount: "N",
};

const books: Record<Notation, Book> = {
  rabiner: { symbols: rabiner, letters: { t: "t", i: "i", j: "j", observation: "O", state: "X" } },
  jurafsky: {
    termination: "P^*=v_{T+1}(q_F)",
    letters: { t: "t", i: "i", j: "j", observation: "o", state: "q" },
    symbols: {
      ...rabiner,
      model: "λ = (A, B)",
      startTable: "a_{0j}",
      start: "a_{0,$i}",
      end: "a_{$i,F}",
      delta: "v_$t($i)",
      pointer: "'bt'_$t($i)",
      lastPointer: "q_T^*='bt'_{T+1}(q_F)",
      bestShare: "P(Q^*|O)",
    },
  },
  durbin: {
    letters: { t: "i", i: "k", j: "l", observation: "x", state: "π" },
    symbols: {
      ...rabiner,
      model: "θ = (a, e)",
      startTable: "a_{0k}",
      transitionTable: "a",
      emissionTable: "e",
      start: "a_{0,$i}",
      emission: "e_$i($o)",
      end: "a_{$i,0}",
      alpha: "f_$i($t)",
      beta: "b_$i($t)",
      delta: "v_$i($t)",
      pointer: "'ptr'_$t($i)",
      lastPointer: "π_L^*",
      gamma: "P(π_$t=$i|x)",
      xi: "P(π_$t=$i,π_$u=$j|x)",
      scale: "s_$t",
      rivalScale: "s_$t^{'rival'}",
      likelihood: "P(x)",
      rivalLikelihood: "P(x|'rival')",
      best: "P(x,π^*)",
      pathMaximum: "P(x,π^*)",
      bestShare: "P(π^*|x)",
      length: "L",
    },
  },
  zucchini: {
    letters: { t: "t", i: "i", j: "j", observation: "x", state: "C" },
    symbols: {
      ...rabiner,
      model: "(δ, Γ, p)",
      startTable: "δ",
      transitionTable: "Γ",
      emissionTable: "p",
      start: "δ_$i",
      transition: "γ_{$i,$j}",
      emission: "p_$i($o)",
      end: "γ_{$i,'end'}",
      delta: "ξ_$t($i)",
      lastPointer: "i_T",
      gamma: "~u_$i($t)",
      xi: "~v_{$i,$j}($u)",
      filtered: "φ_$t($i)",
      likelihood: "L_T",
      rivalLikelihood: "L_T^{'rival'}",
      bestShare: "P(C^*|x)",
      stateCount: "m",
    },
  },
};

/** The book's letters for a summed-over state, and for a second one. */
export function stateLetters(notation: Notation): readonly [string, string] {
  return [books[notation].letters.i, books[notation].letters.j];
}

/** The book's template for a symbol, for a view to build on. */
export function templateOf(notation: Notation, kind: SymbolKind): string {
  return books[notation].symbols[kind];
}

/** The template that heads the formula of `kind`, where that is more than its symbol. */
export function heading(notation: Notation, kind: QuantityKind): string | undefined {
  return kind === "best" ? books[notation].termination : undefined;
}

export interface SymbolOptions {
  readonly states?: readonly string[] | undefined;
  /** Puts a hat on alpha, beta and delta. */
  readonly scaled?: boolean | undefined;
  /** Fills slots in place of the quantity's own indices. */
  readonly slots?: Slots | undefined;
  /** A template to use in place of the book's. */
  readonly template?: string | undefined;
}

type Named = Omit<Quantity, "kind"> & { readonly kind: SymbolKind };

/** A quantity's symbol. An index that it lacks is written as the book's letter. */
export function symbol(notation: Notation, quantity: Named, options: SymbolOptions = {}): Expression {
  const { symbols, letters } = books[notation];
  const state = (index: number | undefined, letter: string) =>
    index === undefined ? variable(letter) : name(options.states?.[index] ?? String(index + 1));
  const t = options.slots?.t ?? (quantity.t === undefined ? variable(letters.t) : number(quantity.t + 1));
  const upToT = (letter: string) => parse(quantity.t === 0 ? `${letter}_1` : `${letter}_{1:$t}`, { t });
  const slots: Slots = {
    t,
    u: quantity.t === undefined ? parse("$t+1", { t }) : number(quantity.t + 2),
    i: state(quantity.i, letters.i),
    j: state(quantity.j, letters.j),
    o: parse(`${letters.observation}_$t`, { t }),
    O: upToT(letters.observation),
    X: upToT(letters.state),
    ...options.slots,
  };
  const hat = options.scaled && ["alpha", "beta", "delta"].includes(quantity.kind) ? "~" : "";
  const wholeFactor = quantity.kind === "bayesFactor" && quantity.t === undefined;
  return parse(options.template ?? (wholeFactor ? "K" : hat + symbols[quantity.kind]), slots);
}

/** "δ₄(Loaded)", or "δₜ(i)" for `{ kind: "delta" }`. */
export function plainSymbol(notation: Notation, quantity: Named, options: SymbolOptions = {}): string {
  return toPlainText(symbol(notation, quantity, options));
}

/** The bare letter of a trellis layer or a table: "α", "f", "ptr", "Γ". */
export function plainLetter(notation: Notation, kind: SymbolKind): string {
  const template = books[notation].symbols[kind];
  if (!template.includes("$") || template.startsWith("P(")) return plainSymbol(notation, { kind });
  return toPlainText(parse(template.slice(0, template.indexOf("_"))));
}
