import fc from "fast-check";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { explainQuantity } from "../../web/src/engine/explanation.ts";
import { toPlainText } from "../../web/src/formula/expression.ts";
import { isLog, type Values } from "../../web/src/formula/format.ts";
import { linesToLatex } from "../../web/src/formula/latex.ts";
import { type Display, equation, formulaLines } from "../../web/src/formula/lines.ts";
import { notations } from "../../web/src/formula/notation.ts";
import { type Explanation, operands, type Quantity } from "../../web/src/formula/quantity.ts";
import { toSpeech } from "../../web/src/formula/speech.ts";
import { Analysis, SharedSequence } from "../../web/src/library/analysis.ts";
import { compileBinary } from "../../web/src/library/binary.ts";
import { checkModel } from "../../web/src/library/check-model.ts";
import { startCore } from "../../web/src/library/core.ts";
import { encodeObservations } from "../../web/src/library/encode.ts";
import { presets } from "../../web/src/library/presets/index.ts";
import { simulate } from "../../web/src/library/simulate.ts";
import type { Model, Observations } from "../../web/src/library/types.ts";
import { sentence } from "../../web/src/text/formula.ts";
import { generalNouns } from "../../web/src/text/presets.ts";
import { roundsTo } from "./calculator.ts";

const casino = presets.casino.model;
const modes: Values[] = ["probability", "scaled", "ln", "log2", "log10"];
const opened: { dispose(): void }[] = [];

beforeAll(async () => startCore(await compileBinary()));
afterEach(() => {
  for (const owned of opened.splice(0)) owned.dispose();
});

function explainer(typed: Model, observations: Observations) {
  const model = checkModel(typed);
  const sequence = new SharedSequence(encodeObservations(model.model, observations));
  const analysis = new Analysis(model, sequence);
  opened.push(sequence, analysis);
  return (quantity: Quantity, values: Values = "probability") =>
    explainQuantity({ model, analysis }, { quantity, scaled: values === "scaled" });
}

const written = (explanation: Explanation, display: Partial<Display> = {}) =>
  formulaLines(explanation, { notation: "rabiner", values: "probability", ...display });
const plain = (explanation: Explanation, display?: Partial<Display>) =>
  toPlainText(equation(written(explanation, display)));

/** Works the shown line out from its digits alone, and compares that with the shown result. */
function expectCheckable(explanation: Explanation, display: Partial<Display>): void {
  const { numbers, result } = written(explanation, display);
  if (!numbers || Number.isNaN(explanation.tree.value.mantissa)) return;
  const { values = "probability" } = display;
  const [line, shown] = [numbers, result].map(toPlainText);
  expect(roundsTo(line, shown, isLog(values) ? values : undefined), `${line} = ${shown}`).toBe(true);
}

const cellKinds = ["alpha", "beta", "delta", "gamma", "filtered", "emission"] as const;

function quantitiesAt(t: number, i: number, j: number, length: number): Quantity[] {
  return [
    ...cellKinds.map((kind) => ({ kind, t, i })),
    ...(["scale", "prefix", "joint"] as const).map((kind) => ({ kind, t })),
    ...(["likelihood", "best", "bestShare"] as const).map((kind) => ({ kind })),
    ...(t + 1 < length ? [{ kind: "xi" as const, t, i, j }] : []),
    { kind: "pathSum", t: Math.min(t, 1) },
    { kind: "pathMaximum", t: Math.min(t, 1) },
  ];
}

/** Fractions, short decimals or long ones, with some zeros. */
const distribution = (size: number) =>
  fc
    .tuple(fc.array(fc.nat(9), { minLength: size, maxLength: size }), fc.boolean())
    .map(([weights, asFractions]) => {
      const positive = weights.some(Boolean) ? weights : weights.map(() => 1);
      const total = positive.reduce((sum, weight) => sum + weight);
      return positive.map((weight) => (asFractions ? `${weight}/${total}` : weight / total));
    });

