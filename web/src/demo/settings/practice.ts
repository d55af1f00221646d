import { boolean, choice, integer, list, optional, rows, setting, text } from "./codecs.ts";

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
/** The most observations, and the most states, of a trellis to fill in by hand. */
export const LARGEST_TRELLIS = 8;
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
  /** Rows of position and state, from 1, wherever the painted guess changes. It begins in the first state. */
  guess: setting(rows(integer(1)), []),
  revealed: setting(boolean, false),
};

/** Spread over a demo, leaves the exercise without anyone's work. */
export const noWork = { answers: [], hints: [], guess: [], revealed: false } as const;
