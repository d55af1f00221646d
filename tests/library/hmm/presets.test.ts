import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { encodeStates } from "../../../web/src/library/encode.ts";
import { presets } from "../../../web/src/library/index.ts";
import { named, openPreset } from "./support.ts";

// Links hold only what differs from a preset. If a digest changes, old links change their meaning: add a preset instead.
const released = {
  casino: "0177ca44a16f",
  "casino-163": "cdeb0e516297",
  durbin: "f0a3e703e875",
  "ice-cream": "d64cbb712177",
  "ice-cream-313": "edaa2ade0ca7",
  umbrella: "b4fa7f18b54a",
  fever: "5d8016800836",
  "splice-site": "3319f1a58ff3",
  cpg: "059b95696c8a",
  janet: "cb065b9eda6c",
  "impossible-path": "737093eb5d66",
  earthquakes: "55e630c231de",
  regimes: "434b93ef77e9",
};

test("no preset is added or dropped unnoticed", () =>
  expect(Object.keys(presets)).toEqual(Object.keys(released)));

test.each(Object.keys(released))("%s is possible under its own model, and has not changed", async (name) => {
  const { hmm, obs } = await openPreset(name);
  const encoded = hmm.encode(obs);
  const { model, truth } = presets[name];
  expect(hmm.notices).toEqual([]);
  expect(hmm.logLikelihood(obs)).toBeGreaterThan(Number.NEGATIVE_INFINITY);
  const contents = JSON.stringify([
    model,
    [...encoded],
    truth && [...encodeStates(model, truth, encoded.length)],
  ]);
  expect(createHash("sha256").update(contents).digest("hex").slice(0, 12)).toBe(released[name]);
});

test("presets cannot be changed by their users", () => {
  expect(() => presets.casino.model.transitions[0].reverse()).toThrow(TypeError);
});

test("casino-163 is the start of the casino", async () => {
  const { hmm } = await openPreset("casino");
  const { states, observations } = hmm.simulate({ length: 3, seed: presets.casino.seed });
  expect(observations).toEqual(hmm.encode(presets["casino-163"].obs));
  expect(named(hmm, states, " ")).toBe(presets["casino-163"].truth);
});
