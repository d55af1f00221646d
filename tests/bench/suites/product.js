// The product against itself: text as input, the native build, and the calls that no peer has.
import { createHmm, presets } from "../../../dist/library/index.js";
import { product, startNative } from "../contenders.js";
import { race, timeAction } from "../measure.js";
import { drawProblem, longest, SHORT } from "../problems.js";
import { milliseconds, nanoseconds, ratio, startTable } from "../report.js";
import { settings } from "../settings.js";

export async function text() {
  const print = startTable(
    "Log-likelihood by form of input, 2 states, ns per observation",
    ["Input", "× 300", "× 1,000,000"],
    30,
  );
  const forms = [
    ["categorical", "Int32Array", (_, encoded) => encoded],
    ["categorical", "text, run together", (list) => list.join("")],
    ["categorical", "text, with spaces", (list) => list.join(" ")],
    ["categorical", "plain array", (list) => list],
    ["gaussian", "Float64Array", (_, encoded) => encoded],
    ["gaussian", "text, with spaces", (list) => list.join(" ")],
    ["gaussian", "plain array", (list) => list],
  ];
  for (const [family, form, write] of forms) {
    const row = [`${family}, ${form}`];
    for (const length of [SHORT, longest(2)]) {
      const problem = await drawProblem({ states: 2, length, family, seed: settings.seed });
      const inputOf = ({ model, observations }, length) => {
        const encoded = observations.subarray(0, length);
        return write(
          Array.from(encoded, (value) => model.symbols?.[value] ?? value),
          encoded,
        );
      };
      const results = await race(problem, "logLikelihood", product(), [product(form, inputOf)], {
        whole: true,
      });
      row.push(nanoseconds(results[form]));
    }
    print(row);
  }
  return [];
}

export async function native() {
  const program = startNative();
  const columns = ["States", "Call", "WebAssembly", "Native", "Native is faster by"];
  const print = startTable("The native build, long inputs, ns per observation", columns);
  for (const states of [2, 8, 32]) {
    const problem = await drawProblem({ states, length: longest(states), seed: settings.seed });
    for (const call of settings.calls) {
      const results = await race(problem, call, product("wasm"), [program.contender("native", "native")]);
      print([
        states,
        call,
        nanoseconds(results.wasm),
        nanoseconds(results.native),
        ratio(results.wasm.median / results.native.median),
      ]);
    }
  }
  program.close();
  return [];
}

export async function lesson() {
  const casino = await createHmm(presets.casino.model);
  const fairDie = await createHmm({
    ...casino.model,
    start: [1, 0],
    transitions: [
      [1, 0],
      [0, 1],
    ],
  });
  const actions = {
    jointProbability: ({ observations, states }) => casino.jointProbability(observations, states),
    "bestPaths, 10": ({ observations }) => casino.bestPaths(observations, { count: 10 }),
    "samplePaths, 10": ({ observations }) => casino.samplePaths(observations, { count: 10, seed: 1 }),
    bayesFactor: ({ observations }) => casino.bayesFactor(observations, fairDie),
    fitKnownStates: ({ observations, states }) => casino.fitKnownStates([observations], [states]),
    "fit, 100 iterations": ({ observations }) =>
      casino.fit([observations], { iterations: 100, tolerance: 0 }),
  };
  const inputs = [SHORT, longest(2)].map((length) => casino.simulate({ length, seed: settings.seed }));
  const print = startTable("The other calls, on the casino, ms", ["Call", "× 300", "× 1,000,000"], 22);
  for (const [name, action] of Object.entries(actions)) {
    print([name, ...inputs.map((input) => milliseconds(timeAction(() => action(input))))]);
  }
  return [];
}
