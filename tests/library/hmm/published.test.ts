// Printed figures of each preset's source, each to one unit in its last digit.
import { describe, expect, test } from "vitest";
import { Analysis, SharedSequence } from "../../../web/src/library/analysis.ts";
import { checkModel } from "../../../web/src/library/check-model.ts";
import { createHmm, presets } from "../../../web/src/library/index.ts";
import { expectNear, identity, named, openPreset } from "./support.ts";

async function trellis(name, layer) {
  const { hmm, obs } = await openPreset(name);
  const sequence = new SharedSequence(hmm.encode(obs));
  const analysis = new Analysis(checkModel(hmm.model), sequence);
  const { mantissas, exponents } = analysis.window(0, Number.POSITIVE_INFINITY, layer).cells;
  analysis.dispose();
  sequence.dispose();
  return mantissas.map((mantissa, cell) => mantissa * 10 ** exponents[cell]);
}

// Computed to 60 digits from the published models: ln P(O), ln P* and the first state's posterior at position 1.
test.each([
  ["casino-163", -5.315783835898525, -6.171012177019211, 0.48384057288231413],
  ["durbin", -516.9277122793858, -539.494002645772, 0.8103607313619611],
  ["splice-site", -40.447426158433316, -41.21967768602254, 1],
  ["ice-cream", -41.5378178210752, -43.737695100506215, 0.1290578650454785],
  ["janet", -33.30148658797202, -33.83886677615418, 1],
  ["umbrella", -3.3725020443321747, -4.459028291034797, 0.8673388895754848],
  ["fever", -3.316488653735201, -4.19173690823075, 0.87651598676957],
  ["earthquakes", -413.2754196229135, -417.1855167344598, 0.9996314539377649],
])("%s agrees with high-precision arithmetic", async (name, logLikelihood, best, first) => {
  const { hmm, obs } = await openPreset(name);
  const posterior = hmm.posterior(obs);
  for (const found of [hmm.logLikelihood(obs), hmm.forward(obs).logLikelihood, posterior.logLikelihood]) {
    expectNear(found, logLikelihood, 1e-10);
  }
  expectNear(hmm.viterbi(obs).logProbability, best, 1e-10);
  expectNear(posterior.probabilities[0], first, 1e-12);
});

describe("the dishonest casino", () => {
  test("rolls 1, 6, 3", async () => {
    const { hmm, obs } = await openPreset("casino-163");
    const joint = (path) => Math.exp(hmm.jointProbability(obs, path).logProbability);
    expectNear(
      [joint("FFF"), joint("LLL"), Math.exp(hmm.logLikelihood(obs))],
      [0.002089, 0.002025, 0.004913],
      1e-6,
    );
    expect(hmm.bestPaths(obs, { count: 20 })).toHaveLength(8);
    const { filtered } = hmm.forward(obs);
    expectNear([filtered[3], filtered[5], hmm.posterior(obs).probabilities[3]], [0.637, 0.465, 0.534], 1e-3);
    expect(named(hmm, hmm.viterbi(obs).path, " ")).toBe("Fair Fair Fair");
    const alpha = await trellis("casino-163", "alpha");
    expectNear(alpha.subarray(0, 4), [0.0833, 0.05, 0.014, 0.0246], 1e-4);
    expectNear(alpha[5], 0.002283, 1e-6);
    expectNear((await trellis("casino-163", "delta")).subarray(2, 4), [0.0132, 0.0225], 1e-4);
    expectNear((await trellis("casino-163", "beta")).subarray(2, 4), [0.1633, 0.1067], 1e-4);
  });

  test("the default 300 rolls give odds of about 2,600 : 1 against the fair die", async () => {
    const { hmm, obs } = await openPreset("casino");
    const fair = await createHmm({ ...hmm.model, start: [1, 0], transitions: identity });
    expectNear(fair.logLikelihood(obs) / Math.LN10, -233.45, 0.005);
    expectNear(hmm.bayesFactor(obs, fair).log10Factor, 3.41, 0.005);
  });

  test("Durbin et al. (1998), figure 3.5: the Viterbi line", async () => {
    const { hmm, obs } = await openPreset("durbin");
    const runs = [48, 18, 12, 34, 67, 13, 78, 19, 11];
    expect([...hmm.viterbi(obs).path]).toEqual(runs.flatMap((length, run) => Array(length).fill(run % 2)));
  });
});

test("Eddy (2004): the splice site", async () => {
  const { hmm, obs } = await openPreset("splice-site");
  const { path, logProbability } = hmm.viterbi(obs);
  expect(named(hmm, path)).toBe("EEEEEEEEEEEEEEEEEE5IIIIIII");
  expectNear(logProbability, -41.21968, 1e-5);
  expectNear(Math.exp(hmm.logLikelihood(obs)), 2.71585e-18, 1e-23);
  const { probabilities } = hmm.posterior(obs);
  expectNear([probabilities[18 * 3 + 1], probabilities[22 * 3 + 1]], [0.46, 0.28], 0.005);
  const paths = hmm.bestPaths(obs, { count: 100 });
  expect(paths).toHaveLength(14);
  expectNear([paths[0].share, paths[1].share], [0.46, 0.28], 0.005);
});

