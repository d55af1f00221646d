import { formatCount, formatFixed, formatPercent } from "../formula/format.ts";
import type { Nouns } from "./presets.ts";
import { capital } from "./trellis.ts";

export const overviewText = {
  title: "Overview",
  whole: "Whole sequence",
  part: (nouns: Nouns, first: string, last: string) => `${capital(nouns.steps)} ${first} to ${last}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  showAll: "Show all",
  keys: "Overview. Left and right arrows pan, plus and minus zoom, and Enter takes the trellis to the middle.",
  hint: "Click to move the trellis. Drag to pan; pinch or Ctrl+scroll to zoom.",

  filteredKey: (nouns: Nouns) => `filtered (${nouns.steps} so far)`,
  posteriorKey: (nouns: Nouns) => `posterior (all ${nouns.steps})`,
  errorKey: "wrong",
  forbiddenKey: "impossible step",

  observations: (nouns: Nouns) => (nouns.observations.length > 10 ? "Seen" : capital(nouns.observations)),
  marked: (symbol: string, nouns: Nouns) =>
    symbol === "6" && nouns.state === "die" ? "Sixes" : `“${symbol}”`,
  probabilityOf: (state: string) => `P(${state})`,
  filtered: "Filtered",
  posterior: "Posterior",
  truth: (nouns: Nouns) => `True ${nouns.state}`,
  viterbi: "Viterbi",
  decoded: "Posterior",
  logLikelihood: "ln P so far",
  underflow: (t: number) => `a plain double is 0 from ${formatCount(t)} on`,
  accuracy: (share: number) => `${formatPercent(share)} right`,
  bestPath: (rank: number) => `Path ${rank}`,
  samples: "Drawn paths",

  at: (nouns: Nouns, first: string, last: string) =>
    first === last
      ? `${capital(nouns.step)} ${first}`
      : `${capital(nouns.steps)} ${first}–${last}, on average`,
  missing: "missing",
  reading: (curve: string, state: string, value: number) =>
    `${curve.toLowerCase()} P(${state}) ${formatFixed(value, 3)}`,
  stateIn: (track: string, state: string) => `${track}: ${state}`,

  /** What a screen reader is told about a curve or a path. */
  stretches: (
    subject: string,
    nouns: Nouns,
    count: number,
    listed: readonly (readonly [string, string, string])[],
  ) =>
    `${subject}: ${listed.map(([state, first, last]) => `${state} at ${first === last ? `${nouns.step} ${first}` : `${first} to ${last}`}`).join(", ")}${
      count > listed.length ? `, and ${formatCount(count - listed.length)} more stretches` : ""
    }.`,
  favours: (curve: string) => `The ${curve.toLowerCase()} curve favours`,
  falls: (value: number) => `The log-likelihood reaches ${formatFixed(value, 1)}.`,
};
