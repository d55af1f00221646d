import { formatCount } from "../formula/format.ts";
import type { Nouns } from "./presets.ts";

export const posteriorText = {
  question: (nouns: Nouns) => `How sure can we be about each ${nouns.step}?`,
  sentences: (nouns: Nouns, alpha: string, beta: string) =>
    `The posterior is a hidden state's chance given all the ${nouns.observations}: it joins the past, ${alpha}, to the future, ${beta}, while the filtered chance knows only the past. Posterior decoding picks the likeliest ${nouns.state} for each ${nouns.step}, and Viterbi the likeliest whole path.`,
  layer: "Show on the trellis",
  layers: { alpha: "forward", beta: "backward", gamma: "states", xi: "edges" },
  filtered: "Filtered",
  posterior: "with hindsight",
  forbidden: (nouns: Nouns, count: number, first: string) =>
    `Posterior decoding takes ${count === 1 ? "an impossible step," : `${formatCount(count)} impossible steps, the first`} at ${nouns.step} ${first}`,

  decoders: "The two decoders",
  disagreements: (nouns: Nouns, count: number, length: number) =>
    count === 0
      ? `They agree at every ${nouns.step}.`
      : `They disagree at ${formatCount(count)} of ${formatCount(length)} ${nouns.steps}.`,
  noTruth: (nouns: Nouns) => `Without the true ${nouns.states}, neither can be scored.`,
  viterbi: "Viterbi",
  decoded: "Posterior decoding",
  right: "right",
  corner: "true ↓ decoded →",
  confusion: (decoder: string) => `${decoder}: counts by true and decoded state`,

  samples: "Paths drawn from the posterior",
  whySamples: (nouns: Nouns) =>
    `Each is a whole history that could have made these ${nouns.observations}, drawn with its posterior probability. Counted ${nouns.step} by ${nouns.step}, many of them approach the posterior curve.`,
  count: "Paths",
  draw: "Draw ten paths",
  drawAgain: "Draw again",
};
