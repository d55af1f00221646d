import { expect } from "vitest";
import { createHmm, HmmError, presets } from "../../../web/src/library/index.ts";

export const W = {
  states: ["X", "Y"],
  symbols: ["a", "b"],
  start: [0.6, 0.4],
  transitions: [
    [0.7, 0.3],
    [0.4, 0.6],
  ],
  emissions: [
    [0.9, 0.1],
    [0.2, 0.8],
  ],
};
export const identity = [
  [1, 0],
  [0, 1],
];
export const D = { ...W, emissions: identity };
const even = [
  [0.5, 0.5],
  [0.5, 0.5],
];
export const U = { ...W, start: [0.5, 0.5], transitions: even, emissions: even };
export const casino = presets.casino.model;

export function gaussian(means, sds, stay = 0.9) {
  const move = (1 - stay) / (means.length - 1);
  return {
    states: means.map((_, state) => `s${state}`),
    start: means.map(() => 1 / means.length),
    transitions: means.map((_, i) => means.map((_, j) => (i === j ? stay : move))),
    emissions: { family: "gaussian", means, sds },
  };
}

/** A preset's model, with its observations. */
export async function openPreset(name) {
  const { model, obs, length, seed } = presets[name];
  const hmm = await createHmm(model);
  return { hmm, obs: obs ?? hmm.simulate({ length, seed }).observations };
}

export const named = (hmm, path, separator = "") =>
  Array.from(path, (state) => hmm.model.states[state]).join(separator);

/** Compares numbers, or nested lists of them, to an absolute tolerance. */
export function expectNear(found, expected, tolerance) {
  const flat = (value) => (typeof value === "number" ? [value] : Array.from(value, flat).flat());
  const [left, right] = [flat(found), flat(expected)];
  expect(left.length).toBe(right.length);
  const at = right.findIndex((value, k) => !(value === left[k] || Math.abs(value - left[k]) <= tolerance));
  expect(at, `${left[at]} is not within ${tolerance} of ${right[at]}`).toBe(-1);
}

/** The HmmError that the action throws or rejects with. */
export async function refusal(action) {
  const error = await Promise.resolve()
    .then(action)
    .then(
      () => "nothing was refused",
      (error) => error,
    );
  expect(error).toBeInstanceOf(HmmError);
  return error;
}
