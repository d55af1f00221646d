import { formatFixed, formatNumber } from "../formula/format.ts";
import {
  type Density,
  type Explanation,
  listedPath,
  type Operand,
  operations,
  type PathChoice,
  type Quantity,
  quantityKinds,
  type Term,
} from "../formula/quantity.ts";
import type { Analysis } from "../library/analysis.ts";
import type { CheckedModel } from "../library/check-model.ts";
import { core } from "../library/core.ts";
import { familyOf, isTable } from "../library/family.ts";
import type { Model, Probability, Wide } from "../library/types.ts";

/** An `hmm::Term` as wasm/convert_term.cpp describes it. Indices that do not apply are −1. */
export interface CoreTerm {
  readonly op: number;
  readonly value: Wide;
  readonly kind: number;
  readonly t: number;
  readonly i: number;
  readonly j: number;
  readonly observed?: number;
  readonly terms: readonly CoreTerm[];
  readonly winners?: Int32Array;
  readonly leading?: Int32Array;
  readonly rest: Wide;
}

/** A decimal that is longer than this was computed rather than typed, and is rounded like any other value. */
const LONGEST_TYPED = 8;

export function toCoreQuantity({ kind, t = -1, i = -1, j = -1 }: Quantity) {
  return { kind: quantityKinds.indexOf(kind), t, i, j };
}

/** A path as the core takes it. `milestones` make its products cheap at any position. */
export interface PreparedPath {
  readonly base: number;
  readonly positions: ArrayLike<number>;
  readonly states: ArrayLike<number>;
  readonly milestones?: Float64Array;
}

export function toCorePath({ base, changes }: PathChoice = { base: "viterbi", changes: [] }): PreparedPath {
  const sorted = [...new Map(changes)].sort(([a], [b]) => a - b);
  return {
    base: ["truth", "viterbi", "posterior"].indexOf(base),
    positions: sorted.map(([t]) => t),
    states: sorted.map(([, state]) => state),
  };
}

function tableEntry(model: Model, { kind, i, j, observed = Number.NaN }: CoreTerm): Probability | undefined {
  switch (quantityKinds[kind]) {
    case "start":
      return model.start[i];
    case "transition":
      return model.transitions[i][j];
    case "end":
      return model.end?.[i];
    case "emission":
      return isTable(model.emissions) ? model.emissions[i][observed] : undefined;
    default:
      return undefined;
  }
}

const formatObserved = (value: number) =>
  Number.isInteger(value) ? formatFixed(value, 0) : formatNumber(value, 5);

function readOperand(term: CoreTerm, model: Model): Operand {
  const { value, t, i, j, observed } = term;
  const entry = tableEntry(model, term);
  const typed = String(entry);
  const isTyped = typeof entry === "string" || (/^[\d.]+$/.test(typed) && typed.length <= LONGEST_TYPED);
  return {
    op: "operand",
    value,
    quantity: {
      kind: quantityKinds[term.kind],
      ...(t >= 0 && { t }),
      ...(i >= 0 && { i }),
      ...(j >= 0 && { j }),
    },
    ...(isTyped && { typed }),
    ...(observed !== undefined && {
      observed: Number.isNaN(observed) ? null : (model.symbols?.[observed] ?? formatObserved(observed)),
    }),
  };
}

function readTerm(term: CoreTerm, model: Model): Term {
  const op = operations[term.op];
  if (op === "operand") return readOperand(term, model);
  const { value, winners, leading, rest } = term;
  return {
    op,
    value,
    terms: term.terms.map((inner) => readTerm(inner, model)),
    ...(winners && { winners: [...winners] }),
    ...(leading && { abridged: { leading: [...leading], rest } }),
  };
}

function densityOf({ emissions }: Model, { i, observed = Number.NaN }: CoreTerm): Density | undefined {
  if (isTable(emissions) || Number.isNaN(observed)) return undefined;
  return emissions.family === "poisson"
    ? { family: "poisson", observed, rate: emissions.rates[i] }
    : { family: "gaussian", observed, mean: emissions.means[i], sd: emissions.sds[i] };
}

/** Gives a tree from the core the names and spellings of the model whose parameters it holds. */
export function readExplanation(
  term: CoreTerm,
  model: Model,
  about: Pick<Explanation, "quantity" | "scaled" | "length">,
): Explanation {
  const density = densityOf(model, term);
  const { quantity } = about;
  if (quantity.kind === "pathMaximum") {
    // Viterbi breaks a tie from the last position backwards, and the list is in order of the first.
    const size = model.states.length;
    const backwards = (i: number) => listedPath({ ...quantity, i }, size).reduceRight((a, b) => a * size + b);
    term.winners?.sort((a, b) => backwards(a) - backwards(b));
  }
  return {
    ...about,
    tree: readTerm(term, model),
    hasEnd: !!model.end,
    states: model.states,
    continuous: familyOf(model) === "gaussian",
    ...(density && { density }),
  };
}

export interface ExplainParams {
  readonly quantity: Quantity;
  readonly scaled?: boolean | undefined;
  /** The path that `joint` follows; Viterbi's by default. */
  readonly path?: PathChoice | undefined;
}

export function explainQuantity(
  { model, analysis }: { readonly model: CheckedModel; readonly analysis: Analysis },
  { quantity, scaled = false }: ExplainParams,
  path = toCorePath(),
): Explanation {
  const term: CoreTerm = core.explain(analysis.handle, toCoreQuantity(quantity), scaled, path);
  return readExplanation(term, model.model, { quantity, scaled, length: analysis.totals().length });
}
