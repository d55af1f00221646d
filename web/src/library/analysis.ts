import type { AnalysisHandle, SequenceHandle } from "#core";
import type { CheckedModel } from "./check-model.ts";
import { core, Owned } from "./core.ts";
import { checkLimit } from "./limits.ts";
import type { Encoded, Layer, Summary, Totals, Window } from "./types.ts";

/** In the order of `hmm::Layer`. */
const layers: readonly Layer[] = ["alpha", "beta", "delta", "gamma"];

/**
 * Observations and their true states (−1 where unknown), copied into the core once.
 * Whatever was built on them keeps them alive after `dispose()`.
 */
export class SharedSequence extends Owned<SequenceHandle> {
  constructor(observations: Encoded, truth?: Int32Array | Uint8Array) {
    checkLimit("observations", observations.length);
    super(core.createSequence(observations, truth));
  }
}

/** All inference for one model and one sequence, answered a window or a summary at a time. Positions count from 0. */
export class Analysis extends Owned<AnalysisHandle> {
  constructor(model: Pick<CheckedModel, "tables">, sequence: SharedSequence) {
    super(core.createAnalysis(model.tables, sequence.handle));
  }

  /** Does about `work` multiplications; true when done. The calls below first finish what is left. */
  advance(work: number): boolean {
    return core.analysisAdvance(this.handle, work);
  }

  /** From 0 to 1. */
  get progress(): number {
    return core.analysisProgress(this.handle);
  }

  totals(): Totals {
    return core.analysisTotals(this.handle);
  }

  /** The range is cut to the sequence. */
  window(first: number, count: number, layer: Layer, scaled = false): Window {
    return core.analysisWindow(this.handle, first, count, layers.indexOf(layer), scaled);
  }

  /** ξ_t(i, j), count × N × N. */
  xi(first: number, count: number): Float64Array {
    return core.analysisXi(this.handle, first, count);
  }

  /** Positions `first` to `last` − 1 in at most `bins` bins. */
  summary(first: number, last: number, bins: number, markedSymbol = -1): Summary {
    return core.analysisSummary(this.handle, first, last, bins, markedSymbol);
  }

  /** The whole path; empty for an impossible sequence. */
  viterbiPath(): Uint8Array {
    return core.analysisViterbiPath(this.handle);
  }

  /** The whole posterior decoding; empty for an impossible sequence. */
  posteriorPath(): Uint8Array {
    return core.analysisPosteriorPath(this.handle);
  }
}
