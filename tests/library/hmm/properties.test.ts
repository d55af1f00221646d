import fc from "fast-check";
import { expect, test } from "vitest";
import { createHmm } from "../../../web/src/library/index.ts";
import { enumerate, enumeratedUpdate, plainInference } from "./reference.ts";
import { expectNear, openPreset, refusal } from "./support.ts";

const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const symbols = ["a", "b", "c"];

/** Few distinct weights, so that zeros and ties are common. */
const distribution = (size, weight = fc.constantFrom(1, 0, 2, 5)) =>
  exactly(size, weight)
    .filter((weights) => weights.some(Boolean))
    .map((weights) => weights.map((value) => value / weights.reduce((a, b) => a + b)));

const quarters = (min, max) => fc.integer({ min: 4 * min, max: 4 * max }).map((value) => value / 4);

const emitters = (n) =>
  fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({ symbols: fc.constant(symbols), emissions: exactly(n, distribution(3)) }),
    },
    fc.record({
      emissions: fc.record({ family: fc.constant("poisson"), rates: exactly(n, quarters(0, 9)) }),
    }),
    fc.record({
      emissions: fc.record({
        family: fc.constant("gaussian"),
        means: exactly(n, quarters(-2, 2)),
        sds: exactly(n, quarters(0.75, 3)),
      }),
    }),
  );

const models = (states, { ends = fc.boolean(), weight = undefined } = {}) =>
  fc.tuple(states, ends).chain(([n, hasEnd]) =>
    fc
      .tuple(distribution(n), exactly(n, distribution(n + hasEnd, weight)), emitters(n))
      .map(([start, rows, emitter]) => ({
        states: start.map((_, state) => `s${state}`),
        start,
        transitions: rows.map((row) => row.slice(0, n)),
        ...(hasEnd && { end: rows.map((row) => row[n]) }),
        ...emitter,
      })),
  );

const smallCases = models(fc.integer({ min: 1, max: 4 })).chain((model) => {
  const observed = model.symbols ? fc.constantFrom(...symbols) : fc.nat(5);
  return fc.tuple(
    fc.constant(model),
    fc.array(fc.option(observed, { freq: 6 }), { minLength: 1, maxLength: 5 }),
  );
});

const forAll = (cases, numRuns, check) => fc.assert(fc.asyncProperty(cases, check), { seed: 20, numRuns });

/** Runs `check` on the small cases that are possible. */
const forPossible = (numRuns, check) =>
  forAll(smallCases, numRuns, async ([model, obs]) => {
    const listed = enumerate(model, obs);
    fc.pre(!listed.impossibleAt);
    await check(await createHmm(model), obs, listed);
  });

const firstBest = (values) => values.findIndex((value) => value >= Math.max(...values) * (1 - 1e-12));

test("inference agrees with enumerating every path", () =>
  forPossible(500, (hmm, obs, { paths, likelihood, filtered, posterior }) => {
    expectNear(hmm.logLikelihood(obs), Math.log(likelihood), 1e-11);
    expectNear(hmm.forward(obs).filtered, filtered, 1e-12);
    const smoothed = hmm.posterior(obs);
    expectNear(smoothed.probabilities, posterior, 1e-12);
    expect([...smoothed.path]).toEqual(posterior.map(firstBest));

    // The lowest state at the last step, then at each backpointer: the first tied path when read backwards.
    const tied = paths.filter(({ probability }) => probability >= paths[0].probability * (1 - 1e-12));
    const [winner] = tied.map(({ path }) => path.toReversed().join("")).sort();
    const { path, logProbability } = hmm.viterbi(obs);
    expect(path.toReversed().join("")).toBe(winner);
    expectNear(logProbability, Math.log(paths[0].probability), 1e-11);
  }));

