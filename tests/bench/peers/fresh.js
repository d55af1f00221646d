// The library in a new process, timing each request: `import`, `open STATES LENGTH SEED` or `call NAME LENGTH`.
import { createInterface } from "node:readline";
import { calls } from "../calls.js";

const seconds = async (action) => {
  const began = performance.now();
  await action();
  return (performance.now() - began) / 1000;
};

let problem;

const commands = {
  async import() {
    const { createHmm, presets } = await import("../../../dist/library/index.js");
    await createHmm(presets.casino.model);
  },
  async open(states, length, seed) {
    const { drawProblem } = await import("../problems.js");
    problem = await drawProblem({ states: Number(states), length: Number(length), seed: Number(seed) });
  },
  call: (name, length) =>
    calls[name](problem.hmm, problem.observations.subarray(0, Number(length)), problem.states),
};

for await (const line of createInterface(process.stdin)) {
  const [command, ...words] = line.split(" ");
  console.log(JSON.stringify({ seconds: await seconds(() => commands[command](...words)) }));
}
