import { isTable } from "../library/family.ts";
import type { Encoded, NumericModel, Table } from "../library/types.ts";
import { pythonText as text } from "../text/exports.ts";

const valuesPerLine = 20;

/** JSON's strings and finite numbers are also Python's. */
const literal = (values: readonly (string | number)[]) =>
  `[${values.map((value) => JSON.stringify(value)).join(", ")}]`;
const vector = (values: readonly number[]) => `np.array(${literal(values)})`;
const matrix = (rows: Table<number>) =>
  `np.array([\n${rows.map((row) => `    ${literal(row)},\n`).join("")}])`;
const column = (values: readonly number[]) => `${vector(values)}.reshape(-1, 1)`;

/** As one string, since Python compiles a list of a million numbers very slowly. */
function observationLines(observations: Encoded): string {
  const lines = [];
  for (let at = 0; at < observations.length; at += valuesPerLine) {
    lines.push(observations.subarray(at, at + valuesPerLine).join(" "));
  }
  return lines.join("\n");
}

/** hmmlearn has no end state, but one more state that alone emits one more symbol does the same. */
function withEndState(model: NumericModel, emissions: Table<number>, end: readonly number[]): NumericModel {
  const certainAfter = (count: number) => [...Array<number>(count).fill(0), 1];
  return {
    states: [...model.states, "(end)"],
    symbols: [...(model.symbols ?? []), "(end)"],
    start: [...model.start, 0],
    transitions: [...model.transitions.map((row, i) => [...row, end[i]]), certainAfter(end.length)],
    emissions: [...emissions.map((row) => [...row, 0]), certainAfter(emissions[0].length)],
  };
}

function modelLines({ states, symbols = [], start, transitions, emissions }: NumericModel): string[] {
  const size = `n_components=len(states), implementation="log"`;
  const chain = [`model.startprob_ = ${vector(start)}`, `model.transmat_ = ${matrix(transitions)}`];
  const names = `states = ${literal(states)}`;
  if (isTable(emissions)) {
    const create = `model = hmm.CategoricalHMM(${size}, n_features=len(symbols))`;
    return [
      names,
      `symbols = ${literal(symbols)}`,
      create,
      ...chain,
      `model.emissionprob_ = ${matrix(emissions)}`,
    ];
  }
  if (emissions.family === "poisson") {
    return [
      names,
      `model = hmm.PoissonHMM(${size})`,
      ...chain,
      `model.lambdas_ = ${column(emissions.rates)}`,
    ];
  }
  const parameters = [
    `model.means_ = ${column(emissions.means)}`,
    `model.covars_ = ${column(emissions.sds)} ** 2`,
  ];
  return [names, `model = hmm.GaussianHMM(${size}, covariance_type="diag")`, ...chain, ...parameters];
}

/**
 * A script that prints the log-likelihood and the Viterbi path, or why hmmlearn cannot express this demo.
 * `distributions` says whether every row sums to 1, which a model used as typed need not.
 */
export function pythonScript(
  model: NumericModel,
  observations: Encoded,
  distributions: boolean,
): { script: string } | { whyNot: string } {
  const { emissions, end } = model;
  const isSymbolic = isTable(emissions);
  if (!distributions) return { whyNot: text.notDistributions };
  if (end && !isSymbolic) return { whyNot: text.endWithNumbers };
  if (observations.includes(isSymbolic ? -1 : Number.NaN)) return { whyNot: text.missing };

  const isGaussian = !isSymbolic && emissions.family === "gaussian";
  const lines = [
    `# ${text.heading}`,
    "import numpy as np",
    "from hmmlearn import hmm",
    "",
    ...(end ? [`# ${text.endState}`] : []),
    ...modelLines(end && isSymbolic ? withEndState(model, emissions, end) : model),
    "",
    ...(isSymbolic ? [`# ${text.indices}`] : []),
    `observations = np.array("""\n${observationLines(observations)}\n""".split(), dtype=${isGaussian ? "float" : "int"})`,
    ...(end ? ["observations = np.append(observations, len(symbols) - 1)"] : []),
    "X = observations.reshape(-1, 1)",
    "",
    'log_probability, path = model.decode(X, algorithm="viterbi")',
    'print("log-likelihood:", model.score(X))',
    'print("Viterbi log-probability:", log_probability)',
    `print("Viterbi path, up to 100 steps:", *(states[i] for i in path${end ? "[:-1]" : ""}[:100]))`,
  ];
  return { script: `${lines.join("\n")}\n` };
}
