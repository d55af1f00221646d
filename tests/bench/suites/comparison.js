// The product against its peers: the grid of states, lengths, families and structures, and the two special models.
import { checkAgreement, inferenceCalls } from "../calls.js";
import { plainJavaScript, product } from "../contenders.js";
import { race } from "../measure.js";
import { PlainHmm } from "../peers/plain.js";
import { drawProblem, longest, SHORT } from "../problems.js";
import { atLeast, nanoseconds, ratio, startTable } from "../report.js";
import { settings } from "../settings.js";

const PEERS = ["hmmlearn", "JAX", "JavaScript"];
const chosenInference = settings.calls.filter((call) => inferenceCalls.includes(call));

function checkPath(problem) {
  const { path, logProbability } = problem.hmm.viterbi(problem.observations);
  checkAgreement(
    "the score of the path",
    [new PlainHmm(problem).score(problem.observations, path)],
    [logProbability],
  );
}

/** One table; gives each cell with its ratios to hmmlearn and to the fastest peer. */
async function compare(title, shapes, calls, peersFor, options) {
  const columns = ["Model", "Call", "HMM Trellis", ...PEERS, "vs hmmlearn", "vs fastest"];
  const print = startTable(`${title}, ns per observation`, columns, 38);
  const cells = [];
  for (const shape of shapes) {
    const problem = await drawProblem({ ...shape, seed: settings.seed });
    const model = `${problem.states} ${problem.structure} ${problem.family} × ${problem.length.toLocaleString("en")}`;
    if (calls.includes("viterbi")) checkPath(problem);
    for (const call of calls) {
      const results = await race(problem, call, product(), peersFor(problem), options);
      const ours = results["HMM Trellis"];
      const peers = PEERS.map((name) => results[name]);
      const toHmmlearn = results.hmmlearn?.median / ours.median;
      const toFastest = Math.min(...peers.flatMap((peer) => peer?.median ?? [])) / ours.median;
      print([model, call, ...[ours, ...peers].map(nanoseconds), ratio(toHmmlearn), ratio(toFastest)]);
      if (inferenceCalls.includes(call))
        cells.push({ ...shape, label: `${model}, ${call}`, toHmmlearn, toFastest });
    }
  }
  return cells;
}

const ratios = (cells, key) =>
  cells.map(({ label, [key]: value }) => ({ label, value })).filter(({ value }) => Number.isFinite(value));

function gridPeers(python, { states, family, structure }) {
  // Past 8 states no target involves JAX or JavaScript, and they take minutes: one kind of model shows the trend.
  const all = states <= 8 || (family === "categorical" && structure === "dense");
  const peers = {
    hmmlearn: () => [python().scaling, python().log],
    jax: () => (all ? [python().jax] : []),
    js: () => (all ? [plainJavaScript()] : []),
  };
  return settings.peers.flatMap((name) => peers[name]());
}

function gridShapes(lengthOf) {
  const kinds = settings.structures.flatMap((structure) =>
    (structure === "dense" ? settings.families : settings.families.slice(0, 1)).map((family) => ({
      structure,
      family,
    })),
  );
  return kinds
    .flatMap((kind) => settings.states.map((states) => ({ ...kind, states, length: lengthOf(states) })))
    .filter(({ structure, states }) => structure === "dense" || states > 3);
}

export async function grid({ python }) {
  const run = (length, title, lengthOf) =>
    settings.lengths.includes(length)
      ? compare(title, gridShapes(lengthOf), settings.calls, (problem) => gridPeers(python, problem))
      : [];
  const long = await run("long", "Long inputs", longest);
  const short = await run("short", "Short inputs", () => SHORT);
  const logs = ratios(long, "toHmmlearn").map(({ value }) => Math.log(value));
  const mean = logs.length > 0 ? [{ value: Math.exp(logs.reduce((a, b) => a + b) / logs.length) }] : [];
  return [
    atLeast("Against hmmlearn, every cell", 2, ratios([...long, ...short], "toHmmlearn")),
    atLeast("Against hmmlearn, geometric mean of long inputs", 4, mean),
    atLeast(
      "Against the fastest peer, long, up to 8 states",
      2,
      ratios(
        long.filter(({ states }) => states <= 8),
        "toFastest",
      ),
    ),
  ];
}

export async function ring({ python }) {
  const shape = { states: 64, length: longest(64), structure: "ring" };
  const cells = await compare("A ring of 64 states", [shape], chosenInference, () => [
    python().scaling,
    python().log,
  ]);
  return [atLeast("Ring of 64 states, against hmmlearn", 8, ratios(cells, "toHmmlearn"))];
}

export async function wide({ python }) {
  const shapes = [
    { states: 2, length: 1_000_000, structure: "stuck" },
    { states: 4, length: 200_000, structure: "left-to-right", family: "gaussian" },
    { states: 8, length: 200_000, structure: "left-to-right" },
    { states: 32, length: 50_000, structure: "left-to-right" },
  ];
  const title = "Wide arithmetic against hmmlearn's log mode";
  const cells = await compare(title, shapes, chosenInference, () => [python().log], { whole: true });
  return [atLeast("Wide arithmetic, against hmmlearn's log mode", 2, ratios(cells, "toHmmlearn"))];
}
