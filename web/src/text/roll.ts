import type { Nouns } from "./presets.ts";

export const rollText = {
  question: (nouns: Nouns) =>
    nouns.state === "die"
      ? "How does the casino make its rolls?"
      : `How does the model make its ${nouns.observations}?`,
  story: "It moves between hidden states, and we see only what they give.",
  sentences: (story: string, nouns: Nouns, lambda: string, known: boolean) =>
    `${story} A hidden Markov model, ${lambda.replaceAll(" ", "\u00a0")}, gives the chance of each start, switch and ${nouns.observation}. The trellis multiplies them along the ${known ? "true" : "most probable"} path; pick other cells to try your own.`,
  wholePath: (own: boolean, known: boolean) => (own ? "Your path" : known ? "True path" : "Best path"),
  forget: (known: boolean) => (known ? "Back to the true path" : "Back to the most probable path"),
  stateDepends: (nouns: Nouns, t: number) =>
    t === 1
      ? `The first ${nouns.step}'s ${nouns.state} depends only on the start`
      : `Each ${nouns.state} depends only on the one before`,
  observationDepends: (nouns: Nouns) => `Each ${nouns.observation} depends only on its ${nouns.state}`,
};
