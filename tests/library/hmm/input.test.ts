import { describe, expect, test } from "vitest";
import { createHmm, HmmError, limits, presets } from "../../../web/src/library/index.ts";
import { readProbability } from "../../../web/src/library/probability.ts";
import { casino, expectNear, gaussian, refusal, W } from "./support.ts";

const threeSymbols = (row) => ({ ...W, symbols: ["a", "b", "c"], emissions: [["1/3", "1/3", "1/3"], row] });

describe("probabilities", () => {
  test.each([
    ["0.05", 0.05],
    ["0,05", 0.05],
    ["5%", 0.05],
    [" 0.07 % ", 0.0007],
    [".5", 0.5],
    ["5e-2", 0.05],
    ["1 / 6", "1/6"],
    ["", undefined],
    ["1/0", undefined],
    ["1/2/3", undefined],
    ["0x1", undefined],
    ["1,2,3", undefined],
    ["1e999", undefined],
    ["1e-400", undefined],
    ["0e-400", 0],
  ])("%j is stored as %j", (text, stored) => expect(readProbability(text)).toBe(stored));

  test("the model keeps fractions, and is a frozen copy", async () => {
    const given = {
      ...W,
      start: ["5%", "0,95"],
      transitions: [
        ["2/3", "1/3"],
        [0.4, 0.6],
      ],
    };
    const created = createHmm(given);
    given.transitions[1][0] = 0;
    const hmm = await created;
    expect(hmm.model).toEqual({
      ...W,
      start: [0.05, 0.95],
      transitions: [
        ["2/3", "1/3"],
        [0.4, 0.6],
      ],
    });
    expect(() => hmm.model.start.push(0)).toThrow(TypeError);
    expect(Object.isFrozen(W.states)).toBe(false);
  });
});

test("a row may be a typed array", async () => {
  expect((await createHmm({ ...W, start: Float64Array.from(W.start) })).model).toEqual(W);
});

describe("row sums", () => {
  test("rounding in the last bit passes in silence", async () => {
    const hmm = await createHmm(threeSymbols([0.7, 0.2, 0.1]));
    expect([hmm.model, hmm.notices]).toEqual([threeSymbols([0.7, 0.2, 0.1]), []]);
  });

  test("print rounding is rescaled with a notice", async () => {
    const { model, notices } = await createHmm(threeSymbols([0.333, 0.333, 0.333]));
    expect(model.emissions[0]).toEqual(["1/3", "1/3", "1/3"]);
    expectNear(model.emissions[1], [1 / 3, 1 / 3, 1 / 3], 1e-15);
    expect(notices).toMatchObject([{ code: "rescaled", table: "emissions", row: 1 }]);
    expect(notices[0].message).toMatch(/“Y” of the emissions sums to 0\.999\b/);
  });

  test("a row further off is refused, unless taken as typed", async () => {
    const model = { ...threeSymbols([0.5, 0.3, 0.1]), start: [0, 1] };
    const error = await refusal(() => createHmm(model));
    expect(error).toMatchObject({
      code: "row-sum",
      table: "emissions",
      row: 1,
      sum: expect.closeTo(0.9, 12),
    });
    expect(error.message).toMatch(/“Y” of the emissions sums to 0\.9,/);
    const asTyped = await createHmm({ ...model, asTyped: true });
    expectNear(asTyped.logLikelihood("a"), Math.log(0.5), 1e-15);
    expect((await refusal(() => asTyped.simulate({ length: 5 }))).code).toBe("not-a-distribution");
  });
});

