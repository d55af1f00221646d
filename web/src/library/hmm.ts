import {
  type BayesFactor,
  type BayesFactorOptions,
  type BestPathsOptions,
  bayesFactor,
  drawPaths,
  rankPaths,
  type SampleOptions,
  type ScoredPath,
  scorePath,
} from "./alternatives.ts";
import { compileBinary } from "./binary.ts";
import { type CheckedModel, checkModel, checkNumbers } from "./check-model.ts";
import { core, startCore } from "./core.ts";
import { encodeObservations } from "./encode.ts";
import type { Notice } from "./errors.ts";
import {
  type CountOptions,
  type Estimate,
  type Fit,
  type FitOptions,
  fit,
  fitKnownStates,
  type Sequences,
} from "./fit.ts";
import { deepFreeze } from "./freeze.ts";
import { readModel } from "./model-shape.ts";
import { diagnosing, type StatePath, toEncoded } from "./sequences.ts";
import { type SimulateOptions, type Simulation, simulate } from "./simulate.ts";
import type { Encoded, Model, Observations } from "./types.ts";

export interface Forward {
  readonly logLikelihood: number;
  /** P(X_t = i | O_1..t), T × N row-major. */
  readonly filtered: Float64Array;
}

export interface Posterior {
  readonly logLikelihood: number;
  /** P(X_t = i | O), T × N row-major. */
  readonly probabilities: Float64Array;
  /** The most probable state at each position, taken one at a time. */
  readonly path: Uint8Array;
}

export interface Viterbi {
  /** ln P(path, O). */
  readonly logProbability: number;
  readonly path: Uint8Array;
}

/** A checked model and what can be asked of it. It never changes, and holds nothing that needs freeing. */
export class Hmm {
  /** A frozen copy of the model: fractions kept, and the rows that `notices` reports rescaled. */
  readonly model: Model;
  readonly notices: readonly Notice[];
  readonly #checked: CheckedModel;

  constructor(checked: CheckedModel) {
    this.#checked = checked;
    this.model = deepFreeze(checked.model);
    this.notices = deepFreeze(checked.notices);
  }

  /** The typed array that the other calls take without parsing. */
  encode(obs: Observations): Encoded {
    return encodeObservations(this.#checked.numeric, obs);
  }

  /** ln P(O); −Infinity for an impossible sequence. */
  logLikelihood(obs: Observations): number {
    return this.#run(obs, (encoded) => core.logLikelihood(this.#checked.tables, encoded));
  }

  forward(obs: Observations): Forward {
    return this.#run(obs, (encoded) => {
      const filtered = this.#trellisFor(encoded);
      return { logLikelihood: core.forward(this.#checked.tables, encoded, filtered), filtered };
    });
  }

  posterior(obs: Observations): Posterior {
    return this.#run(obs, (encoded) =>
      core.posterior(this.#checked.tables, encoded, this.#trellisFor(encoded)),
    );
  }

  viterbi(obs: Observations): Viterbi {
    return this.#run(obs, (encoded) => core.viterbi(this.#checked.tables, encoded));
  }

  /** ln P(path, O); −Infinity for a path that cannot give these observations. */
  jointProbability(obs: Observations, path: StatePath): { logProbability: number } {
    return this.#run(obs, (encoded) => ({ logProbability: scorePath(this.#checked, encoded, path) }));
  }

  /** The most probable paths, best first; fewer than `count` if fewer are possible. */
  bestPaths(obs: Observations, options?: BestPathsOptions): ScoredPath[] {
    return this.#run(obs, (encoded) => rankPaths(this.#checked, encoded, options));
  }

  /** Independent draws from P(X | O). A larger `count` with the same seed only adds paths. */
  samplePaths(obs: Observations, options?: SampleOptions): Uint8Array[] {
    return this.#run(obs, (encoded) => drawPaths(this.#checked, encoded, options));
  }

  /** K = P(O | this model) / P(O | rival). */
  bayesFactor(obs: Observations, rival: Hmm | Model, options?: BayesFactorOptions): BayesFactor {
    const checkedRival = rival instanceof Hmm ? rival.#checked : checkModel(rival);
    return this.#run(obs, (encoded) => bayesFactor(this.#checked, checkedRival, encoded, options));
  }

  /** A seed gives the same sequence everywhere, and a longer `length` only extends it. */
  simulate(options: SimulateOptions): Simulation {
    return simulate(this.#checked, options);
  }

  /** Baum-Welch, starting from this model. */
  fit(sequences: Sequences, options?: FitOptions): Fit {
    return fit(this.#checked, sequences, options);
  }

  /** Estimates the tables by counting along the true states, one path for each sequence. */
  fitKnownStates(sequences: Sequences, states: Sequences<StatePath>, options?: CountOptions): Estimate {
    return fitKnownStates(this.#checked, sequences, states, options);
  }

  #run<Result>(obs: Observations, call: (encoded: Encoded) => Result): Result {
    const { numeric } = this.#checked;
    const encoded = toEncoded(numeric, obs);
    return diagnosing(numeric, [encoded], () => call(encoded));
  }

  #trellisFor(encoded: Encoded): Float64Array {
    return new Float64Array(encoded.length * this.model.states.length);
  }
}

/** Checks the model, loading the WebAssembly core on first use. Rejects with an `HmmError`. */
export async function createHmm(model: Model): Promise<Hmm> {
  // Copied before the first await, since the caller may go on to change it.
  const copy = readModel(model);
  await startCore(await compileBinary());
  return new Hmm(checkNumbers(copy));
}
