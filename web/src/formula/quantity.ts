import type { Wide } from "../library/types.ts";

/** In the order of the core's `QuantityKind`. */
export const quantityKinds = [
  "start",
  "transition",
  "emission",
  "end",
  "alpha",
  "beta",
  "delta",
  "gamma",
  "filtered",
  "xi",
  "scale",
  "prefix",
  "likelihood",
  "best",
  "bestShare",
  "joint",
  "viterbiAccuracy",
  "posteriorAccuracy",
  "correct",
  "length",
  "constant",
  "rivalScale",
  "rivalPrefix",
  "rivalLikelihood",
  "bayesFactor",
  "priorOdds",
  "posteriorOdds",
  "pathProduct",
  "pathSum",
  "pathMaximum",
  "pathCount",
  "enumerationCost",
  "forwardCost",
  "stateCount",
] as const;

export type QuantityKind = (typeof quantityKinds)[number];

/**
 * One number of the lesson. Positions and states count from 0.
 *
 * start(i), end(i); transition(i, j), with t the position entered when known; emission(t, i);
 * alpha, beta, delta, gamma, filtered(t, i); xi(t, i, j), from t to t + 1; scale(t), prefix(t);
 * joint(t), a path's product up to t, where t = length adds the end factor.
 */
export interface Quantity {
  readonly kind: QuantityKind;
  readonly t?: number | undefined;
  readonly i?: number | undefined;
  readonly j?: number | undefined;
}

/** A path through the trellis: one that the analysis has, with some positions changed. */
export interface PathChoice {
  readonly base: "truth" | "viterbi" | "posterior";
  /** With base "viterbi" and no changes: which of the best paths, where 0 is Viterbi's own. */
  readonly rank?: number | undefined;
  readonly changes: readonly (readonly [t: number, state: number])[];
}

export interface Operand {
  readonly op: "operand";
  readonly value: Wide;
  readonly quantity: Quantity;
  /** The model's own spelling, such as "1/6", when it is exactly the value in use. */
  readonly typed?: string;
  /** For an emission: the symbol or value seen, or null when it is missing. */
  readonly observed?: string | null;
  /** A view's own symbol, as a template of `parse`, in place of the notation's. */
  readonly symbol?: string;
  /** It belongs to another model, so it can be neither lit nor opened. */
  readonly foreign?: boolean;
}

/** In the order of the core's `Operation`. */
export const operations = ["operand", "sum", "product", "max", "ratio", "power", "difference"] as const;

export interface Operation {
  readonly op: Exclude<(typeof operations)[number], "operand">;
  readonly value: Wide;
  readonly terms: readonly Term[];
  /** For a max: the terms that reach it. The first wins, and more than one is a tie. */
  readonly winners?: readonly number[];
  /** For a long sum or max: its largest terms, and the value of all the others together. */
  readonly abridged?: { readonly leading: readonly number[]; readonly rest: Wide };
}

export type Term = Operand | Operation;

/** What a Poisson or Gaussian emission is computed from. */
export type Density =
  | { readonly family: "poisson"; readonly observed: number; readonly rate: number }
  | { readonly family: "gaussian"; readonly observed: number; readonly mean: number; readonly sd: number };

/** Where a number came from, with all that is needed to write it down. */
export interface Explanation {
  readonly quantity: Quantity;
  readonly tree: Term;
  /** Whether alpha, beta and delta are divided by the scaling constants. */
  readonly scaled: boolean;
  readonly states: readonly string[];
  readonly length: number;
  /** Whether emissions are densities, which may exceed 1. */
  readonly continuous: boolean;
  readonly hasEnd?: boolean;
  readonly density?: Density;
  /** For counts and what is made of them, which are not shown as logs. */
  readonly neverLog?: boolean;
  /** A view's own left-hand side, as a template of `parse`, and its own sentence. */
  readonly symbol?: string;
  readonly sentence?: string;
}

export function leaves(term: Term): Operand[] {
  return term.op === "operand" ? [term] : term.terms.flatMap(leaves);
}

/** Every operation in the tree, outermost first. */
export function operationsIn(term: Term): Operation[] {
  return term.op === "operand" ? [] : [term, ...term.terms.flatMap(operationsIn)];
}

/** The terms that reach the tree's max, if it has one. */
export function winnersOf(tree: Term): readonly number[] {
  return operationsIn(tree).find(({ op }) => op === "max")?.winners ?? [];
}

/** The quantities that the explained one is computed from. */
export function operands(explanation: Explanation): Quantity[] {
  return leaves(explanation.tree).flatMap((leaf) => (leaf.foreign ? [] : leaf.quantity));
}

/** A transition with no position is the table's entry, which is the same at every position. */
export function sameQuantity(a: Quantity | undefined, b: Quantity | undefined): boolean {
  if (!a || !b || a.kind !== b.kind || a.i !== b.i || a.j !== b.j) return false;
  return a.t === b.t || (a.kind === "transition" && (a.t === undefined || b.t === undefined));
}

/** The model table, and so the colour, that a quantity belongs to. */
export function termRole({ kind }: Quantity): "start" | "transition" | "emission" | "end" | undefined {
  return kind === "start" || kind === "transition" || kind === "emission" || kind === "end"
    ? kind
    : undefined;
}

/** The states of a `pathProduct`, whose place in the list is its path written in base N. */
export function listedPath({ t = 0, i = 0 }: Quantity, states: number): number[] {
  return Array.from({ length: t + 1 }, (_, position) => Math.floor(i / states ** (t - position)) % states);
}

/** The states' initials where these tell them apart, otherwise `states` itself. */
export function shortNames(states: readonly string[]): readonly string[] {
  const initials = states.map(([initial = ""]) => initial);
  return new Set(initials).size === states.length ? initials : states;
}

const LONGEST_LABEL = 6;

/** What stands for each state in a path: its initial if that is its own, or its name if short, or its number. */
export function stateLabels(states: readonly string[]): readonly string[] {
  const initials = states.map(([initial]) => initial);
  if (new Set(initials).size === states.length) return initials;
  return states.every(({ length }) => length <= LONGEST_LABEL) ? states : states.map((_, k) => String(k + 1));
}

/** "FFL", or "NNP MD VB". */
export function pathName(path: readonly number[], states: readonly string[]): string {
  const labels = stateLabels(states);
  return path.map((state) => labels[state]).join(labels.every(({ length }) => length === 1) ? "" : " ");
}
