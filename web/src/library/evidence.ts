import { core } from "./core.ts";
import type { Wide } from "./types.ts";

/** In the order of `hmm::Strength`. */
const strengths = [
  "undefined",
  "none",
  "bare-mention",
  "positive",
  "strong",
  "very-strong",
  "conclusive",
] as const;

/** Kass and Raftery's bands; "conclusive" when only one model can produce the data, "undefined" when neither can. */
export type Strength = (typeof strengths)[number];

export interface Evidence {
  /** K = P(O | model) / P(O | rival). Its mantissa is Infinity when only the rival cannot produce the data. */
  readonly factor: Wide;
  readonly log10Factor: number;
  /** For the model when `log10Factor` is above 0, and for the rival when below. */
  readonly strength: Strength;
  /** The posterior odds on whichever side they favour, so at least 1. */
  readonly leadingOdds: Wide;
  /** P(model | O), if one of the two is true. */
  readonly probability: number;
}

export const unbounded: Wide = { mantissa: Number.POSITIVE_INFINITY, exponent: 0 };

export function weighEvidence(logLikelihood: number, rivalLogLikelihood: number, priorOdds = 1): Evidence {
  const weighed: Omit<Evidence, "strength"> & { strength: number } = core.weighEvidence(
    logLikelihood,
    rivalLogLikelihood,
    priorOdds,
  );
  const strength = strengths[weighed.strength];
  return {
    ...weighed,
    strength,
    ...(weighed.log10Factor === Number.POSITIVE_INFINITY && { factor: unbounded }),
    ...(strength === "conclusive" && { leadingOdds: unbounded }),
  };
}
