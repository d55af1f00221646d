import { boolean, choice, integer, list, optional, setting, text } from "./codecs.ts";

/** In the order of the core's `ExerciseKind`. */
export const exerciseKinds = [
  "guess",
  "path",
  "forward",
  "backward",
  "viterbi",
  "posterior",
  "update",
] as const;
export type ExerciseKind = (typeof exerciseKinds)[number];

/** The steps of help with one question. */
export const Hint = { cells: 1, formula: 2, numbers: 3, answer: 4 } as const;

export const LONGEST_GUESS = 300;
export const LAST_SEED = 999_999;

export const practiceSettings = {
  exercise: setting(choice(exerciseKinds), "guess"),
  /** How many observations it has. Without it, short data are taken whole. */
  exerciseLength: optional(integer(1, LONGEST_GUESS)),
  /** The seed of the observations. 0 takes them from the demo's own data. */
  variant: setting(integer(0, LAST_SEED), 0),
  /** The seed of a made-up model to use in place of the demo's, and that model's shape. */
  exerciseModel: optional(integer(0, LAST_SEED)),
  exerciseStates: setting(integer(2, 3), 2),
  exerciseEnd: setting(boolean, false),
  /** Whether worksheets and their keys are on offer. */
  worksheets: setting(boolean, true),

  /** What the student typed, and the hints taken, for each question in turn. */
  answers: setting(list(text), []),
  hints: setting(list(integer(0, Hint.answer)), []),
  /** The state painted at each position, from 1; 0 where there is none yet. */
  guess: setting(list(integer(0)), []),
  revealed: setting(boolean, false),
};

/** Spread over a demo, leaves the exercise without anyone's work. */
export const noWork = { answers: [], hints: [], guess: [], revealed: false } as const;
