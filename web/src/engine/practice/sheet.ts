import { type ExerciseKind, exerciseKinds, Hint } from "../../demo/settings/practice.ts";
import { isLog, logOf, toWide, type Values } from "../../formula/format.ts";
import { type Explanation, leaves, type Operand, sameQuantity, type Term } from "../../formula/quantity.ts";
import { core } from "../../library/core.ts";
import type { Model, NumericModel, Wide } from "../../library/types.ts";
import { type CoreTerm, readExplanation } from "../explanation.ts";
import type { Problem } from "./problem.ts";

// Each list is in the order of its enumeration in the core.
const asks = ["value", "updated", "pointer", "bestPath"] as const;
const verdicts = ["blank", "unreadable", "right", "coarse", "carried", "wrong"] as const;
const slipNames = [
  "sumForMax",
  "maxForSum",
  "emissionLeftOut",
  "emissionOfOtherState",
  "emissionOfOtherPosition",
  "transposed",
  "startLeftOut",
  "endLeftOut",
  "scaled",
  "notDivided",
  "columnBest",
] as const;

export type Verdict = (typeof verdicts)[number];
export type Slip = (typeof slipNames)[number];

export interface Question {
  readonly ask: (typeof asks)[number];
  /** What is asked for. Its value is the one that the student gave. */
  readonly subject: Operand;
  /** The text that `verdict` is about. */
  readonly answer: string;
  readonly verdict: Verdict;
  readonly slips: readonly Slip[];
  readonly hint: number;
  /** From the first hint on, holding only the numbers that the hints so far allow. */
  readonly working: Explanation | undefined;
  /** With the last hint: the states that a pointer may lead to, or those of the best path. */
  readonly states: readonly number[] | undefined;
}

export interface Score {
  readonly name: "guess" | "truth" | "viterbi" | "posterior";
  readonly path: readonly number[];
  readonly correct: number;
  readonly joint: Wide;
}

/** All that may be shown of an exercise. */
export interface Sheet {
  readonly kind: ExerciseKind;
  readonly variant: number;
  readonly values: Values;
  readonly model: Model;
  readonly numeric: NumericModel;
  /** Null where an observation is missing. */
  readonly observed: readonly (string | null)[];
  /** The path whose probability is asked for. */
  readonly path: readonly number[];
  readonly givens: readonly Operand[];
  readonly questions: readonly Question[];
  /** For a guess, once it is revealed. */
  readonly scores: readonly Score[];
}

export interface Work {
  readonly answers: readonly string[];
  readonly hints: readonly number[];
  /** The guess as a state for each position, when it is revealed. The first state fills what it lacks. */
  readonly revealed?: readonly number[] | undefined;
}

interface Marked {
  path: Uint8Array;
  givens: CoreTerm[];
  questions: {
    ask: number;
    subject: CoreTerm;
    term: CoreTerm;
    verdict: number;
    slips: number;
    value: Wide;
  }[];
}

const unknown = toWide(Number.NaN);

/** Respells what may be copied from the page or typed on any keyboard, such as "2.1 × 10⁻³", for the core. */
function inAscii(answer: string): string {
  return answer
    .replace(/[⁻⁰¹²³⁴-⁹]+/g, "^($&)")
    .replace(/[¼-¾⅐-⅞]/g, "($&)")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[×·⋅]/g, "*")
    .replace(/[÷⁄]/g, "/")
    .replace(/[−–]/g, "-")
    .replace(/\*\*/g, "^")
    .replace(/∞/g, "inf")
    .replace(/\s/g, " ")
    .trim();
}

/** Takes out every result and winner, and the operands that are not `known`. */
function withheld(term: Term, known: (operand: Operand) => boolean): Term {
  if (term.op === "operand") return known(term) ? term : { ...term, value: unknown };
  return { op: term.op, value: unknown, terms: term.terms.map((inner) => withheld(inner, known)) };
}

function scores({ analysis, sequence, model }: Problem, guess: readonly number[]): Score[] {
  const last = model.model.states.length - 1;
  const paths = {
    guess: Array.from(sequence.observations, (_, t) => Math.min(guess[t] ?? 0, last)),
    truth: [...(sequence.truth ?? [])],
    viterbi: [...analysis.viterbiPath()],
    posterior: [...analysis.posteriorPath()],
  };
  return Object.entries(paths).map(([name, path]) => ({
    name,
    path,
    ...core.scorePath(analysis.handle, path),
  }));
}

/** Marks the work, and leaves out whatever the student has not yet found or asked for. */
export function markedSheet(problem: Problem, kind: ExerciseKind, shown: Values, work: Work): Sheet {
  const { analysis, variant } = problem;
  const { model, numeric } = problem.model;
  const { observations } = problem.sequence;
  const values = isLog(shown) && (kind === "viterbi" || kind === "path") ? shown : "probability";
  const marked: Marked = core.markExercise(analysis.handle, {
    kind: exerciseKinds.indexOf(kind),
    logUnit: isLog(values) ? Math.LN10 / logOf(toWide(10), values) : 0,
    answers: new TextEncoder().encode(work.answers.map((answer) => `${inAscii(answer)}\n`).join("")),
  });
  const read = (term: CoreTerm, quantity: Operand["quantity"] = { kind: "constant" }) =>
    readExplanation(term, model, { quantity, scaled: false, length: observations.length });
  const operand = (term: CoreTerm) => leaves(read(term).tree)[0];

  const unsolved: Operand["quantity"][] = [];
  const known = ({ quantity }: Operand) => !unsolved.some((other) => sameQuantity(other, quantity));
  const questions = marked.questions.map((marks, k): Question => {
    const ask = asks[marks.ask];
    const verdict = verdicts[marks.verdict];
    const hint = work.hints[k] ?? 0;
    const subject = { ...operand(marks.subject), value: marks.value };
    const whole = read(marks.term, subject.quantity);
    const isShown = hint === Hint.answer;
    if (ask === "value" && verdict !== "right" && !isShown) unsolved.push(subject.quantity);
    const states =
      ask === "bestPath" ? analysis.viterbiPath() : ask === "pointer" && (marks.term.winners ?? []);
    return {
      ask,
      subject,
      answer: work.answers[k] ?? "",
      verdict,
      slips: slipNames.filter((_, bit) => (marks.slips >> bit) & 1),
      hint,
      working: isShown ? whole : hint ? { ...whole, tree: withheld(whole.tree, known) } : undefined,
      states: isShown && states ? [...states] : undefined,
    };
  });

  const spell = (seen: number) =>
    model.symbols ? model.symbols[seen] : Number.isNaN(seen) ? null : `${seen}`;
  return {
    kind,
    variant,
    values,
    model,
    numeric,
    observed: Array.from(observations, (seen) => spell(seen) ?? null),
    path: [...marked.path],
    givens: marked.givens.map(operand),
    questions,
    scores: kind === "guess" && work.revealed ? scores(problem, work.revealed) : [],
  };
}
