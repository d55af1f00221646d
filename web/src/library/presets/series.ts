import type { Preset } from "./preset.ts";

/** The model is the book's starting point for Baum-Welch. */
export const earthquakes: Preset = {
  model: {
    states: ["1", "2"],
    start: [0.5, 0.5],
    transitions: [
      [0.9, 0.1],
      [0.1, 0.9],
    ],
    emissions: { family: "poisson", rates: [10, 30] },
  },
  source: "Zucchini and MacDonald, Hidden Markov Models for Time Series, table 4.1; USGS counts, 1900-2006",
  obs:
    "13 14 8 10 16 26 32 27 18 32 36 24 22 23 22 18 25 21 21 14 8 11 14 23 18 17 19" +
    " 20 22 19 13 26 13 14 22 24 21 22 26 21 23 24 27 41 31 27 35 26 28 36 39 21 17" +
    " 22 17 19 15 34 10 15 22 18 15 20 15 22 19 16 30 27 29 23 20 16 21 21 25 16 18" +
    " 15 18 14 10 15 8 15 6 11 8 7 18 16 13 12 13 20 15 16 12 18 15 16 13 15 16 11 " +
    "11",
  labels: Array.from({ length: 107 }, (_, year) => String(1900 + year)),
  notation: "zucchini",
};

export const regimes: Preset = {
  model: {
    states: ["Calm", "Rally", "Turmoil"],
    start: [0.6, 0.3, 0.1],
    transitions: [
      [0.96, 0.025, 0.015],
      [0.04, 0.94, 0.02],
      [0.05, 0.03, 0.92],
    ],
    emissions: { family: "gaussian", means: [0, 1.5, -1], sds: [0.6, 0.8, 2.5] },
  },
  source: "Simulated daily returns, in percent, of an imaginary market",
  length: 400,
  seed: 1,
  notation: "zucchini",
};
