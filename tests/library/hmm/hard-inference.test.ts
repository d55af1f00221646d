// Small inputs on which HMM tools tend to go wrong.
import { expect, test } from "vitest";
import { createHmm, presets } from "../../../web/src/library/index.ts";
import { casino, D, expectNear, gaussian, identity, named, refusal, U, W } from "./support.ts";

test("a long run does not underflow", async () => {
  const hmm = await createHmm(W);
  const obs = "b".repeat(2000);
  const { path, logProbability } = hmm.viterbi(obs);
  expectNear([hmm.logLikelihood(obs), logProbability], [-1377.781699, -1468.343815], 1e-6);
  expect(named(hmm, path)).toBe("Y".repeat(2000));
});

test("a state that falls out of a double's range comes back", async () => {
  const hmm = await createHmm({ ...casino, transitions: identity });
  const obs = "1".repeat(2000) + "6".repeat(2000);
  const { logLikelihood, probabilities, path } = hmm.posterior(obs);
  expectNear([logLikelihood, hmm.logLikelihood(obs)], [-5992.157694, -5992.157694], 1e-6);
  expectNear(probabilities, Array(4000).fill([0, 1]), 1e-9);
  expect(new Set([...path, ...hmm.viterbi(obs).path])).toEqual(new Set([1]));
  expectNear(hmm.fit([obs], { iterations: 1 }).model.start, [0, 1], 1e-9);
});

test("an impossible sequence has likelihood 0, and elsewhere names its position and why", async () => {
  const hmm = await createHmm({ ...D, transitions: identity });
  expect(hmm.logLikelihood("ab")).toBe(Number.NEGATIVE_INFINITY);
  for (const call of ["forward", "posterior", "viterbi", "bestPaths", "samplePaths"]) {
    const error = await refusal(() => hmm[call]("ab"));
    expect(error).toMatchObject({ code: "impossible-sequence", position: 2 });
    expect(error.message).toMatch(/position 2: “b” is emitted only by “Y”, which cannot be reached/);
  }
});

test.each([
  [
    {
      ...W,
      emissions: [
        [1, 0],
        [1, 0],
      ],
    },
    "aab",
    3,
    "no state emits “b”",
  ],
  [{ ...D, start: [1, 0] }, "b", 1, "cannot start"],
  [presets["splice-site"].model, "CTTC", 4, "able to end"],
  [
    {
      ...W,
      transitions: [
        [0, 0],
        [0, 0],
      ],
      end: [1, 1],
    },
    "a?",
    2,
    "no state that it can be in has a transition",
  ],
  [
    { states: ["A"], start: [1], transitions: [[1]], emissions: { family: "poisson", rates: [0] } },
    "0 3",
    2,
    "no state emits “3”",
  ],
])("the cause of impossibility is told apart (%#)", async (model, obs, position, cause) => {
  const error = await refusal(async () => (await createHmm(model)).viterbi(obs));
  expect(error.position).toBe(position);
  expect(error.message).toContain(cause);
});

test("a zero stays a zero", async () => {
  const hmm = await createHmm({ ...W, start: [1, 0] });
  expectNear(Math.exp(hmm.logLikelihood("b")), 0.1, 1e-15);
  expect(named(hmm, hmm.viterbi("b").path)).toBe("X");
  expect([...hmm.posterior("b").probabilities]).toEqual([1, 0]);
});

test("posterior decoding may take a step that no path can", async () => {
  const { model, obs } = presets["impossible-path"];
  const hmm = await createHmm(model);
  const best = hmm.viterbi(obs);
  const { path } = hmm.posterior(obs);
  expect([named(hmm, best.path), named(hmm, path)]).toEqual(["PP", "PR"]);
  expectNear(Math.exp(best.logProbability), 0.4, 1e-15);
  expect(hmm.jointProbability(obs, path).logProbability).toBe(Number.NEGATIVE_INFINITY);
});

