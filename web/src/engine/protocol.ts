import type { Data } from "../demo/demo.ts";
import type { Notice } from "../library/errors.ts";
import type { Model, NumericModel, Totals } from "../library/types.ts";
import type { questions } from "./questions/index.ts";
import type { Work } from "./scheduler.ts";

/** What the engine analyses. `data` is left out when it is what this element sent last. */
export interface Problem {
  readonly model: Model;
  readonly data: Data | undefined;
  /** Counts from 0. */
  readonly sequence: number;
}

/** What the engine found for a problem, small enough to send on every edit. */
export interface Findings {
  /** Names these results in later questions. */
  readonly revision: number;
  /** The model as the algorithms used it: plain numbers, with rounded rows rescaled. */
  readonly numeric: NumericModel;
  readonly notices: readonly Notice[];
  readonly totals: Totals;
  /** Why the sequence is impossible, when it is. */
  readonly impossible: Notice | undefined;
  readonly hasTruth: boolean;
  /** For data rolled by a model with an end state: whether it ended before the cap. */
  readonly ended: boolean | undefined;
  /** The length of each sequence, and which one was analysed. */
  readonly lengths: readonly number[];
  readonly sequence: number;
  /** A state worth selecting before the reader selects one: the best path's at the second position. */
  readonly openingState: number;
}

/** Errors travel as values, since a thrown one loses its code and place. Undefined means cancelled. */
export type Reply<Value> = { value: Value } | { error: Notice } | undefined;

type Questions = typeof questions;
export type QuestionName = keyof Questions;
export type Params<Name extends QuestionName> = Parameters<Questions[Name]>[1];
export type Answer<Name extends QuestionName> =
  ReturnType<Questions[Name]> extends Work<infer Result> ? Result : Awaited<ReturnType<Questions[Name]>>;
export type Progress<Name extends QuestionName> =
  ReturnType<Questions[Name]> extends Work<unknown, infer Step> ? NonNullable<Step> : never;