const models = fc.tuple(fc.constantFrom(1, 2, 2, 3, 3, 4, 8, 40), fc.boolean()).chain(([size, hasEnd]) => {
  const each = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: size, maxLength: size });
  const positive = fc.integer({ min: 1, max: 3000 }).map((value) => value / 700);
  return fc
    .tuple(
      distribution(size),
      each(distribution(size + Number(hasEnd))),
      fc.oneof(
        { arbitrary: each(distribution(3)), weight: 3 },
        {
          arbitrary: fc.record({ family: fc.constant("poisson" as const), rates: each(positive) }),
          weight: 1,
        },
        {
          arbitrary: fc.record({
            family: fc.constant("gaussian" as const),
            means: each(positive.map((value) => value - 2)),
            sds: each(positive.map((value) => value + 0.05)),
          }),
          weight: 1,
        },
      ),
    )
    .map(
      ([start, rows, emissions]): Model => ({
        states: start.map((_, state) => `S${state}`),
        ...(Array.isArray(emissions) && { symbols: ["0", "1", "2"] }),
        start,
        transitions: rows.map((row) => row.slice(0, size)),
        ...(hasEnd && { end: rows.map((row) => row[size]) }),
        emissions,
      }),
    );
});

describe("the shown digits give the shown result", () => {
  test("for random models, cells and display modes", () => {
    const sequences = fc.array(fc.constantFrom("0", "1", "2", "0", "1", "2", "?"), {
      minLength: 1,
      maxLength: 60,
      size: "max",
    });
    const property = fc.property(
      models,
      sequences,
      fc.tuple(fc.nat(), fc.nat(), fc.nat()),
      fc.constantFrom(...modes),
      fc.boolean(),
      (model, observations, [t, i, j], values, expanded) => {
        const explain = explainer(model, observations);
        const { length } = observations;
        const size = model.states.length;
        for (const quantity of quantitiesAt(t % length, i % size, j % size, length)) {
          expectCheckable(explain(quantity, values), { values, expanded: expanded && size < 40 });
        }
      },
    );
    fc.assert(property, { seed: 163, numRuns: 250 });
  });

  test("at roll 900,000", () => {
    const length = 1_000_000;
    const explain = explainer(casino, simulate(checkModel(casino), { length, seed: 7 }).observations);
    for (const values of modes) {
      for (const quantity of quantitiesAt(899_999, 1, 0, length))
        expectCheckable(explain(quantity, values), { values });
    }
  });

  test("and the calculator can tell a wrong result", () => {
    expect(roundsTo("0.00203 · 0.9 · 0.1", "0.000182")).toBe(false);
    expect(roundsTo("0.002025 · 0.9 · 0.1", "0.000182")).toBe(true);
    expect(roundsTo("logsumexp(−1, −1) + (−2)", "−2.0001", "log2")).toBe(false);
  });
});

describe("rolls 1, 6, 3", () => {
  test("read as in the worked example, with fractions as typed", () => {
    const explain = explainer(casino, "163");
    expect(plain(explain({ kind: "alpha", t: 1, i: 0 }))).toBe(
      "α₂(Fair) = (∑ᵢα₁(i) · a[i, Fair]) · b[Fair](6) = (0.08333 · 0.95 + 0.05 · 0.1) · 1/6 = 0.01403",
    );
    expect(plain(explain({ kind: "joint", t: 2 }))).toContain(
      "0.5 · 1/6 · 0.95 · 1/6 · 0.95 · 1/6 = 0.002089",
    );
    expect(plain(explain({ kind: "gamma", t: 1, i: 1 }))).toMatch(
      /0\.02458\d* · 0\.1066\d* \/ 0\.004913\d* = 0\.5337$/,
    );
    expect(plain(explain({ kind: "enumerationCost", t: 2 }), { values: "ln" })).toContain(
      "(2 · 3 − 1) · 2³ = 40",
    );
  });

  test("follow the display", () => {
    const explain = explainer(casino, "163");
    const cell = { kind: "delta", t: 1, i: 1 } as const;
    expect(plain(explain(cell), { values: "ln" })).not.toContain("·");
    expect(plain(explain(cell, "scaled"), { values: "scaled" })).toContain("/ c₂ =");
    expect(operands(explain(cell, "scaled"))).toContainEqual({ kind: "scale", t: 1 });
  });

  test("follow each book's notation", () => {
    const explanation = explainer(casino, "163")({ kind: "delta", t: 0, i: 1 });
    expect(notations.map((notation) => plain(explanation, { notation }).split(" = ", 2).join(" = "))).toEqual(
      [
        "δ₁(Loaded) = π[Loaded] · b[Loaded](1)",
        "v₁(Loaded) = a[0, Loaded] · b[Loaded](1)",
        "v[Loaded](1) = a[0, Loaded] · e[Loaded](1)",
        "ξ₁(Loaded) = δ[Loaded] · p[Loaded](1)",
      ],
    );
  });

  test("are spoken with their winner", () => {
    const speech = toSpeech(equation(written(explainer(casino, "163")({ kind: "delta", t: 1, i: 1 }))));
    expect(speech).toMatch(/^delta 2 of Loaded equals the maximum over i of/);
    expect(speech).toContain("0.05 times 0.9, which wins");
  });
});

