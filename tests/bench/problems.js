// Models drawn from a seed, with observations simulated from them.
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { createHmm, limits } from "../../dist/library/index.js";

export const FAMILIES = ["categorical", "poisson", "gaussian"];
export const SHORT = 300;
const SYMBOLS = 6;

export const longest = (states) => Math.min(1_000_000, Math.floor(limits.cells / states));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function normalised(weights) {
  const sum = weights.reduce((a, b) => a + b);
  return weights.map((weight) => weight / sum);
}

/** Each gives the weight of the step from i to j. */
const structures = {
  dense: ({ i, j, states, draw }) => draw() + (i === j ? states : 0),
  /** Three successors: itself and the next two. */
  ring: ({ i, j, states, draw }) => ((j - i + states) % states < 3 ? draw() : 0),
  /** Visits each state once, so every state left behind falls out of a double's range. */
  "left-to-right": ({ i, j, states, length }) => (j === i ? 1 : j === i + 1 ? (2 * states) / length : 0),
  /** Never switches, like the casino with both switch probabilities 0. */
  stuck: ({ i, j }) => Number(i === j),
};

function drawEmissions(family, states, draw) {
  if (family === "poisson") return { emissions: { family, rates: times(states, () => 30 * draw()) } };
  if (family === "gaussian") {
    const means = times(states, () => 6 * draw() - 3);
    return { emissions: { family, means, sds: times(states, () => 0.5 + draw()) } };
  }
  return {
    symbols: times(SYMBOLS, (symbol) => String(symbol + 1)),
    emissions: times(states, () => normalised(times(SYMBOLS, draw))),
  };
}

export async function drawProblem({ states, length, family = "categorical", structure = "dense", seed }) {
  const generator = xoroshiro128plus(seed);
  // The generator's first outputs are alike for small seeds.
  generator.jump();
  const draw = () => 0.05 + uniformFloat64(generator);
  const weight = (i, j) => structures[structure]({ i, j, states, length, draw });
  // The wide models are drawn in their first state, whose row the contenders compare after an update.
  const startWeights = { "left-to-right": (state) => Number(state === 0), stuck: (state) => 1e-9 ** state };
  const model = {
    states: times(states, (state) => `s${state}`),
    start: normalised(times(states, startWeights[structure] ?? draw)),
    transitions: times(states, (i) => normalised(times(states, (j) => weight(i, j)))),
    ...drawEmissions(family, states, draw),
  };
  const hmm = await createHmm(model);
  const { observations, states: truth } = hmm.simulate({ length, seed });
  return { states, length, family, structure, model, hmm, observations, truth };
}

/** For the other processes, as doubles: family, N, M, T, start, transitions, emissions, observations. */
export function toBytes({ family, states, length, model, observations }) {
  const { rates = [], means = [], sds = [] } = model.emissions;
  const emissions = family === "categorical" ? model.emissions.flat() : [...rates, ...means, ...sds];
  const head = [FAMILIES.indexOf(family), states, SYMBOLS, length].concat(
    model.start,
    model.transitions.flat(),
    emissions,
  );
  const numbers = new Float64Array(head.length + length);
  numbers.set(head);
  numbers.set(observations, head.length);
  return numbers;
}
