import type { Nouns } from "./presets.ts";

export const rollText = {
  question: (nouns: Nouns) =>
    nouns.state === "die"
      ? "How does the casino make its rolls?"
      : `How does the model make its ${nouns.observations}?`,
  sentences: (nouns: Nouns, lambda: string, known: boolean) =>
    `At each ${nouns.step} the model ${lambda} keeps or changes its hidden ${nouns.state}, which then gives the ${nouns.observation} that we see. ${
      known
        ? `The trellis follows the true path and multiplies up its probability; click other circles to try a path of your own.`
        : `The true path is not known here, so the trellis follows the most probable one; click other circles to try your own.`
    }`,
  wholePath: (own: boolean, known: boolean) => (own ? "Your path" : known ? "True path" : "Best path"),
  forget: (known: boolean) => (known ? "Back to the true path" : "Back to the most probable path"),
  stateDepends: (nouns: Nouns, t: number) =>
    t === 1
      ? `The first ${nouns.state} depends only on the start`
      : `Each ${nouns.state} depends only on the last`,
  observationDepends: (nouns: Nouns) => `Each ${nouns.observation} depends only on its ${nouns.state}`,
};
