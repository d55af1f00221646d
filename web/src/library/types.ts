/** A number, or a fraction such as "1/6", which keeps its form. */
export type Probability = number | string;

export type Family = "categorical" | "poisson" | "gaussian";

export interface PoissonEmissions {
  readonly family: "poisson";
  readonly rates: readonly number[];
}

export interface GaussianEmissions {
  readonly family: "gaussian";
  readonly means: readonly number[];
  readonly sds: readonly number[];
}

export type Table<Cell = Probability> = readonly (readonly Cell[])[];

/** A model as people write it. Rows are "from". */
export interface Model<Cell = Probability> {
  readonly states: readonly string[];
  /** Present exactly when `emissions` is a table. */
  readonly symbols?: readonly string[];
  readonly start: readonly Cell[];
  readonly transitions: Table<Cell>;
  readonly emissions: Table<Cell> | PoissonEmissions | GaussianEmissions;
  /** Each state's probability of ending; with it, a transition row plus its entry sums to 1. */
  readonly end?: readonly Cell[];
  /** Use the tables exactly as written, with no sum check. */
  readonly asTyped?: boolean;
}

/** A model whose every probability is a plain number. */
export type NumericModel = Model<number>;

export type TableName = "start" | "transitions" | "emissions" | "end";

/** Symbol indices (−1 is missing) for a table of emissions, otherwise values (NaN is missing). */
export type Encoded = Int32Array | Float64Array;

export type NumberArray =
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | BigInt64Array
  | BigUint64Array
  | Float32Array
  | Float64Array;

/** Text, a plain array of symbols or values, or a typed array of symbol indices or values. */
export type Observations = string | readonly (string | number | null | undefined)[] | NumberArray;

/** mantissa × 10^exponent, with the mantissa in [1, 10) or 0. A NaN mantissa is an unknown value. */
export interface Wide {
  readonly mantissa: number;
  readonly exponent: number;
}

export interface WideArray {
  readonly mantissas: Float64Array;
  readonly exponents: Float64Array;
}

export type Layer = "alpha" | "beta" | "delta" | "gamma";

/** What holds for a whole sequence. Positions count from 0, and −1 means none. */
export interface Totals {
  readonly length: number;
  /** P(O). */
  readonly likelihood: Wide;
  /** P*, the joint probability of the Viterbi path. */
  readonly best: Wide;
  readonly logLikelihood: number;
  readonly viterbiLogProbability: number;
  /** P* / P(O). */
  readonly bestShare: Wide;
  /** The first position that no path reaches; `length` when only the end fails. */
  readonly impossibleAt: number;
  /** The first position where unscaled alphas held in doubles would all be 0. */
  readonly underflowAt: number;
  readonly viterbiTied: boolean;
  /** Positions whose true state is known; the accuracies are NaN without any. */
  readonly knownStates: number;
  readonly viterbiCorrect: number;
  readonly posteriorCorrect: number;
  readonly viterbiAccuracy: number;
  readonly posteriorAccuracy: number;
  /** N × N counts, true state by decoded state; empty without true states. */
  readonly viterbiConfusion: Int32Array;
  readonly posteriorConfusion: Int32Array;
  /** Positions where Viterbi and posterior decoding differ. */
  readonly disagreements: number;
  /** Steps of probability zero in the posterior decoding. */
  readonly forbiddenSteps: number;
  readonly firstForbidden: number;
}

/** `count` columns of one layer of the trellis. Cell arrays are count × N, row-major. */
export interface Window {
  readonly first: number;
  readonly count: number;
  readonly cells: WideArray;
  /** Each cell divided by the sum of its column. */
  readonly shares: Float64Array;
  /** ψ, −1 for none; layer delta only. */
  readonly pointers: Int32Array;
  readonly tied: Uint8Array;
  /** c_t. */
  readonly scale: WideArray;
  /** P(O_1..t). */
  readonly prefix: WideArray;
  /** Symbol indices or values; NaN is missing. */
  readonly observations: Float64Array;
  /** Each of these three is empty when there is none. */
  readonly truth: Int32Array;
  readonly viterbiPath: Int32Array;
  readonly posteriorPath: Int32Array;
}

/** bins × N each. */
export interface Envelope {
  readonly min: Float32Array;
  readonly max: Float32Array;
  readonly mean: Float32Array;
}

/** A range of positions reduced to bins, so that a one-step spike survives. */
export interface Summary {
  /** bins + 1 positions. */
  readonly edges: Int32Array;
  readonly filtered: Envelope;
  readonly posterior: Envelope;
  /** bins × N: the share of the bin spent in each state; empty when there is no such path. */
  readonly truth: Float32Array;
  readonly viterbi: Float32Array;
  readonly decoded: Float32Array;
  /** Shares of the bin. */
  readonly viterbiErrors: Float32Array;
  readonly decodedErrors: Float32Array;
  readonly forbidden: Float32Array;
  readonly missing: Float32Array;
  readonly marked: Float32Array;
  /** The observed value or symbol index. */
  readonly values: { readonly min: Float64Array; readonly max: Float64Array };
  /** ln P(O_1..t) at each bin's last position. */
  readonly logPrefix: Float64Array;
}
