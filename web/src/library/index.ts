export type {
  BayesFactor,
  BayesFactorOptions,
  BestPathsOptions,
  SampleOptions,
  ScoredPath,
} from "./alternatives.ts";
export { HmmError, type Notice, type Place } from "./errors.ts";
export type { Strength } from "./evidence.ts";
export type { CountOptions, Estimate, Fit, FitOptions, Sequences } from "./fit.ts";
export { createHmm, type Forward, type Hmm, type Posterior, type Viterbi } from "./hmm.ts";
export { limits } from "./limits.ts";
export { type Preset, type PresetName, presets } from "./presets/index.ts";
export {
  type ColumnChoice,
  type DataFormat,
  type PlainReading,
  type Reading,
  type ReadOptions,
  readData,
} from "./read/index.ts";
export type { StatePath } from "./sequences.ts";
export type { SimulateOptions, Simulation } from "./simulate.ts";
export type {
  Encoded,
  Family,
  GaussianEmissions,
  Model,
  NumericModel,
  Observations,
  PoissonEmissions,
  Probability,
  TableName,
  Wide,
} from "./types.ts";
