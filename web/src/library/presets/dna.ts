import type { Preset } from "./preset.ts";

export const spliceSite: Preset = {
  model: {
    states: ["E", "5", "I"],
    symbols: ["A", "C", "G", "T"],
    start: [1, 0, 0],
    transitions: [
      [0.9, 0.1, 0],
      [0, 0, 1],
      [0, 0, 0.9],
    ],
    emissions: [
      [0.25, 0.25, 0.25, 0.25],
      [0.05, 0, 0.95, 0],
      [0.4, 0.1, 0.1, 0.4],
    ],
    end: [0, 0, 0.1],
  },
  source: "Eddy (2004), What is a hidden Markov model?, Nature Biotechnology 22",
  obs: "CTTCATGTGAAAGCAGACGTAAGTCA",
  notation: "durbin",
  marked: "G",
};

/**
 * The book prints the two 4 × 4 blocks and no switching probabilities. Here its rows are rescaled
 * to leave an island with probability 0.001 and to enter one with 0.0001, spread evenly.
 */
export const cpg: Preset = {
  model: {
    states: ["A+", "C+", "G+", "T+", "A-", "C-", "G-", "T-"],
    symbols: ["A", "C", "G", "T"],
    start: ["1/8", "1/8", "1/8", "1/8", "1/8", "1/8", "1/8", "1/8"],
    transitions: [
      [0.17982, 0.273726, 0.425574, 0.11988, 0.00025, 0.00025, 0.00025, 0.00025],
      [0.1706583417, 0.3672647353, 0.2734525475, 0.1876243756, 0.00025, 0.00025, 0.00025, 0.00025],
      [0.160839, 0.338661, 0.374625, 0.124875, 0.00025, 0.00025, 0.00025, 0.00025],
      [0.078921, 0.354645, 0.383616, 0.181818, 0.00025, 0.00025, 0.00025, 0.00025],
      [0.000025, 0.000025, 0.000025, 0.000025, 0.29997, 0.2049795, 0.2849715, 0.209979],
      [0.000025, 0.000025, 0.000025, 0.000025, 0.3219678, 0.2979702, 0.0779922, 0.3019698],
      [0.000025, 0.000025, 0.000025, 0.000025, 0.2479752, 0.2459754, 0.2979702, 0.2079792],
      [0.000025, 0.000025, 0.000025, 0.000025, 0.1769823, 0.2389761, 0.2919708, 0.2919708],
    ],
    emissions: [
      [1, 0, 0, 0],
      [0, 1, 0, 0],
      [0, 0, 1, 0],
      [0, 0, 0, 1],
      [1, 0, 0, 0],
      [0, 1, 0, 0],
      [0, 0, 1, 0],
      [0, 0, 0, 1],
    ],
  },
  source:
    "Tables from Durbin, Eddy, Krogh and Mitchison (1998), Biological Sequence Analysis, section 3.1; bases simulated",
  length: 10_000,
  seed: 3,
  notation: "durbin",
  marked: "C",
};
