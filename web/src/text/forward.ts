import { formatCount } from "../formula/format.ts";
import type { Nouns } from "./presets.ts";

export const forwardText = {
  question: (nouns: Nouns) => `How likely are these ${nouns.observations}?`,
  sentences: (nouns: Nouns, alpha: string, scale: string) =>
    `Each cell ${alpha} sums every path that leads to it, using only the column before. The last column adds up to the likelihood. The values shrink fast, so programs divide each column by ${scale}, the chance of that ${nouns.observation} given the earlier ones, and add up the logs.`,
  likelihood: (isDensity: boolean) => (isDensity ? "Likelihood (a density)" : "Likelihood"),
  log: "its ln is",
  filtered: "Filtered",
  underflow: (nouns: Nouns, t: number) => `Unscaled, a double reaches 0 at ${nouns.step} ${formatCount(t)}`,
};
