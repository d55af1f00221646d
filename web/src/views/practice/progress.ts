import type { Demo } from "../../demo/demo.ts";
import { Hint } from "../../demo/settings/practice.ts";
import type { Setup } from "../../engine/practice/problem.ts";
import type { Question, Sheet } from "../../engine/practice/sheet.ts";
import { isLog } from "../../formula/format.ts";
import type { Store } from "../../store/store.ts";
import { task, practiceText as text } from "../../text/practice.ts";
import { generalNouns, type Nouns } from "../../text/presets.ts";

/** The `detail` of the element's `hmm-exercise` event. */
export interface ExerciseResult {
  exercise: Sheet["kind"];
  variant: number;
  /** For a guess, the positions. */
  questions: number;
  right: number;
  /** Questions whose answer was shown. */
  shown: number;
  hints: number;
}

export function setupOf(demo: Demo): Setup {
  const { exercise, exerciseLength, variant, exerciseModel, exerciseStates, exerciseEnd } = demo;
  return { exercise, exerciseLength, variant, exerciseModel, exerciseStates, exerciseEnd };
}

export function nounsOf({ demo, nouns }: Store): Nouns {
  return demo.exerciseModel === undefined ? nouns : generalNouns;
}

export function instructions({ kind, values, model }: Sheet, nouns: Nouns): string {
  const isFixed = "means" in model.emissions;
  return [
    task(kind, nouns),
    isLog(values) && text.inLogs(text.valueNames[values]),
    kind === "update" && (model.symbols ? text.unseenSymbols : isFixed && text.heldFixed),
  ]
    .filter(Boolean)
    .join(" ");
}

export const isShown = ({ hint }: Question): boolean => hint === Hint.answer;
export const isSettled = (question: Question): boolean => isShown(question) || question.verdict === "right";

export function isFinished({ kind, questions, scores }: Sheet): boolean {
  return kind === "guess" ? scores.length > 0 : questions.every(isSettled);
}

export function resultOf({ kind, variant, questions, observed, scores }: Sheet): ExerciseResult {
  const shown = questions.filter(isShown).length;
  return {
    exercise: kind,
    variant,
    questions: questions.length || observed.length,
    right: scores[0]?.correct ?? questions.filter(isSettled).length - shown,
    shown,
    hints: questions.reduce((total, question) => total + (isShown(question) ? 0 : question.hint), 0),
  };
}

/** The painted state at each position, from 0. */
export function guessedStates({ guess }: Demo, length: number): number[] {
  const states = new Array<number>(length).fill(0);
  for (const [position = 1, state = 1] of guess) states.fill(state - 1, position - 1);
  return states;
}

export function toGuess(states: readonly number[]): Demo["guess"] {
  return states.flatMap((state, t) => (state === (states[t - 1] ?? 0) ? [] : [[t + 1, state + 1]]));
}
