import { expect, test } from "vitest";
import { createHmm, presets } from "../../../web/src/library/index.ts";
import { casino, W } from "./support.ts";

// The same draws as in tests/core/simulate_test.cpp, which runs natively.
test("a seed gives the same rolls as the native build", async () => {
  const { states, observations, ended } = (await createHmm(casino)).simulate({ length: 60, seed: 594502383 });
  expect(states.join("")).toBe("111111111111111111110000000000000000000111111111111111111111");
  expect(observations.join("")).toBe("052555442425155541310313425204112331115545541553530055135505");
  expect(ended).toBe(false);
});

test("a seed gives the same counts and measurements as the native build, to the last bit", async () => {
  const chain = {
    states: W.states,
    start: [0.5, 0.5],
    transitions: [
      [0.6, 0.4],
      [0.3, 0.7],
    ],
  };
  const draw = async (emissions, length) =>
    (await createHmm({ ...chain, emissions })).simulate({ length, seed: 7 }).observations;
  expect(await draw({ family: "poisson", rates: [10, 30] }, 8)).toEqual(
    Float64Array.of(27, 37, 28, 31, 23, 25, 31, 13),
  );
  expect(await draw({ family: "gaussian", means: [0, 3], sds: [1, 2] }, 4)).toEqual(
    Float64Array.of(
      0x144ef9cc37252f * 2 ** -52,
      0x15a28b524e1bcd * 2 ** -51,
      0x1b51f1a56207b0 * 2 ** -55,
      0x178961ad5a296e * 2 ** -50,
    ),
  );
});

test("a longer length only extends the sequence, and every bit of the seed counts", async () => {
  const hmm = await createHmm(casino);
  const rolls = (length, seed) => hmm.simulate({ length, seed }).observations;
  expect(rolls(5000, 9).subarray(0, 300)).toEqual(rolls(300, 9));
  expect(rolls(300, 9 + 2 ** 32)).not.toEqual(rolls(300, 9));
});

test("a model with an end state decides its own length", async () => {
  const hmm = await createHmm(presets["splice-site"].model);
  const { states, ended } = hmm.simulate({ length: 10_000, seed: 1 });
  expect([ended, states.at(-1)]).toEqual([true, 2]);
  expect(hmm.simulate({ length: 2, seed: 1 })).toMatchObject({ ended: false, states: states.slice(0, 2) });
});