test("an impossible sequence fails where the last path dies", () =>
  forAll(smallCases, 100, async ([model, obs]) => {
    const { impossibleAt } = enumerate(model, obs);
    fc.pre(Boolean(impossibleAt));
    const hmm = await createHmm(model);
    expect(hmm.logLikelihood(obs)).toBe(Number.NEGATIVE_INFINITY);
    for (const call of ["forward", "posterior", "viterbi"]) {
      expect(await refusal(() => hmm[call](obs))).toMatchObject({
        code: "impossible-sequence",
        position: impossibleAt,
      });
    }
  }));

test("the best paths are the top of the enumeration", () =>
  forPossible(200, (hmm, obs, { paths, likelihood }) => {
    const best = hmm.bestPaths(obs, { count: 7 });
    expectNear(
      best.map(({ share }) => share),
      paths.slice(0, 7).map(({ probability }) => probability / likelihood),
      1e-12,
    );
    expect(new Set(best.map(({ path }) => path.join())).size).toBe(best.length);
    for (const { path, logProbability } of best) {
      const { probability } = paths.find((listed) => listed.path.join() === path.join());
      expectNear(
        [logProbability, hmm.jointProbability(obs, path).logProbability],
        Array(2).fill(Math.log(probability)),
        1e-11,
      );
    }
  }));

test("one update gives the counts expected over the enumeration", () =>
  forPossible(200, (hmm, obs) => {
    const { start, transitions, end } = hmm.fit([obs], { iterations: 1 }).model;
    const expected = enumeratedUpdate(hmm.model, obs);
    expectNear(start, expected.start, 1e-11);
    expectNear(
      transitions.map((row, state) => (end ? [...row, end[state]] : row)),
      expected.rows,
      1e-11,
    );
  }));

test("training never lowers the likelihood, and returns a valid model", () =>
  forPossible(200, async (hmm, obs) => {
    const { model, logLikelihoods } = hmm.fit([obs, obs], { iterations: 12, tolerance: 0 });
    const gains = logLikelihoods.slice(1).map((value, k) => value - logLikelihoods[k]);
    expect(Math.min(...gains)).toBeGreaterThan(-1e-9);
    expectNear(2 * (await createHmm(model)).logLikelihood(obs), logLikelihoods[12], 1e-9);
  }));

test.each([
  ["dense", fc.integer({ min: 1, max: 9 })],
  ["sparse", fc.constantFrom(0, 1, 0, 0, 1e-200, 500)],
])("long sequences agree with a plain reference: %s", (_, weight) => {
  const states = fc.constantFrom(2, 3, 4, 5, 8, 13, 17);
  return forAll(
    fc.tuple(models(states, { ends: fc.constant(false), weight }), fc.nat()),
    14,
    async ([model, seed]) => {
      const hmm = await createHmm(model);
      const { observations } = hmm.simulate({ length: 3000 + (seed % 2000), seed });
      const obs = Array.from(observations, (value, t) =>
        t % 97 === 5 ? null : (model.symbols?.[value] ?? value),
      );
      const { logLikelihood, best, filtered, posterior } = plainInference(model, obs);
      const near = (found, expected) => expectNear(found, expected, 1e-9 * Math.max(1, Math.abs(expected)));
      near(hmm.logLikelihood(obs), logLikelihood);
      const { path, logProbability } = hmm.viterbi(obs);
      near(logProbability, best);
      near(hmm.jointProbability(obs, path).logProbability, best);
      expectNear(hmm.forward(obs).filtered, filtered, 1e-9);
      expectNear(hmm.posterior(obs).probabilities, posterior, 1e-9);
    },
  );
});

test("posterior samples match the posterior within five of the largest standard error", async () => {
  const { hmm, obs } = await openPreset("ice-cream");
  const count = 10_000;
  const samples = hmm.samplePaths(obs, { count, seed: 5 });
  const hot = plainInference(hmm.model, [...obs]).posterior.map(([, share]) => share);
  const drawn = hot.map((_, t) => samples.filter((path) => path[t] === 1).length / count);
  expectNear(drawn, hot, (5 * 0.5) / Math.sqrt(count));
  expect(hmm.samplePaths(obs, { count: 3, seed: 5 })).toEqual(samples.slice(0, 3));
});
