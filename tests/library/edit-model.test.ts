import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { type Demo, presetDemo } from "../../web/src/demo/demo.ts";
import { setAsTyped, setCell, transpose } from "../../web/src/demo/edit-model.ts";
import { fitAround, scaleRows, startFromStationary } from "../../web/src/demo/edit-rows.ts";
import {
  addState,
  addSymbol,
  removeState,
  removeSymbol,
  rename,
  setEndState,
  setFamily,
} from "../../web/src/demo/edit-structure.ts";
import { newModel } from "../../web/src/demo/new-model.ts";
import { findParameter, gridNames, gridOf, parameterId } from "../../web/src/demo/parameter.ts";
import { pasteBlock, splitBlock } from "../../web/src/demo/paste.ts";
import { compileBinary } from "../../web/src/library/binary.ts";
import { checkModel } from "../../web/src/library/check-model.ts";
import { startCore } from "../../web/src/library/core.ts";
import { encodeObservations, encodeStates } from "../../web/src/library/encode.ts";

beforeAll(async () => startCore(await compileBinary()));

const casino = presetDemo("casino");
const stay = { grid: "transitions", row: 0, column: 0 } as const;
const given = (obs: string, truth?: string): Demo => ({
  ...casino,
  data: { kind: "given", sequences: [{ obs, truth }] },
});
const sequenceOf = ({ data }: Demo) =>
  data.kind === "given" ? data.sequences[0] : expect.fail("the data are rolled");
const paste = (text: string, grid: (typeof gridNames)[number] = "transitions") =>
  gridOf(pasteBlock(casino, { grid, row: 0, column: 0 }, splitBlock(text)).model, grid);

describe("rolled data", () => {
  const viterbi: Demo = { ...casino, view: "viterbi" };

  test("follow the model in roll, and stay elsewhere until the edit is taken back", () => {
    expect(setCell(casino, stay, 0.9).data).toEqual(casino.data);
    const edited = setCell(setCell(viterbi, stay, 0.9), stay, 0.8);
    expect(edited.data).toEqual({ ...casino.data, model: casino.model });
    expect(setCell(edited, stay, 0.95).data).toEqual(casino.data);
    expect(setCell({ ...edited, view: "roll" }, stay, 0.7).data).toEqual(casino.data);
  });

  test("are rolled again when the model can no longer emit them", () => {
    expect(removeSymbol(viterbi, 5).data).toEqual(casino.data);
    expect(setFamily(viterbi, "poisson").data).toEqual(casino.data);
  });

  test("keep their model's names in step", () => {
    expect(rename(viterbi, "states", 0, "Honest").data).toEqual(casino.data);
    const renamed = rename(addState(viterbi), "states", 0, "Honest");
    expect(renamed.data).toMatchObject({ model: { states: ["Honest", "Loaded"] } });
  });
});

