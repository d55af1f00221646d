import { expect, test } from "vitest";
import { Analysis, SharedSequence } from "../../../web/src/library/analysis.ts";
import { checkModel } from "../../../web/src/library/check-model.ts";
import { finish } from "../../../web/src/library/encode-steps.ts";
import { createHmm, presets } from "../../../web/src/library/index.ts";
import { samplePaths } from "../../../web/src/library/paths.ts";
import { casino, identity, refusal } from "./support.ts";

test.each([
  ["forgets quickly", casino],
  [
    "never forgets",
    { ...casino, transitions: identity, emissions: [casino.emissions[0], casino.emissions[0]] },
  ],
  ["has zeros", presets.cpg.model],
])("samples at a few positions are those of the whole paths, for a model that %s", async (_, model) => {
  const hmm = await createHmm(model);
  const { observations } = hmm.simulate({ length: 20_000, seed: 1 });
  const sequence = new SharedSequence(observations);
  const analysis = new Analysis(checkModel(model), sequence);
  const positions = [0, 1, 511, 512, 7000, 13_000];
  const draws = { count: 8, seed: 5, states: model.states.length };
  const found = finish(samplePaths(analysis, draws, positions.length, (place) => positions[place]));
  analysis.dispose();
  sequence.dispose();
  expect(found.map((path) => [...path])).toEqual(
    hmm.samplePaths(observations, { count: 8, seed: 5 }).map((path) => positions.map((t) => path[t])),
  );
});

test.each(["casino", "earthquakes", "regimes"])(
  "ranked paths of a long %s sequence score as they say",
  async (name) => {
    const hmm = await createHmm(presets[name].model);
    const { observations } = hmm.simulate({ length: 30_000, seed: 2 });
    const ranked = hmm.bestPaths(observations, { count: 30 });
    expect(new Set(ranked.map(({ path }) => path.join(""))).size).toBe(30);
    for (const { path, logProbability } of ranked)
      expect(hmm.jointProbability(observations, path).logProbability).toBeCloseTo(logProbability, 8);
  },
);

test("more whole paths than fit are refused", async () => {
  const hmm = await createHmm(casino);
  const error = await refusal(() => hmm.samplePaths(new Int32Array(100_000), { count: 1001 }));
  expect(error.code).toBe("too-many-paths");
  expect(error.message).toContain("1,000");
});

test("a ranking whose paths would fill the memory is refused", async () => {
  const apart = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  const hmm = await createHmm({
    states: ["P", "Q", "R"],
    symbols: ["x"],
    start: [0.5, 0.3, 0.2],
    transitions: apart,
    emissions: [[1], [1], [1]],
  });
  const error = await refusal(() => hmm.bestPaths(new Int32Array(5_100_000), { count: 3 }));
  expect(error.message).toMatch(/^3 paths are too many.* is 2\.$/);
});
