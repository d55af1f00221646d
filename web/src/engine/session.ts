import { Analysis, type SharedSequence } from "../library/analysis.ts";
import type { CheckedModel } from "../library/check-model.ts";
import { HmmError } from "../library/errors.ts";
import { engineText } from "../text/engine.ts";
import type { Dataset, Sequence } from "./dataset.ts";
import { type Counted, Shelf } from "./shelf.ts";

/** About two milliseconds of multiplications: what long work does between two yields. */
export const BLOCK_OF_WORK = 2e6;

/** One model's analysis of one sequence, with what questions have worked out from it. */
export class Analysed {
  readonly analysis: Analysis;
  readonly kept = new Shelf();

  constructor(
    readonly model: CheckedModel,
    readonly dataset: Counted<Dataset>,
    readonly index: number,
  ) {
    this.analysis = new Analysis(model, dataset.value.shared(index));
    dataset.hold();
  }

  dispose(): void {
    this.kept.dispose();
    this.analysis.dispose();
    this.dataset.release();
  }
}

/**
 * What a question may use. It stays whole until the question ends, whatever is edited meanwhile.
 * While the demo has no results, only `lasting` is there, and the rest throws.
 */
export class Session {
  constructor(
    /** For what should outlive a change of model or data, such as a file being imported. */
    readonly lasting: Shelf,
    private readonly analysed: Analysed | undefined,
  ) {}

  get model(): CheckedModel {
    return this.ready.model;
  }

  /** Finished. */
  get analysis(): Analysis {
    return this.ready.analysis;
  }

  /** For what is worked out from these results, and goes with them. */
  get kept(): Shelf {
    return this.ready.kept;
  }

  get sequences(): readonly Sequence[] {
    return this.ready.dataset.value.sequences;
  }

  /** The sequence on screen. */
  get sequence(): Sequence {
    return this.sequences[this.ready.index];
  }

  /** A sequence as the core holds it, for analysing or training with another model at no copy. */
  shared(index = this.ready.index): SharedSequence {
    return this.ready.dataset.value.shared(index);
  }

  private get ready(): Analysed {
    if (!this.analysed) throw new HmmError("not-ready", engineText.notReady);
    return this.analysed;
  }
}
