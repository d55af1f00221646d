// What only a new process shows: the memory that a call adds, and the first call.
import { readFileSync, writeFileSync } from "node:fs";
import { inferenceCalls } from "../calls.js";
import { startFresh, startPython } from "../contenders.js";
import { summarise } from "../measure.js";
import { drawProblem, SHORT } from "../problems.js";
import { atMost, figure, milliseconds, ratio, startTable } from "../report.js";
import { settings } from "../settings.js";

const STATES = 8;
const LENGTH = 1_000_000;

/** How far the resident memory of a program peaks above its level before `call`, in MB. */
async function addedPeak(program, call) {
  const read = (field) =>
    readFileSync(`/proc/${program.pid}/status`, "utf8").match(`${field}:\\s*(\\d+)`)[1] * 1024;
  await call(SHORT);
  writeFileSync(`/proc/${program.pid}/clear_refs`, "5");
  const before = read("VmRSS");
  await call(LENGTH);
  const peak = read("VmHWM");
  program.close();
  return (peak - before) / 1e6;
}

export async function memory() {
  if (process.platform !== "linux") {
    console.log("\nPeak memory is read from /proc, so it is measured on Linux only.");
    return [];
  }
  const problem = await drawProblem({ states: STATES, length: LENGTH, seed: settings.seed });
  const columns = ["Call", "HMM Trellis", "hmmlearn scaling", "hmmlearn log", "Share of the lower"];
  const print = startTable("Peak memory added, 8 states × 1,000,000, MB", columns);
  const targets = [];
  for (const call of ["posterior", "fit"]) {
    const fresh = startFresh();
    await fresh.ask(`open ${STATES} ${LENGTH} ${settings.seed}`);
    const ours = await addedPeak(fresh, (length) => fresh.ask(`call ${call} ${length}`));
    const theirs = [];
    for (const mode of ["scaling", "log"]) {
      const python = startPython();
      await python[mode].load(problem);
      theirs.push(await addedPeak(python, (length) => python[mode].time(call, length, 1)));
    }
    const share = ours / Math.min(...theirs);
    print([call, ...[ours, ...theirs].map(figure), ratio(share)]);
    targets.push(atMost(`Peak memory of ${call}, against hmmlearn`, 0.5, share));
  }
  return targets;
}

/** The seconds of each request, over several new processes. */
async function inNewProcesses(requests) {
  const samples = requests.map(() => []);
  for (let round = 0; round < settings.rounds; round++) {
    const fresh = startFresh();
    for (const [index, request] of requests.entries())
      samples[index].push((await fresh.ask(request)).seconds);
    fresh.close();
  }
  return samples.map(summarise);
}

export async function startup() {
  const print = startTable("After loading, 2 states, ms", ["Call", "First", "Second"], 30);
  print(["import and createHmm", ...(await inNewProcesses(["import", "import"])).map(milliseconds)]);
  for (const length of [SHORT, LENGTH]) {
    for (const call of inferenceCalls) {
      const request = `call ${call} ${length}`;
      const [, ...results] = await inNewProcesses([`open 2 ${length} ${settings.seed}`, request, request]);
      print([`${call} × ${length.toLocaleString("en")}`, ...results.map(milliseconds)]);
    }
  }
  return [];
}
