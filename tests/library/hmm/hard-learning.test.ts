import { expect, test } from "vitest";
import { createHmm } from "../../../web/src/library/index.ts";
import { casino, D, expectNear, gaussian, identity, refusal, U, W } from "./support.ts";

const fit = async (model, sequences, options) => (await createHmm(model)).fit(sequences, options);

test("one iteration is exactly one update, and the last value belongs to the returned model", async () => {
  const { model, logLikelihoods, converged } = await fit(W, ["aabab"], { iterations: 1 });
  expectNear(logLikelihoods, [-3.682965, -3.059038], 1e-6);
  expectNear((await createHmm(model)).logLikelihood("aabab"), logLikelihoods[1], 1e-12);
  expect(converged).toBe(false);
});

test("a state that is never left keeps its row", async () => {
  expectNear((await fit(D, ["aaab"])).model.transitions, [[2 / 3, 1 / 3], W.transitions[1]], 1e-12);
});

test("a state that is never visited keeps its rows and is reported", async () => {
  const { model, unusedStates, notices } = await fit(D, ["aaa"]);
  expect([model.transitions[1], model.emissions[1]]).toEqual([D.transitions[1], D.emissions[1]]);
  expect(unusedStates).toEqual(["Y"]);
  expect(notices).toMatchObject([{ code: "unused-state", row: 1 }]);
});

test("identical states stay identical", async () => {
  const { model, converged } = await fit(U, ["aaab"]);
  expectNear(model.emissions, [0.75, 0.25, 0.75, 0.25], 1e-12);
  expect(converged).toBe(true);
});

test.each([0, 1])("a zero stays a zero, with pseudocount %i", async (pseudocount) => {
  const { model } = await fit(
    {
      ...W,
      transitions: [
        [0.7, 0.3],
        [0, 1],
      ],
    },
    ["aababb"],
    { pseudocount },
  );
  expect(model.transitions[1]).toEqual([0, 1]);
});

test("an impossible or unreadable training sequence is named, and the model is untouched", async () => {
  const hmm = await createHmm({ ...D, transitions: identity });
  const error = await refusal(() => hmm.fit(["aa", "bba"]));
  expect(error).toMatchObject({ code: "impossible-sequence", sequence: 2, position: 3 });
  expect(error.message).toMatch(/Sequence 2 .* position 3/);
  for (const bad of ["ac", Int32Array.of(0, 2)]) {
    expect(await refusal(() => hmm.fit(["aa", bad]))).toMatchObject({
      code: "unknown-symbol",
      sequence: 2,
      position: 2,
    });
  }
  expect(await refusal(() => hmm.fit(["aa", ""]))).toMatchObject({ code: "empty-sequence", sequence: 2 });
  expect(hmm.model).toEqual({ ...D, transitions: identity });
});

test("with pseudocounts, a falling likelihood does not stop the run", async () => {
  const sharp = (await fit(W, ["aaaabbbb"])).model;
  const soften = (row) => row.map((p) => 0.98 * p + 0.01);
  const start = {
    ...W,
    start: soften(sharp.start),
    transitions: sharp.transitions.map(soften),
    emissions: sharp.emissions.map(soften),
  };
  const { logLikelihoods, converged } = await fit(start, ["aaaabbbb"], { pseudocount: 1, iterations: 1000 });
  expect(logLikelihoods[1]).toBeLessThan(logLikelihoods[0]);
  expect(logLikelihoods.length).toBeGreaterThan(3);
  expect(converged).toBe(true);
});

test("a Gaussian state cannot collapse onto one value", async () => {
  const values = [5, 5, 5, 5, 1.2, 2.9, 0.4];
  const sds = [];
  for (const unit of [1, 1e-6]) {
    const { model, notices } = await fit(gaussian([5 * unit, unit], [unit, unit]), [
      values.map((x) => x * unit),
    ]);
    expect(notices).toMatchObject([{ code: "variance-floor" }]);
    sds.push(model.emissions.sds[0] / unit);
  }
  expect(sds[0]).toBeGreaterThan(0);
  expectNear(sds[1] / sds[0], 1, 1e-9);
});

test("a model taken as typed may lose likelihood in its first update, and goes on", async () => {
  const { logLikelihoods } = await fit(
    {
      ...W,
      transitions: [
        [1, 0.9],
        [0.8, 1],
      ],
      asTyped: true,
    },
    ["aababbbaaab"],
  );
  expect(logLikelihoods[1]).toBeLessThan(logLikelihoods[0]);
  expect(logLikelihoods.length).toBeGreaterThan(2);
});

test("tolerance 0 runs every iteration", async () => {
  expect((await fit(U, ["aaab"], { iterations: 7, tolerance: 0 })).logLikelihoods).toHaveLength(8);
});

test.each(["start", "transitions", "emissions"])("fixing %s leaves it alone, and only it", async (table) => {
  const { model } = await fit(W, ["aababbb"], { fixed: [table] });
  const kept = Object.keys(W).filter((key) => JSON.stringify(model[key]) === JSON.stringify(W[key]));
  expect(kept).toEqual(["states", "symbols", table]);
});

test("one sequence needs no list, and a list of single symbols is pointed out", async () => {
  const expected = await fit(casino, ["1663"]);
  for (const obs of ["1663", [1, 6, 6, 3], Uint8Array.of(0, 5, 5, 2)])
    expect(await fit(casino, obs)).toEqual(expected);
  expect((await fit(W, ["a", "b", "a"])).notices).toMatchObject([{ code: "single-steps" }]);
});

test("counting from known states", async () => {
  const hmm = await createHmm(W);
  const { model } = hmm.fitKnownStates(["aabb", "ab"], ["XXXY", ["Y", "Y"]]);
  expectNear(
    [model.start, model.transitions, model.emissions],
    [1 / 2, 1 / 2, 2 / 3, 1 / 3, 0, 1, 2 / 3, 1 / 3, 1 / 3, 2 / 3],
    1e-15,
  );
  expectNear(hmm.fitKnownStates("aa", "XX", { pseudocount: 1 }).model.emissions[0], [3 / 4, 1 / 4], 1e-15);
  expect(await refusal(() => hmm.fitKnownStates(["aa", "ab"], ["XX", "X"]))).toMatchObject({
    code: "path-length",
    sequence: 2,
  });
});

test("100,000 rolls give back the dice", async () => {
  const { observations } = (await createHmm(casino)).simulate({ length: 100_000, seed: 3 });
  const guess = {
    ...casino,
    transitions: [
      [0.9, 0.1],
      [0.1, 0.9],
    ],
    emissions: [casino.emissions[0], [0.16, 0.16, 0.16, 0.16, 0.16, 0.2]],
  };
  const { model } = await fit(guess, [observations], { iterations: 500, tolerance: 1e-3 });
  expectNear(
    [model.transitions, model.emissions],
    [casino.transitions, Array(6).fill(1 / 6), casino.emissions[1]],
    0.025,
  );
});
