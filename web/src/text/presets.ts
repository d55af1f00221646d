import type { PresetName } from "../library/presets/index.ts";

/** The words a story uses for a position in time, a hidden state and what is seen. */
export interface Nouns {
  readonly step: string;
  readonly steps: string;
  readonly state: string;
  readonly states: string;
  readonly observation: string;
  readonly observations: string;
}

export interface PresetText {
  readonly title: string;
  /** What is hidden and what is seen, for a reader who has never met the example. */
  readonly story: string;
  readonly tryThis: string;
  readonly nouns: Nouns;
}

/** Each argument is "singular" or, where adding an s will not do, "singular/plural". */
function nouns(...words: [step: string, state: string, observation: string]): Nouns {
  const forms = (word: string) => {
    const [one = word, many = `${one}s`] = word.split("/");
    return [one, many] as const;
  };
  const [step, steps] = forms(words[0]);
  const [state, states] = forms(words[1]);
  const [observation, observations] = forms(words[2]);
  return { step, steps, state, states, observation, observations };
}

export const generalNouns = nouns("step", "state", "observation");

const dice = nouns("roll", "die/dice", "roll");
const iceCreams = nouns("day", "weather/kinds of weather", "ice cream count");
const dna = nouns("position", "state", "base");

const casino = "The casino secretly switches between a fair die and a loaded one; we see only the rolls.";
const diary = "Days are hot or cold, but a diary records only the ice creams eaten.";

export const presetText: Readonly<Record<PresetName, PresetText>> = {
  casino: {
    title: "The dishonest casino",
    story: casino,
    tryThis: "Lower the loaded die's chance of a six to 0.25 and watch the curves flatten.",
    nouns: dice,
  },
  "casino-163": {
    title: "The casino's first three rolls",
    story: casino,
    tryThis: "All three came from the loaded die. Change the 3 to a 6 and see Viterbi change its mind.",
    nouns: dice,
  },
  durbin: {
    title: "The casino in Durbin et al.",
    story: casino,
    tryThis: "Find the loaded stretch that Viterbi misses, then see what the posterior says there.",
    nouns: dice,
  },
  "ice-cream": {
    title: "Eisner's ice cream diary",
    story: diary,
    tryThis: "Run ten iterations of Baum-Welch and see what it learns about days with two ice creams.",
    nouns: iceCreams,
  },
  "ice-cream-313": {
    title: "Three days of ice cream",
    story: diary,
    tryThis: "Work out the second column by hand, then select its cells to check each line.",
    nouns: iceCreams,
  },
  umbrella: {
    title: "The umbrella world",
    story: "A guard underground cannot see the rain, only whether an umbrella comes in.",
    tryThis: "Compare the filtered and posterior chance of rain on day 1: later days change it.",
    nouns: nouns("day", "weather/kinds of weather", "sighting"),
  },
  fever: {
    title: "Healthy or feverish",
    story: "A doctor cannot see a fever, only how the patient feels each day.",
    tryThis: "Add a fourth day that feels cold, and see which earlier days keep their diagnosis.",
    nouns: nouns("day", "condition", "symptom"),
  },
  "splice-site": {
    title: "Finding a splice site",
    story: "DNA passes from exon (E) through a splice site (5) to intron (I); we see only its bases.",
    tryThis: "The best path holds only 46% of the likelihood. Look at where the runner-up cuts.",
    nouns: dna,
  },
  cpg: {
    title: "CpG islands",
    story: "DNA passes in (+) and out (-) of islands rich in CG; we see only its bases.",
    tryThis: "Drop in a FASTA file of your own and look for stretches in the + states.",
    nouns: dna,
  },
  janet: {
    title: "Janet will back the bill",
    story: "Each word has a hidden tag, its part of speech; we see only the words.",
    tryThis: "RB is the best cell for “back”, yet the best path goes through VB. Follow the backpointers.",
    nouns: nouns("word", "tag", "word"),
  },
  "impossible-path": {
    title: "A decoding that cannot happen",
    story: "Every state gives the same symbol, so only the start and the switches matter.",
    tryThis: "Posterior decoding answers P then R. Look up the probability of that transition.",
    nouns: generalNouns,
  },
  earthquakes: {
    title: "Major earthquakes, 1900–2006",
    story: "The Earth has quiet and active spells; we see only each year's count.",
    tryThis: "The rates 10 and 30 are a first guess. Let Baum-Welch move them.",
    nouns: nouns("year", "state", "count"),
  },
  regimes: {
    title: "Market regimes",
    story: "A market switches between hidden regimes; we see only each day's return.",
    tryThis: "Narrow the spread of Turmoil and see which days change regime.",
    nouns: nouns("day", "regime", "return"),
  },
};
