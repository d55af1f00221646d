import { parseArgs } from "node:util";

const usage = `npm run bench -- [options]
  --full               every suite and the whole grid; otherwise 2 and 8 states, dense and categorical
  --suites a,b         grid, ring, wide, memory, startup, text, native, lesson, reading, page
  --states 2,8         --calls logLikelihood,viterbi,posterior,fit,simulate
  --lengths short,long --families categorical,poisson,gaussian
  --structures dense,ring
  --peers hmmlearn,jax,js    or none
  --seed 1             draws the models and their data
  --rounds 5           samples behind each median
  --whole              never time a slow peer on a prefix
  --clock cpu          processor time instead of wall time, for a busy machine
  --markdown           print the tables as Markdown`;

const text = (...names) => Object.fromEntries(names.map((name) => [name, { type: "string" }]));
const flags = (...names) => Object.fromEntries(names.map((name) => [name, { type: "boolean" }]));
const { values } = parseArgs({
  options: {
    ...text(
      "suites",
      "states",
      "calls",
      "lengths",
      "families",
      "structures",
      "peers",
      "seed",
      "rounds",
      "clock",
    ),
    ...flags("full", "whole", "markdown", "help"),
  },
});

function refuse(message) {
  console.error(`${message}\n${usage}`);
  process.exit(values.help ? 0 : 2);
}
if (values.help) refuse("Benchmarks, described in docs/performance.md.");

/** The values given, or else all of them for a full run and `quick` for a quick one. */
function chosen(name, all, quick = all) {
  const given = values[name]?.split(",").filter((value) => value !== "none");
  const unknown = given?.find((value) => !all.includes(value));
  if (unknown) refuse(`--${name} has no ${unknown}.`);
  return given ?? (values.full ? all : quick);
}

const suites = ["grid", "ring", "wide", "memory", "startup", "text", "native", "lesson", "reading", "page"];

export const settings = {
  suites: chosen("suites", suites, ["grid"]),
  states:
    values.states?.split(",").map(Number) ?? (values.full ? [2, 3, 4, 5, 8, 13, 16, 32, 64, 256] : [2, 8]),
  calls: chosen("calls", ["logLikelihood", "viterbi", "posterior", "fit", "simulate"]),
  lengths: chosen("lengths", ["short", "long"]),
  families: chosen("families", ["categorical", "poisson", "gaussian"], ["categorical"]),
  structures: chosen("structures", ["dense", "ring"], ["dense"]),
  peers: chosen("peers", ["hmmlearn", "jax", "js"]),
  clock: chosen("clock", ["wall", "cpu"])[0],
  seed: Number(values.seed ?? 1),
  rounds: Number(values.rounds ?? (values.full ? 3 : 5)),
  whole: values.whole,
  markdown: values.markdown,
};
