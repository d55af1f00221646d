import { expect, test, vi } from "vitest";
import { Analysis, SharedSequence } from "../../../web/src/library/analysis.ts";
import { checkModel } from "../../../web/src/library/check-model.ts";
import { createHmm } from "../../../web/src/library/index.ts";
import { casino, D, identity, W } from "./support.ts";

const instantiate = vi.spyOn(WebAssembly, "instantiate");
const hmm = await createHmm(casino);
const { exports } = await instantiate.mock.results[0].value;
const memory = Object.values(exports).find((member) => member instanceof WebAssembly.Memory);

/** Every call copies 160 kB of observations, so a leak of its arrays soon outgrows any slack in the heap. */
function expectSteady(round) {
  round();
  round();
  const before = memory.buffer.byteLength;
  for (let k = 0; k < before / 160_000; k++) round();
  expect(memory.buffer.byteLength).toBe(before);
}

test("calls leave nothing behind", () => {
  expectSteady(() => {
    const { observations, states } = hmm.simulate({ length: 40_000, seed: 1 });
    for (const call of ["logLikelihood", "forward", "posterior", "viterbi"]) hmm[call](observations);
    hmm.fit([observations], { iterations: 1 });
    hmm.fitKnownStates([observations], [states]);
    hmm.jointProbability(observations, states);
    hmm.bestPaths(observations, { count: 1 });
    hmm.samplePaths(observations, { count: 1 });
    hmm.bayesFactor(observations, hmm);
  });
});

test("nor do calls that throw", async () => {
  const stuck = await createHmm({ ...D, transitions: identity });
  const impossible = new Int32Array(40_000).fill(1, 50);
  expectSteady(() => {
    for (const call of ["forward", "posterior", "viterbi", "fit", "bestPaths", "samplePaths"]) {
      expect(() => stuck[call](impossible)).toThrow(/position 51/);
    }
  });
});

test("thousands of refusals do not wear out the module's stack", async () => {
  for (let k = 0; k < 8000; k++) expect(() => checkModel({ ...W, start: [0.5, 0.4] })).toThrow(/sums to 0.9/);
  expect(hmm.logLikelihood("1")).toBeCloseTo(Math.log(0.5 / 6 + 0.05), 12);
});

test("an analysis outlives the handle of its sequence, and is refused once disposed", () => {
  const sequence = new SharedSequence(hmm.encode("163"));
  const analysis = new Analysis(checkModel(casino), sequence);
  sequence.dispose();
  expect(analysis.totals().likelihood).toEqual({ mantissa: expect.closeTo(4.913, 3), exponent: -3 });
  analysis.dispose();
  analysis.dispose();
  expect(() => analysis.totals()).toThrow(ReferenceError);
});

test("results are the caller's own, and a T × N result never enters the module's memory", async () => {
  const { path } = hmm.viterbi("666666");
  const row = Array(32).fill(1 / 32);
  const large = await createHmm({
    ...W,
    states: row.map((_, i) => `s${i}`),
    start: row,
    transitions: row.map(() => row),
    emissions: row.map(() => [0.5, 0.5]),
  });
  const before = memory.buffer.byteLength;
  const { probabilities } = large.posterior(new Int32Array(300_000));
  expect(memory.buffer.byteLength - before).toBeLessThan(probabilities.byteLength / 4);
  expect([...path]).toEqual([1, 1, 1, 1, 1, 1]);
});
