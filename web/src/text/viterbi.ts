import { formatCount } from "../formula/format.ts";
import type { Nouns } from "./presets.ts";

export const viterbiText = {
  question: (nouns: Nouns) =>
    nouns.state === "die" ? "Which dice were most likely used?" : `Which path of ${nouns.states} is the most likely?`,
  sentences: (nouns: Nouns) =>
    `Each cell keeps only its best way in: paths that meet there share the same future, so a loser can never catch up. That costs N² products a ${nouns.step}, O(N²T) in all. Follow the red pointers back from the last ${nouns.step} to read off the best path.`,
  best: "Best path",
  share: "its share of the likelihood is",
  tied: "Paths tie for best; the state listed first wins each tie.",
  backtrace: "Step the backtrace",
  combine: "Combine the ways in by",
  sum: "sum",
  max: "max",

  nextBest: "The next-best paths",
  whyNextBest: "The best path is one of many. How far behind are the others?",
  count: "Paths",
  show: "Show the best five",
  rank: "Rank",
  probability: "Probability",
  shareOfLikelihood: "Share of the likelihood",
  differs: "Leaves the best path at",
  differsAt: (count: number, first: string) => (count === 1 ? first : `${first} and ${formatCount(count - 1)} more`),
  showPath: (rank: number) => `Show path ${rank}`,
  allPaths: (count: number) =>
    count === 1 ? "This is the only possible path." : `These ${formatCount(count)} are all the possible paths.`,
  searching: "Searching…",
};