describe("pasting", () => {
  test.each([
    "0.7\t0.3\r\n0.4\t0.6\r\n",
    "0,7\t0,3\n40%\t60 %",
    "0,7;0,3\n0,4;0,6",
    "0,7 0,3\n0,4 0,6",
    "0.7,0.3\n0.4, 0.6",
    "\tFair\tLoaded\nFair\t0.7\t0.3\nLoaded\t0.4\t0.6",
    "Fair Loaded\nFair 0.7 0.3\nLoaded 0.4 0.6",
    "Fair\t0.7\t0.3\nLoaded\t0.4\t0.6",
    "Fair\tLoaded\n0.7\t0.3\n0.4\t0.6",
  ])("reads %j", (text) => {
    expect(paste(text)).toEqual([
      [0.7, 0.3],
      [0.4, 0.6],
    ]);
  });

  test("keeps fractions, reads blanks as 0, and takes a column for the start", () => {
    expect(paste("1 / 3 2/3")).toEqual([
      ["1/3", "2/3"],
      [0.1, 0.9],
    ]);
    expect(paste("1\t\n\t1")).toEqual([
      [1, 0],
      [0, 1],
    ]);
    expect(paste("0.2\n0.8", "start")).toEqual([[0.2, 0.8]]);
  });

  test("refuses what does not fit, and headings in another order", () => {
    expect(() => paste("0.2 0.3 0.5")).toThrow("1 × 3");
    expect(() => paste("Loaded\tFair\n0.7\t0.3")).toThrow("Loaded");
  });

  test("a whole table is placed by its headings, and other names leave the other tables alone", () => {
    const into = (grid, text) => pasteBlock(casino, { ...stay, grid }, splitBlock(text)).model;
    const transitions = [
      [0.6, 0.4],
      [0.3, 0.7],
    ];
    expect(into("transitions", "\tLoaded\tFair\nLoaded\t0.7\t0.3\nFair\t0.4\t0.6")).toEqual({
      ...casino.model,
      transitions,
    });
    expect(into("transitions", "\tA\tB\nA\t0.6\t0.4\nB\t0.3\t0.7")).toEqual({
      ...casino.model,
      states: ["A", "B"],
      transitions,
    });
    const byFace = [1, 2, 3, 4, 5, 6].map((face) => `${face}\t1/6\t${face === 6 ? 0.5 : 0.1}`);
    expect(into("emissions", `\tFair\tLoaded\n${byFace.join("\n")}`)).toEqual(casino.model);
  });

  test("a table with headings of its own brings its names and its size", () => {
    const into = (demo, grid, text) => pasteBlock(demo, { ...stay, grid }, splitBlock(text));
    const chain = into(
      { ...casino, view: "forward" },
      "transitions",
      "\tA\tB\tC\nA\t0\t1\t0\nB\t0\t0\t1\nC\t1\t0\t0",
    );
    const both = into(chain, "emissions", "State\tx\ty\nA\t1\t0\nB\t0.4\t0.6\nC\t0\t1");
    expect(both.model).toEqual({
      states: ["A", "B", "C"],
      symbols: ["x", "y"],
      start: ["1/3", "1/3", "1/3"],
      transitions: [
        [0, 1, 0],
        [0, 0, 1],
        [1, 0, 0],
      ],
      emissions: [
        [1, 0],
        [0.4, 0.6],
        [0, 1],
      ],
    });
    expect([both.preset, both.data]).toEqual([undefined, casino.data]);
    expect(into(casino, "emissions", "1 2\nHot 0.2 0.8\nCold 0.7 0.3").model.symbols).toEqual(["1", "2"]);
    expect(() => into(casino, "emissions", "A\t0.2\t0.8\nB\t1\t0\nC\t0\t1")).toThrow("headings");
    expect(() => into(casino, "transitions", "\tA\tA\nA\t1\t0\nA\t0\t1")).toThrow("Two states are named");
  });
});

test("a new model has even rows, and keeps nothing of the casino", () => {
  const demo = newModel({ ...casino, state: "Fair", t: 99 }, "Very hot, Cold,", "a b  c", "cab");
  expect(demo).toMatchObject({ preset: undefined, state: undefined, t: undefined, view: "viterbi" });
  expect(checkModel(demo.model).numeric).toEqual({
    states: ["Very hot", "Cold"],
    symbols: ["a", "b", "c"],
    start: [0.5, 0.5],
    transitions: Array(2).fill([0.5, 0.5]),
    emissions: Array(2).fill(Array(3).fill(1 / 3)),
  });
  expect(sequenceOf(demo).obs).toBe("cab");
  expect(() => newModel(casino, "A", "", "")).toThrow("symbol");
});

test("a model stops being its preset once its symbols differ and none of its states is left", () => {
  const renamed = rename(rename(casino, "states", 0, "F"), "states", 1, "L");
  const presets = [renamed, addSymbol(casino), addSymbol(renamed)].map(({ preset }) => preset);
  expect(presets).toEqual(["casino", "casino", undefined]);
});

test("rows are put right exactly", () => {
  const off = setCell(casino, stay, 0.85);
  expect(fitAround(off, stay).model.transitions).toEqual([
    [0.85, 0.15],
    [0.1, 0.9],
  ]);
  expect(scaleRows(off, "transitions").model.transitions).toEqual([
    ["17/18", "1/18"],
    [0.1, 0.9],
  ]);
  expect(transpose(casino, "transitions").model.transitions).toEqual([
    [0.95, 0.1],
    [0.05, 0.9],
  ]);
  expect(startFromStationary(casino).model.start).toEqual(["2/3", "1/3"]);
});