test("one observation, and one state", async () => {
  const { logLikelihood, probabilities } = (await createHmm(W)).posterior("a");
  expectNear([Math.exp(logLikelihood), probabilities[0]], [0.62, 0.870968], 1e-6);
  const single = await createHmm({
    ...W,
    states: ["X"],
    start: [1],
    transitions: [[1]],
    emissions: [[0.9, 0.1]],
  });
  expectNear(single.viterbi("aab").logProbability, Math.log(0.081), 1e-12);
  expectNear(single.posterior("aab").probabilities, [1, 1, 1], 1e-15);
  expectNear(single.fit(["aab"]).model.emissions, [2 / 3, 1 / 3], 1e-12);
});

test("the lowest state wins every tie", async () => {
  const hmm = await createHmm(U);
  expect([named(hmm, hmm.viterbi("aba").path), named(hmm, hmm.posterior("aba").path)]).toEqual([
    "XXX",
    "XXX",
  ]);
  const probabilities = hmm
    .bestPaths("aba", { count: 9 })
    .map(({ logProbability }) => Math.exp(logProbability));
  expectNear(probabilities, Array(8).fill(1 / 64), 1e-15);
});

test.each([
  ["a ? b"],
  [["a", null, "b"]],
  [["a", Number.NaN, "b"]],
  [Int32Array.of(0, -1, 1)],
  [Int8Array.of(0, -1, 1)],
])("a missing observation contributes 1 and keeps its step: %s", async (obs) => {
  const { logLikelihood, path } = (await createHmm(W)).posterior(obs);
  expectNear(Math.exp(logLikelihood), 0.2363, 1e-12);
  expect(path).toHaveLength(3);
});

test("two sequences are not joined", async () => {
  const { logLikelihoods } = (await createHmm(W)).fit(["aa", "bb"], { iterations: 0 });
  expectNear(logLikelihoods.map(Math.exp), [0.076035], 1e-12);
});

// The log-likelihood is the sum over the eight paths, taken to 50 digits.
test("an outlier whose every density underflows", async () => {
  const { logLikelihood, probabilities } = (await createHmm(gaussian([0, 1], [1, 1]))).posterior([
    0.1, 60, 0.9,
  ]);
  expectNear(
    [logLikelihood, probabilities[1], probabilities[3], probabilities[5]],
    [-1744.345475, 0.857811, 1, 0.930683],
    1e-6,
  );
});

test("a density may exceed 1", async () => {
  expectNear((await createHmm(gaussian([0], [0.01], 1))).logLikelihood([0]), 3.686232, 1e-6);
});

test("the Bayes factor beyond a double, and against impossible data", async () => {
  const [w, u, d] = await Promise.all([W, U, { ...D, transitions: identity }].map(createHmm));
  const { logFactor, factor } = w.bayesFactor("a".repeat(20_000), d);
  expectNear(logFactor, w.logLikelihood("a".repeat(20_000)) - Math.log(0.6), 1e-8);
  expectNear(Math.log10(factor.mantissa) + factor.exponent, logFactor / Math.LN10, 1e-8);
  expect(factor.exponent).toBeLessThan(-3000);
  expect(u.bayesFactor("ab", d)).toMatchObject({ logFactor: Number.POSITIVE_INFINITY, probability: 1 });
  expect(d.bayesFactor("ab", u)).toMatchObject({ logFactor: Number.NEGATIVE_INFINITY, probability: 0 });
  expect(d.bayesFactor("ab", d.model)).toMatchObject({ logFactor: Number.NaN, strength: "undefined" });
});

test("a rival may list its symbols in another order, but not be of another kind", async () => {
  const w = await createHmm(W);
  const reversed = await createHmm({
    ...W,
    symbols: ["b", "a"],
    emissions: W.emissions.map((row) => row.toReversed()),
  });
  const { logFactor, probability } = w.bayesFactor(w.encode("aa?ab"), reversed, { priorOdds: 3 });
  expectNear([logFactor, probability], [0, 0.75], 1e-12);
  const measuring = await createHmm(gaussian([0, 1], [1, 1]));
  expect((await refusal(() => w.bayesFactor("ab", measuring))).code).toBe("invalid-rival");
});
