import { formatCount, formatPercent, formatValue, type Values } from "../formula/format.ts";
import type { Wide } from "../library/types.ts";
import type { Nouns } from "./presets.ts";
import { trellisText } from "./trellis.ts";

export const viterbiText = {
  question: (nouns: Nouns) =>
    nouns.state === "die" ? "Which dice were most likely used?" : "Which hidden path is the most likely?",
  sentences: (nouns: Nouns) =>
    `A path names the hidden ${nouns.state} for every ${nouns.step}. Paths that meet share one future, so a loser never catches up: each cell keeps only its best way in, at a cost of O(N²T) in all. The red pointers lead back along the best path.`,
  best: "Best path",
  share: "its share of the likelihood is",
  tied: "Paths tie for best; the state listed first wins each tie.",
  backtrace: "Step the backtrace",
  combine: "Combine the ways in by",
  sum: "sum",
  max: "max",

  nextBest: "The next-best paths",
  whyNextBest: "The best path is one of many. How large a share of the likelihood do the runners-up hold?",
  count: "Paths",
  show: "Show the best five",
  hide: "Hide them",
  rank: "Rank",
  probability: (values: Values) => trellisText.tableCaption("Probability", values),
  shareOfLikelihood: "Share",
  path: (rank: number) => `Path ${rank}`,
  shareOf: (share: Wide) =>
    share.exponent < -3 ? formatValue(share) : formatPercent(share.mantissa * 10 ** share.exponent, 1),
  allPaths: (count: number) =>
    count === 1
      ? "This is the only possible path."
      : `These ${formatCount(count)} are all the possible paths.`,
  searching: "Searching…",
};
