import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  encodeObservations,
  encodeStates,
  observationsToText,
  statesToText,
} from "../../web/src/library/encode.ts";

const over = (...symbols) => ({ symbols, emissions: [] });
const ab = over("a", "b");
const dice = over(..."123456");
const dna = over(..."ACGT");
const counts = { emissions: { family: "poisson", rates: [1] } };
const reals = { emissions: { family: "gaussian", means: [0], sds: [1] } };
const read = (model, obs) => [...encodeObservations(model, obs)];
const failure = (action) => {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was refused");
};

describe("symbols", () => {
  test.each([
    "aba",
    "a b a",
    "a,b,a",
    "A;B;A",
    "a\r\nb\r\na\r\n",
    '["a","b","a"]',
    "['a', 'b', 'a']",
    "a, b, a,",
  ])("%j is a, b, a", (text) => expect(read(ab, text)).toEqual([0, 1, 0]));

  test("case counts when two symbols differ by case alone", () => {
    expect(read(over("a", "A", "b"), "aAb")).toEqual([0, 1, 2]);
    expect(failure(() => read(over("a", "A", "b"), "aB"))).toMatchObject({ symbol: "B", position: 2 });
  });

  test("symbols of several characters need separators", () => {
    expect(read(over("1", "10"), "1 10")).toEqual([0, 1]);
    expect(failure(() => read(over("1", "10"), "110")).message).toMatch(/separators/);
  });

  test.each([
    ["6 1 0", "0", 3],
    ["610", "0", 3],
    ["2.5", "2.5", 1],
    ["6 1 12", "12", 3],
    ["11,12", "11", 1],
    [[6, 1, 0], "0", 3],
  ])("the casino refuses %j", (obs, symbol, position) => {
    const error = failure(() => read(dice, obs));
    expect(error).toMatchObject({ code: "unknown-symbol", symbol, position });
    expect(error.message).toContain(`"${symbol}" at position ${position}`);
    expect(error.message).toContain("1, 2, 3, 4, 5, 6");
  });

  test("blocks of rolls are rolls", () => expect(read(dice, "163 245\n1")).toEqual([0, 5, 2, 1, 3, 4, 0]));

  test.each(
    ["a ? b", "a?b", "a,,b", "a NA b", '["a",null,"b"]', [["a", null, "b"]], [["a", Number.NaN, "b"]]].map(
      (obs) => (typeof obs === "string" ? [obs] : obs),
    ),
  )("%j has a gap", (obs) => expect(read(ab, obs)).toEqual([0, -1, 1]));

  test("N is missing in DNA only", () => {
    expect(read(dna, "acNnT")).toEqual([0, 1, -1, -1, 3]);
    expect(read(dna, "NA")).toEqual([-1, 0]);
    expect(failure(() => read(ab, "aN")).symbol).toBe("N");
  });

  test("names with spaces need no quotes where that is clear", () => {
    expect(read(over("very hot", "hot", "cold"), "Very Hot, hot\ncold very hot")).toEqual([0, 1, 2, 0]);
  });

  test("typed arrays are indices, and an Int32Array is not copied", () => {
    const indices = Int32Array.of(0, 5, -1);
    expect(encodeObservations(dice, indices)).toBe(indices);
    expect(read(dice, Uint8Array.of(0, 5))).toEqual([0, 5]);
    expect(read(dice, BigInt64Array.of(-1n, 2n))).toEqual([-1, 2]);
    expect(failure(() => read(dice, Uint8Array.of(0, 6))).position).toBe(2);
    expect(failure(() => read(dice, Float64Array.of(1))).message).toMatch(/floats/);
  });

  test("one observation past the limit is refused by name", () => {
    expect(encodeObservations(ab, "a".repeat(1e7))).toHaveLength(1e7);
    expect(failure(() => encodeObservations(ab, "a".repeat(1e7 + 1))).limit).toBe("observations");
  });
});

describe("numbers", () => {
  test.each(["1.5 -2 ?", "1.5,-2,NA", "1,5;-2;?", "1,5\n\u22122\nNaN", "[1.5, -2e0, null]"])("%j", (text) => {
    expect(read(reals, text)).toEqual([1.5, -2, Number.NaN]);
  });

  test("commas alone separate", () => expect(read(counts, "1,2,30")).toEqual([1, 2, 30]));

  test("1,234 on a line of its own is not guessed", () => {
    expect(failure(() => read(reals, "1,234\n2,500")).code).toBe("ambiguous-data");
  });

  test.each([
    [counts, "3 2.5"],
    [counts, [3, -1]],
    [reals, "1 0x10"],
    [reals, Float64Array.of(1, Number.POSITIVE_INFINITY)],
  ])("a value that the family cannot emit is refused at its position", (model, obs) => {
    expect(failure(() => read(model, obs))).toMatchObject({ code: "invalid-observation", position: 2 });
  });
});

describe("true states", () => {
  const casino = { states: ["Fair", "Loaded"] };

  test.each(["FFL", "f f l", "Fair,fair,Loaded"])("%j", (text) => {
    expect([...encodeStates(casino, text)]).toEqual([0, 0, 1]);
  });

  test("ambiguous initials, misspelt names and a wrong length are refused", () => {
    expect(failure(() => encodeStates({ states: ["Sun", "Snow"] }, "SS")).code).toBe("unknown-state");
    expect(failure(() => encodeStates(casino, "Fair Lodaed"))).toMatchObject({
      symbol: "Lodaed",
      position: 2,
    });
    expect(failure(() => encodeStates(casino, "FF", 3)).code).toBe("length-mismatch");
  });
});

describe("writing", () => {
  test("is compact", () => {
    expect(observationsToText(dice, [0, 5, -1, 2])).toBe("16?3");
    expect(observationsToText(over("a,b", "c"), [0, 1])).toBe('"a,b" c');
    expect(observationsToText(reals, [1.5, Number.NaN])).toBe("1.5 ?");
    expect(statesToText({ states: ["Fair", "Loaded"] }, [0, 0, 1])).toBe("FFL");
  });

  test("round-trips for any names", () => {
    const piece = fc.constantFrom(..."aAbN1 0,;\"'[]\\\n?.-晴😀", "NA", "__proto__");
    const name = fc.string({ unit: piece, minLength: 1, maxLength: 3 }).filter((text) => text !== "?");
    const names = fc.uniqueArray(
      fc.oneof(
        piece.filter((text) => text !== "?"),
        name,
      ),
      { minLength: 1, maxLength: 4 },
    );
    fc.assert(
      fc.property(names, fc.array(fc.nat(), { maxLength: 6 }), (list, draws) => {
        const indices = draws.map((draw) => (draw % (list.length + 1)) - 1);
        expect(read(over(...list), observationsToText(over(...list), indices))).toEqual(indices);
        expect([...encodeStates({ states: list }, statesToText({ states: list }, indices))]).toEqual(indices);
      }),
      { seed: 1, numRuns: 5000 },
    );
  });
});
