import type { Preset } from "./preset.ts";

export const iceCream: Preset = {
  model: {
    states: ["C", "H"],
    symbols: ["1", "2", "3"],
    start: [0.5, 0.5],
    transitions: [
      [0.8, 0.1],
      [0.1, 0.8],
    ],
    emissions: [
      [0.7, 0.2, 0.1],
      [0.1, 0.2, 0.7],
    ],
    end: [0.1, 0.1],
  },
  source: "Eisner (2002), An Interactive Spreadsheet for Teaching the Forward-Backward Algorithm",
  obs: "233232322313311121113121112332322",
  notation: "jurafsky",
  marked: "3",
};

export const iceCream313: Preset = {
  model: {
    states: ["Hot", "Cold"],
    symbols: ["1", "2", "3"],
    start: [0.8, 0.2],
    transitions: [
      [0.6, 0.4],
      [0.5, 0.5],
    ],
    emissions: [
      [0.2, 0.4, 0.4],
      [0.5, 0.4, 0.1],
    ],
  },
  source: "Jurafsky and Martin, Speech and Language Processing, the ice cream example",
  obs: "313",
  notation: "jurafsky",
  marked: "3",
};

export const umbrella: Preset = {
  model: {
    states: ["rain", "dry"],
    symbols: ["umbrella", "none"],
    start: [0.5, 0.5],
    transitions: [
      [0.7, 0.3],
      [0.3, 0.7],
    ],
    emissions: [
      [0.9, 0.1],
      [0.2, 0.8],
    ],
  },
  source: "Russell and Norvig, Artificial Intelligence: A Modern Approach, the umbrella world",
  obs: "umbrella umbrella none umbrella umbrella",
  notation: "rabiner",
  marked: "umbrella",
};

export const fever: Preset = {
  model: {
    states: ["Healthy", "Fever"],
    symbols: ["normal", "cold", "dizzy"],
    start: [0.6, 0.4],
    transitions: [
      [0.7, 0.3],
      [0.4, 0.6],
    ],
    emissions: [
      [0.5, 0.4, 0.1],
      [0.1, 0.3, 0.6],
    ],
  },
  source: "Wikipedia, Viterbi algorithm",
  obs: "normal cold dizzy",
  notation: "rabiner",
  marked: "dizzy",
};

/** The tables are excerpts, so no row sums to 1. */
export const janet: Preset = {
  model: {
    states: ["NNP", "MD", "VB", "JJ", "NN", "RB", "DT"],
    symbols: ["Janet", "will", "back", "the", "bill"],
    start: [0.2767, 0.0006, 0.0031, 0.0453, 0.0449, 0.051, 0.2026],
    transitions: [
      [0.3777, 0.011, 0.0009, 0.0084, 0.0584, 0.009, 0.0025],
      [0.0008, 0.0002, 0.7968, 0.0005, 0.0008, 0.1698, 0.0041],
      [0.0322, 0.0005, 0.005, 0.0837, 0.0615, 0.0514, 0.2231],
      [0.0366, 0.0004, 0.0001, 0.0733, 0.4509, 0.0036, 0.0036],
      [0.0096, 0.0176, 0.0014, 0.0086, 0.1216, 0.0177, 0.0068],
      [0.0068, 0.0102, 0.1011, 0.1012, 0.012, 0.0728, 0.0479],
      [0.1147, 0.0021, 0.0002, 0.2157, 0.4744, 0.0102, 0.0017],
    ],
    emissions: [
      [0.000032, 0, 0, 0.000048, 0],
      [0, 0.308431, 0, 0, 0],
      [0, 0.000028, 0.000672, 0, 0.000028],
      [0, 0, 0.00034, 0, 0],
      [0, 0.0002, 0.000223, 0, 0.002337],
      [0, 0, 0.010446, 0, 0],
      [0, 0, 0, 0.506099, 0],
    ],
    asTyped: true,
  },
  source: "Jurafsky and Martin, Speech and Language Processing, the HMM tagging example",
  obs: "Janet will back the bill",
  truth: "NNP MD VB DT NN",
  notation: "jurafsky",
};

export const impossiblePath: Preset = {
  model: {
    states: ["P", "Q", "R"],
    symbols: ["x"],
    start: [0.4, 0.3, 0.3],
    transitions: [
      [1, 0, 0],
      [0, 0, 1],
      [0, 0, 1],
    ],
    emissions: [[1], [1], [1]],
  },
  source: "A constructed example",
  obs: "x x",
  notation: "rabiner",
};