describe("adding and removing", () => {
  test("what was added can be removed without a trace", () => {
    expect(addSymbol(casino).model.emissions).toEqual([
      Array(7).fill("1/7"),
      [...Array(5).fill("3/35"), "3/7", "1/7"],
    ]);
    expect(removeSymbol(addSymbol(casino), 6).model).toEqual(casino.model);
    expect(removeState(addState(casino), 2).model).toEqual(casino.model);
    expect(setEndState(setEndState(casino, true), false).model).toEqual(casino.model);
  });

  test("a model used as typed keeps its numbers", () => {
    const typed = setAsTyped(setCell(casino, stay, 0.5), true);
    expect(addState(typed).model.transitions[0]).toEqual([0.5, 0.05, 0]);
    expect(removeState(typed, 1).model.transitions).toEqual([[0.5]]);
  });

  test("any run of edits leaves a model that needs no rescaling", () => {
    const edits = [
      addState,
      addSymbol,
      (demo: Demo, k: number) =>
        demo.model.states.length > 1 ? removeState(demo, k % demo.model.states.length) : demo,
      (demo: Demo, k: number) => ((demo.model.symbols?.length ?? 0) > 2 ? removeSymbol(demo, k % 3) : demo),
      (demo: Demo) => setEndState(demo, !demo.model.end),
      (demo: Demo, k: number) => setFamily(demo, (["categorical", "poisson", "gaussian"] as const)[k % 3]),
      startFromStationary,
    ];
    const steps = fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(20)), { maxLength: 12 });
    const preset = fc.constantFrom("casino", "ice-cream", "splice-site", "earthquakes", "regimes");
    fc.assert(
      fc.property(preset, steps, (name, steps) => {
        const demo = steps.reduce((demo, [edit, k]) => edit(demo, k), presetDemo(name));
        expect(checkModel(demo.model).notices).toEqual([]);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test("the last state stays, and limits hold", () => {
    expect(() => removeState(removeState(casino, 0), 0)).toThrow("at least one state");
    const long: Demo = {
      ...addState(addState(casino)),
      data: { kind: "rolled", length: 10_000_000, seed: 1 },
    };
    expect(() => addState(long)).toThrow("40,000,000");
  });
});

describe("names", () => {
  test.each(["__proto__", "a,b", "<b>x</b>", "=1+1", "晴れ", "a.b\\", "x y"])(
    "%s is carried everywhere",
    (name) => {
      const demo = {
        ...given("1 6 ? 3", "FLLF"),
        state: "Loaded",
        sliders: ["emissions.Loaded.6", "start.Fair"],
      };
      const renamed = rename(rename(demo, "states", 1, name), "symbols", 5, name);
      const { obs, truth = "" } = sequenceOf(renamed);
      expect([...encodeObservations(renamed.model, obs)]).toEqual([0, 5, -1, 2]);
      expect([...encodeStates(renamed.model, truth)]).toEqual([0, 1, 1, 0]);
      expect(renamed.state).toBe(name);
      expect(findParameter(renamed.model, renamed.sliders[0])).toEqual({
        grid: "emissions",
        row: 1,
        column: 5,
      });
    },
  );

  test("must be distinct and not ?", () => {
    expect(() => rename(casino, "states", 0, "Loaded")).toThrow("already in use");
    expect(() => rename(casino, "symbols", 0, "?")).toThrow("missing value");
  });

  test("data stay as typed unless they would be misread", () => {
    expect(sequenceOf(addSymbol(given("1, 6, 3"))).obs).toBe("1, 6, 3");
    expect(sequenceOf(removeSymbol(given("163"), 5)).obs).toBe("163");
    const ambiguous = rename(given("116"), "symbols", 1, "11");
    expect([...encodeObservations(ambiguous.model, sequenceOf(ambiguous).obs)]).toEqual([0, 0, 5]);
  });

  test("a removed state leaves no reference behind", () => {
    const demo = {
      ...given("163", "FLL"),
      state: "Fair",
      path: [
        [1, 1],
        [2, 2],
      ],
      sliders: ["start.Fair", "start.Loaded"],
    };
    const removed = removeState(demo, 0);
    expect([...encodeStates(removed.model, sequenceOf(removed).truth ?? "")]).toEqual([-1, 0, 0]);
    expect(removed).toMatchObject({ state: undefined, path: [[2, 1]], sliders: ["start.Loaded"] });
  });

  test("every parameter has an id that finds it", () => {
    for (const name of ["ice-cream", "earthquakes", "regimes"] as const) {
      const { model } = presetDemo(name);
      const parameters = gridNames.flatMap((grid) =>
        gridOf(model, grid).flatMap((cells, row) => cells.map((_, column) => ({ grid, row, column }))),
      );
      expect(parameters.map((parameter) => findParameter(model, parameterId(model, parameter)))).toEqual(
        parameters,
      );
    }
    expect(parameterId(casino.model, { grid: "transitions", row: 0, column: 1 })).toBe(
      "transitions.Fair.Loaded",
    );
    for (const id of ["end.Fair", "rates.Fair", "transitions.Fair", "start.Nobody", ""]) {
      expect(findParameter(casino.model, id)).toBeUndefined();
    }
  });
});