test.each([
  [
    {
      transitions: [
        [0.7, 0.4],
        [0.3, 0.6],
      ],
    },
    "columns-sum-to-one",
    /columns sum to 1.*transpose/,
  ],
  [
    {
      symbols: ["a", "b", "c"],
      emissions: [
        [1, 0],
        [0, 1],
        [0, 0],
      ],
    },
    "wrong-size",
    /Transpose/,
  ],
  [{ transitions: [[0.7, 0.3], [1]] }, "wrong-size", /Row “Y” of the transitions has 1 entry, but needs 2/],
  [{ start: [1] }, "wrong-size", /“start” has 1 entry/],
  [{ end: [0.5, 0] }, "row-sum", /Row “X” of the transitions sums to 1\.5/],
  [{ start: [1.5, -0.5] }, "invalid-probability", /start probability of “X” is 1\.5/],
  [
    {
      emissions: [
        [0.9, 0.1],
        [0.2, "lots"],
      ],
    },
    "invalid-probability",
    /emission of “b” by “Y” is “lots”/,
  ],
  [
    {
      transitions: [
        [0.7, Number.NaN],
        [0.4, 0.6],
      ],
    },
    "invalid-probability",
    /from “X” to “Y” is NaN/,
  ],
  [{ start: [1, null] }, "invalid-probability", /“Y” is null/],
  [{ states: ["X", "X"] }, "duplicate-name", /Two states are named “X”/],
  [{ symbols: ["a", "?"] }, "invalid-name", /Symbol 2/],
  [{ states: [] }, "no-states", /at least one state/],
  [{ symbols: undefined }, "invalid-model", /lacks “symbols”/],
  [{ transitions: [0.5, 0.5] }, "invalid-model", /entry 1 of “transitions” is 0\.5, but must be a list/],
  [{ emissions: { family: "gamma" } }, "invalid-model", /“gamma”.*“poisson” or “gaussian”/],
  [{ emissions: { family: "poisson", rates: [1, -1] } }, "invalid-parameter", /rate of “Y” is -1/],
  [
    { emissions: { family: "gaussian", means: [0, 1], sds: [0, 1] } },
    "invalid-parameter",
    /deviation of “X” is 0/,
  ],
])("a faulty model is refused by place and cause: %j", async (change, code, message) => {
  expect(await refusal(() => createHmm({ ...W, ...change }))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test("what is no model at all is refused, and a misspelt key is reported", async () => {
  for (const model of [undefined, null, "casino", [], presets.casino]) {
    expect((await refusal(() => createHmm(model))).code).toBe("invalid-model");
  }
  expect((await createHmm({ ...W, ends: [0, 0] })).notices[0].message).toContain("“ends”");
});

test.each([
  ["aba"],
  ["a b a"],
  ["a,b,a"],
  ["A;B;A"],
  ["a\nb\r\na\n"],
  ['["a","b","a"]'],
  [["a", "b", "a"]],
  [Uint16Array.of(0, 1, 0)],
])("%j is the same three symbols", async (obs) =>
  expect((await createHmm(W)).encode(obs)).toEqual(Int32Array.of(0, 1, 0)),
);

test.each([
  [casino, "6 1 0", { code: "unknown-symbol", position: 3, symbol: "0" }],
  [casino, "2.5", { code: "unknown-symbol", position: 1, symbol: "2.5" }],
  [casino, Int32Array.of(0, 6), { code: "unknown-symbol", position: 2 }],
  [casino, Int32Array.of(-2), { code: "unknown-symbol", position: 1 }],
  [casino, Uint32Array.of(0, 2 ** 32 - 1), { code: "unknown-symbol", position: 2 }],
  [casino, "", { code: "empty-sequence" }],
  [casino, undefined, { code: "invalid-observation" }],
  [{ ...W, symbols: ["1", "10"] }, "110", { code: "needs-separators" }],
  [presets.earthquakes.model, Float64Array.of(3, 2.5), { code: "invalid-observation", position: 2 }],
  [
    gaussian([0, 1], [1, 1]),
    Float64Array.of(0, Number.POSITIVE_INFINITY),
    { code: "invalid-observation", position: 2 },
  ],
])("faulty observations are refused by every call (%#)", async (model, obs, expected) => {
  const hmm = await createHmm(model);
  for (const call of ["logLikelihood", "forward", "posterior", "viterbi", "bestPaths", "samplePaths"]) {
    expect(await refusal(() => hmm[call](obs))).toMatchObject(expected);
  }
});

test.each([[["10", "2", "1"]], [["__proto__", "a,b", "<b>x</b>"]], [["=1+1", "晴れ", "constructor"]]])(
  "%j are ordinary names, and keep their order",
  async (names) => {
    const rows = [
      [0.8, 0.1, 0.1],
      [0.1, 0.8, 0.1],
      [0.1, 0.1, 0.8],
    ];
    const hmm = await createHmm({
      states: names,
      symbols: names,
      start: rows[0],
      transitions: rows,
      emissions: rows,
    });
    expect(hmm.encode(names.toReversed())).toEqual(Int32Array.of(2, 1, 0));
    expect(hmm.fit([names]).model).toMatchObject({ states: names, symbols: names });
    expectNear(hmm.jointProbability(names, names).logProbability, Math.log(0.8 ** 4 * 0.1 ** 2), 1e-12);
  },
);

test.each([
  ["simulate", [{}], "length"],
  ["simulate", [{ length: 0 }], "length"],
  ["simulate", [{ length: 5, seed: 1.5 }], "seed"],
  ["fit", [["ab"], { pseudocount: -1 }], "pseudocount"],
  ["fit", [["ab"], { tolerance: Number.NaN }], "tolerance"],
  ["fit", [["ab"], { fixed: ["transition"] }], "fixed"],
  ["fit", [["ab"], { iteration: 5 }], "iteration"],
  ["bestPaths", ["ab", { count: 0 }], "count"],
])("%s refuses %j", async (call, args, option) => {
  const error = await refusal(async () => (await createHmm(W))[call](...args));
  expect(error).toMatchObject({ code: "invalid-option", option, message: expect.stringContaining(option) });
});

test.each([
  ["XZ", "unknown-state"],
  ["X?", "unknown-state"],
  [Uint8Array.of(0, 2), "unknown-state"],
  ["XYX", "path-length"],
  [Float64Array.of(0, 0.5), "invalid-path"],
  [undefined, "invalid-path"],
])("the path %s is refused", async (path, code) => {
  const hmm = await createHmm(W);
  expect((await refusal(() => hmm.jointProbability("ab", path))).code).toBe(code);
});

describe("limits", () => {
  function uniform(states, symbols) {
    const names = (count) => Array.from({ length: count }, (_, index) => `n${index}`);
    const row = (count) => Array(count).fill(1 / count);
    const table = (width) => Array(states).fill(row(width));
    return {
      states: names(states),
      symbols: names(symbols),
      start: row(states),
      transitions: table(states),
      emissions: table(symbols),
    };
  }

  test.each([
    ["states", [256, 2], [257, 2]],
    ["symbols", [1, 65_000], [1, 65_001]],
    ["emissionEntries", [20, 50_000], [20, 50_001]],
  ])("%s", async (limit, largest, past) => {
    expectNear((await createHmm(uniform(...largest))).logLikelihood(["n1"]), -Math.log(largest[1]), 1e-9);
    const error = await refusal(() => createHmm(uniform(...past)));
    expect(error).toMatchObject({ code: "limit", limit });
    expect(error.message).toContain(limits[limit].toLocaleString("en"));
  });

  test.each([
    ["observations", 2, 10_000_000],
    ["cells", 5, 8_000_000],
  ])("%s", async (limit, states, most) => {
    const hmm = await createHmm(uniform(states, 2));
    const past = new Int32Array(most + 1);
    expectNear(hmm.logLikelihood(past.subarray(1)) / most, -Math.LN2, 1e-9);
    const calls = [
      () => hmm.posterior(past),
      () => hmm.fit([past.subarray(1), "n0"]),
      () => hmm.simulate({ length: most + 1 }),
    ];
    for (const call of calls) expect(await refusal(call)).toMatchObject({ code: "limit", limit });
  });
});

test("an error survives JSON with its place", async () => {
  const error = await refusal(() => createHmm({ ...W, start: [0.5, 0.25] }));
  const revived = HmmError.from(JSON.parse(JSON.stringify(error)));
  expect(revived).toMatchObject({
    name: "HmmError",
    code: "row-sum",
    message: error.message,
    table: "start",
    sum: 0.75,
  });
});