describe("awkward inputs", () => {
  const even = [0.5, 0.5];
  const uniform = {
    states: ["X", "Y"],
    symbols: ["a", "b"],
    start: even,
    transitions: [even, even],
    emissions: [even, even],
  };

  test("a tie, a missing observation and a density are each called so", () => {
    const explain = explainer(uniform, "a ? a");
    expect(sentence(explain({ kind: "delta", t: 2, i: 1 }), generalNouns)).toMatch(
      /tie between X and Y.*back to X/,
    );
    expect(sentence(explain({ kind: "alpha", t: 1, i: 1 }), generalNouns)).toContain("missing");
    const narrow = {
      states: ["X"],
      start: [1],
      transitions: [[1]],
      emissions: { family: "gaussian", means: [0], sds: [0.01] },
    } as const;
    const density = explainer(narrow, "0")({ kind: "emission", t: 0, i: 0 });
    expect(plain(density, { values: "ln" })).toMatch(/= 3\.6862$/);
    expect(sentence(density, generalNouns)).toContain("density");
  });

  test("a rescaled row is shown as it was used, not as it was typed", () => {
    const explain = explainer({ ...uniform, start: ["1/2", "499/1000"] }, "a");
    expect(plain(explain({ kind: "start", i: 0 }))).toBe("π[X] = 0.5005");
  });

  test("names stay text in LaTeX", () => {
    const explain = explainer({ ...uniform, states: ["}$i_\\end", "50%"] }, "ab");
    const latex = linesToLatex(written(explain({ kind: "xi", t: 0, i: 0, j: 1 })));
    expect(latex).toContain("\\xi_{1} ( \\text{\\}\\$i\\_\\textbackslash{}end} , \\text{50\\%} )");
  });
});

test("a result of exactly 1 needs no more digits than any other", () => {
  const lone = {
    states: ["S"],
    symbols: ["a", "b"],
    start: [1],
    transitions: [[1]],
    emissions: [[0.3, 0.7]],
  };
  const gamma = explainer(lone, "ab".repeat(20))({ kind: "gamma", t: 17, i: 0 });
  expect(plain(gamma)).not.toMatch(/[1-9]\d{7}/);
  expectCheckable(gamma, {});
});

test("of listed paths that tie, the one named is the one that Viterbi finds", () => {
  const alternating = {
    states: ["X", "Y"],
    symbols: ["a"],
    start: [0.5, 0.5],
    transitions: [
      [0, 1],
      [1, 0],
    ],
    emissions: [[1], [1]],
  };
  const maximum = explainer(alternating, "aa")({ kind: "pathMaximum", t: 1 });
  expect(sentence(maximum, generalNouns)).toContain("so YX is the path");
});

test("with an end state, a sentence names the ending or the going on that its number includes", () => {
  const explain = explainer(presets["ice-cream"].model, "2?3");
  expect(sentence(explain({ kind: "scale", t: 1 }), generalNouns)).toContain("going on");
  expect(sentence(explain({ kind: "beta", t: 0, i: 0 }), generalNouns)).toContain("ending");
  expect(sentence(explain({ kind: "joint", t: 3 }), generalNouns)).toContain("ending");
  expect(sentence(explain({ kind: "joint", t: 2 }), generalNouns)).not.toContain("ending");
});
