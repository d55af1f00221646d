// A contender has `load(problem)`, and `time(call, length, repeats)`, which gives the seconds of one call and its answer.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { configure } from "../../wasm/toolchain/cmake.js";
import { peersPython } from "../../wasm/toolchain/peers.js";
import { root, run } from "../../wasm/toolchain/shell.js";
import { calls } from "./calls.js";
import { timeRepeats } from "./measure.js";
import { PlainHmm } from "./peers/plain.js";
import { toBytes } from "./problems.js";
import { settings } from "./settings.js";

const folder = mkdtempSync(join(tmpdir(), "hmm-trellis-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

function inProcess(name, open, inputOf = (problem, length) => problem.observations.subarray(0, length)) {
  let problem;
  let hmm;
  return {
    name,
    load(next) {
      problem = next;
      hmm = open(next);
    },
    time(call, length, repeats) {
      const input = inputOf(problem, length);
      return timeRepeats(() => calls[call](hmm, input, problem.states), repeats);
    },
  };
}

export const product = (name = "HMM Trellis", inputOf) => inProcess(name, ({ hmm }) => hmm, inputOf);
export const plainJavaScript = () => inProcess("JavaScript", (problem) => new PlainHmm(problem));

/** A program that answers each line with a line of JSON. */
export function startProgram(program, args) {
  const child = spawn(program, args, {
    stdio: ["pipe", "pipe", "inherit"],
    env: { ...process.env, PYTHONDONTWRITEBYTECODE: "1" },
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  let loaded;
  async function ask(request) {
    child.stdin.write(`${request}\n`);
    const { value, done } = await lines.next();
    if (done) throw new Error(`${program} stopped at: ${request}`);
    return JSON.parse(value);
  }
  async function load(problem) {
    if (problem === loaded) return;
    loaded = problem;
    const file = join(folder, "problem");
    writeFileSync(file, toBytes(problem));
    await ask(`load ${file}`);
  }
  return {
    ask,
    pid: child.pid,
    close: () => child.stdin.end(),
    contender: (name, mode) => ({ name, load, time: (...words) => ask(["time", mode, ...words].join(" ")) }),
  };
}

export function startPython() {
  const python = startProgram(peersPython("peers"), [
    join(root, "tests/bench/peers/serve.py"),
    settings.clock,
  ]);
  return {
    ...python,
    scaling: python.contender("hmmlearn", "scaling"),
    log: python.contender("hmmlearn", "log"),
    jax: python.contender("JAX", "jax"),
  };
}

/** The product in a process of its own, for its first call and its memory. */
export const startFresh = () => startProgram(process.execPath, [join(root, "tests/bench/peers/fresh.js")]);

export function startNative() {
  const env = configure("native");
  const options = { env, stdio: ["ignore", "ignore", 2] };
  const flags = "-DCMAKE_CXX_FLAGS=-O3 -DNDEBUG -march=native";
  run("cmake", ["-S", "tests/bench/peers", "-B", "build/bench", flags], options);
  run("cmake", ["--build", "build/bench"], options);
  return startProgram(join(root, "build/bench/native"), [settings.clock]);
}
