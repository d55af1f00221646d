import { formatCount } from "../formula/format.ts";
import type { Nouns } from "./presets.ts";

export const forwardText = {
  question: (nouns: Nouns) => `How likely are these ${nouns.observations}?`,
  sentences: (nouns: Nouns, alpha: string, scale: string) =>
    `Each cell, ${alpha}, adds up every hidden path into it by reusing the column before, and the last column gives the answer. Values shrink fast, so programs divide by ${scale}, each ${nouns.observation}'s chance given the earlier ones, and add logs.`,
  likelihood: (isDensity: boolean) => (isDensity ? "Likelihood (a density)" : "Likelihood"),
  log: "its ln is",
  filtered: "Filtered",
  underflow: (nouns: Nouns, t: number) => `Underflow at ${nouns.step} ${formatCount(t)}`,
};