describe("Eisner (2002): ice cream", () => {
  const { model, obs } = presets["ice-cream"];
  const trained = async (start, iterations) =>
    (await createHmm({ ...model, start })).fit([obs], { iterations, tolerance: 0 }).model;

  test("the likelihood, and the chance that days 1 and 2 were hot", async () => {
    const hmm = await createHmm(model);
    const hot = (days) => [1, 3].map((cell) => hmm.posterior(days).probabilities[cell]);
    expectNear(Math.exp(hmm.logLikelihood(obs)), 9.12e-19, 1e-21);
    expectNear(hot(obs), [0.871, 0.977], 1e-3);
    expectNear(hot(`1${obs.slice(1)}`), [0.491, 0.918], 1e-3);
  });

  test("after one iteration", async () => {
    const { start, transitions } = await trained([0.3, 0.7], 1);
    expectNear([start, transitions], [0.0597, 0.9403, 0.8797, 0.1049, 0.0921, 0.8658], 1e-4);
    const { emissions, end } = await trained([0.5, 0.5], 1);
    expectNear([emissions, end], [0.6765, 0.2188, 0.1047, 0.0584, 0.4251, 0.5165, 0.0153, 0.0423], 1e-4);
  });

  test("after ten iterations", async () => {
    const { start, transitions, emissions, end } = await trained([0.3, 0.7], 10);
    expectNear([start, transitions, end], [0, 1, 0.9337, 0.0663, 0.0718, 0.865, 0, 0.0632], 1e-4);
    expectNear(emissions, [0.6407, 0.1481, 0.2112, 0.00015, 0.5341, 0.4657], 1e-4);
    expectNear(emissions[1][0], 0.00015, 1e-5);
  });
});

test("Jurafsky and Martin: the best path avoids the best cell of column 3", async () => {
  const { hmm, obs } = await openPreset("janet");
  expect(named(hmm, hmm.viterbi(obs).path, " ")).toBe("NNP MD VB DT NN");
  const column = (await trellis("janet", "delta")).subarray(14, 21);
  expect(hmm.model.states[column.indexOf(Math.max(...column))]).toBe("RB");
});

test("Russell and Norvig: the umbrella world", async () => {
  const { hmm, obs } = await openPreset("umbrella");
  const withDry = (rain) => rain.map((probability) => [probability, 1 - probability]);
  expectNear(hmm.forward(obs).filtered, withDry([0.8182, 0.8834, 0.1907, 0.7308, 0.8673]), 1e-4);
  expectNear(hmm.posterior(obs).probabilities, withDry([0.8673, 0.8204, 0.3075, 0.8204, 0.8673]), 1e-4);
  expectNear(
    await trellis("umbrella", "beta"),
    [0.0661, 0.0455, 0.0906, 0.1503, 0.4593, 0.2437, 0.69, 0.41, 1, 1],
    1e-4,
  );
  const { path } = hmm.viterbi(obs);
  expect(named(hmm, path, " ")).toBe("rain rain dry rain rain");
  const delta = await trellis("umbrella", "delta");
  const messages = Array.from(path, (state, t) => delta[2 * t + state] / 0.55);
  expectNear(messages, [0.8182, 0.5155, 0.1237, 0.0334, 0.021], 1e-4);
});

test("Wikipedia: healthy or fever", async () => {
  const { hmm, obs } = await openPreset("fever");
  expect(named(hmm, hmm.viterbi(obs).path, " ")).toBe("Healthy Healthy Fever");
  expectNear(await trellis("fever", "delta"), [0.3, 0.04, 0.084, 0.027, 0.00588, 0.01512], 1e-12);
});

describe("Zucchini and MacDonald, table 4.1: earthquakes", () => {
  test.each([
    [0, [0.1, 0.1, 0.5], [10, 30], 413.27542],
    [1, [0.138816, 0.11622, 0.99963], [13.742, 24.169], 343.76023],
    [2, [0.11551, 0.10079, 1], [14.09, 24.061], 343.13618],
    [30, [0.071653, 0.11895, 1], [15.419, 26.014], 341.87871],
    [50, [0.071626, 0.11903, 1], [15.421, 26.018], 341.8787],
  ])("after %i iterations", async (iterations, probabilities, rates, minusLogLikelihood) => {
    const { hmm, obs } = await openPreset("earthquakes");
    const { model, logLikelihoods } = hmm.fit([obs], { iterations, tolerance: 0 });
    expectNear([model.transitions[0][1], model.transitions[1][0], model.start[0]], probabilities, 1e-5);
    expectNear(model.emissions.rates, rates, 1e-3);
    expectNear(logLikelihoods[iterations], -minusLogLikelihood, 1e-5);
  });

  test("the stationary model", async () => {
    const hmm = await createHmm({
      states: ["1", "2"],
      start: [0.66082, 0.33918],
      transitions: [
        [0.934039, 0.065961],
        [0.12851, 0.87149],
      ],
      emissions: { family: "poisson", rates: [15.472, 26.125] },
    });
    expectNear(hmm.logLikelihood(presets.earthquakes.obs), -342.31827, 1e-5);
  });
});

test("Durbin et al. (1998), section 3.1: the cpg preset holds the book's two tables", () => {
  const { transitions } = presets.cpg.model;
  const block = (first, stay) =>
    transitions.slice(first, first + 4).map((row) => row.slice(first, first + 4).map((p) => p / stay));
  expectNear(
    block(0, 0.999),
    [
      [0.18, 0.274, 0.426, 0.12],
      [0.171, 0.368, 0.274, 0.188],
      [0.161, 0.339, 0.375, 0.125],
      [0.079, 0.355, 0.384, 0.182],
    ],
    4e-4,
  );
  expectNear(
    block(4, 0.9999),
    [
      [0.3, 0.205, 0.285, 0.21],
      [0.322, 0.298, 0.078, 0.302],
      [0.248, 0.246, 0.298, 0.208],
      [0.177, 0.239, 0.292, 0.292],
    ],
    1e-9,
  );
});
