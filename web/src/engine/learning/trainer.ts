import type { TrainerHandle } from "#core";
import { type GridName, gridNames, type Parameter } from "../../demo/parameter.ts";
import type { SharedSequence } from "../../library/analysis.ts";
import { core, Owned } from "../../library/core.ts";
import type { FitOptions } from "../../library/fit.ts";
import type { Tables } from "../../library/tables.ts";
import { BLOCK_OF_WORK } from "../session.ts";

/** An end column is held with the transitions whose rows it shares. */
export type Rules = Required<Omit<FitOptions, "fixed">> & { readonly fixed: readonly GridName[] };

/** A model after some updates, and what it makes of the data. */
export interface Iteration {
  readonly tables: Tables;
  readonly logLikelihood: number;
  readonly unusedStates: Uint8Array;
  readonly varianceFloored: boolean;
  readonly converged: boolean;
  /** Whether it is the run's last. */
  readonly done: boolean;
}

/** An expected count, the pseudocounts that join it, and both together. */
export interface Tally {
  readonly expected: number;
  readonly added: number;
  readonly sum: number;
}

export interface CountRatio {
  readonly part: Tally;
  readonly whole: Tally;
  readonly value: number;
}

/** As `hmm::Criteria`. */
export interface Criteria {
  readonly parameters: number;
  readonly observations: number;
  readonly aic: number;
  readonly bic: number;
  readonly collapsed: boolean;
}

export const handlesOf = (sequences: readonly SharedSequence[]) => sequences.map(({ handle }) => handle);

/** One run of Baum-Welch, an iteration at a time. */
export class Trainer extends Owned<TrainerHandle> {
  constructor(
    start: Tables,
    sequences: readonly SharedSequence[],
    private readonly rules: Rules,
  ) {
    super(core.createTrainer(start, handlesOf(sequences), rules));
  }

  /** The first is the starting model itself. Not to be called after one that is `done`. */
  *next(): Generator<undefined, Iteration, undefined> {
    for (;;) {
      // Yielding first means that a cancelled caller never loses a finished iteration.
      yield;
      const iteration: Iteration | undefined = core.trainerAdvance(this.handle, BLOCK_OF_WORK);
      if (iteration) return iteration;
    }
  }

  /** What the next update will divide to get this parameter. */
  ratio({ grid, row, column }: Parameter): CountRatio {
    const { pseudocount } = this.rules;
    return core.trainerRatio(this.handle, { grid: gridNames.indexOf(grid), row, column, pseudocount });
  }
}

/** The last iteration of a whole run. */
export function* trained(
  start: Tables,
  sequences: readonly SharedSequence[],
  rules: Rules,
): Generator<undefined, Iteration, undefined> {
  const trainer = new Trainer(start, sequences, rules);
  try {
    for (;;) {
      const iteration = yield* trainer.next();
      if (iteration.done) return iteration;
    }
  } finally {
    trainer.dispose();
  }
}

export const noUpdates: Rules = { iterations: 0, tolerance: 0, pseudocount: 0, fixed: [] };
