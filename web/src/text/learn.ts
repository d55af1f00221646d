import { type GridName, gridOf, type Parameter } from "../demo/parameter.ts";
import type { Compared } from "../engine/learning/moment.ts";
import { formatCount, formatFixed, formatNumber } from "../formula/format.ts";
import type { NumericModel } from "../library/types.ts";
import { counted } from "./amounts.ts";
import { modelText } from "./model.ts";
import type { Nouns } from "./presets.ts";
import { capital } from "./trellis.ts";

const MOST_NAMED = 4;

const listed = (names: readonly string[]) =>
  new Intl.ListFormat("en").format(
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]
      : names,
  );

const level = (logLikelihood: number) => formatFixed(logLikelihood, Math.abs(logLikelihood) < 1e4 ? 1 : 0);

const modelNames: Record<Compared["kind"], string> = {
  start: "Starting model",
  current: "Current model",
  truth: "True model",
  tables: "Your tables",
  counted: "Known states",
};

export const learnText = {
  question: (nouns: Nouns) => `Can we find the ${nouns.states} from the ${nouns.observations} alone?`,
  introduction: (nouns: Nouns) =>
    `Baum-Welch counts what its current model expects happened at each ${nouns.step}, and makes those counts the next model. The likelihood climbs, but only to the nearest peak.`,

  settings: "Training",
  from: "Start from",
  starts: [
    ["random", "Random guess"],
    ["tables", "The tables"],
  ] as const,
  length: (nouns: Nouns) => capital(nouns.steps),
  options: "Options",
  fields: {
    learnStates: "States",
    learnSeed: "Seed",
    restarts: "Restarts",
    iterations: "Most iterations",
    tolerance: "Least gain",
    pseudocount: "Pseudocount",
  },
  hold: "Hold as in the tables",

  chart: "Log-likelihood",
  chartLabel: (runs: number) => `Log-likelihood by iteration, for ${counted(runs, "run")}`,
  axis: "iteration",
  stepping: "Iterations",
  first: "First iteration",
  back: "Previous iteration",
  forward: "Next iteration",
  last: "Last iteration",
  scrub: "Iteration",
  place: (iteration: number, last: number) => `Iteration ${formatCount(iteration)} of ${formatCount(last)}`,
  stepped: (iteration: number, logLikelihood: number) =>
    `Iteration ${iteration}: log-likelihood ${formatFixed(logLikelihood, 2)}.`,
  training: "Training…",
  cancel: "Cancel",
  resume: "Go on training",
  restarts: "Where each restart ends",
  optimum: (index: number) => String.fromCharCode(65 + index),
  restart: (number: number, optimum: string, end: string, converged: boolean) =>
    `Restart ${number}: ${end}, ${converged ? "optimum" : "still climbing at"} ${optimum}`,

  optima: (runs: number, optima: number) =>
    optima === 1
      ? `All ${runs} restarts end in the same optimum.`
      : `${runs} restarts end in ${optima} different optima.`,
  unfinished: (runs: number, levels: number, climbing: number) =>
    `${runs} restarts end at ${counted(levels, "height")}; ${counted(climbing, "was", "were")} still climbing.`,
  converged: (iterations: number) => `Converged after ${counted(iterations, "iteration")}.`,
  limited: (iterations: number) => `Stopped after ${counted(iterations, "iteration")}.`,
  cancelled: "Training was cancelled.",
  gap: (model: NumericModel, truth: NumericModel, place: Parameter) => {
    const value = (of: NumericModel) =>
      formatNumber(Number(Number(gridOf(of, place.grid)[place.row][place.column]).toFixed(3)));
    return `${modelText.parameter(model, place)} is ${value(model)}, not ${value(truth)}`;
  },
  overfits: (gap: string, length: number, nouns: Nouns) =>
    `This model fits better than the true one, yet ${gap}: ${counted(length, `${nouns.step} is`, `${nouns.steps} are`)} too few.`,
  falls: (gap: string) => `This model fits worse than the true one, and ${gap}.`,
  recovers: (size: number, withSymbols: boolean) =>
    `Every transition ${withSymbols ? "and emission " : ""}is within ${formatFixed(Math.max(0.001, Math.ceil(size * 1000) / 1000), 3)} of the truth.`,

  identical: (names: readonly string[]) =>
    `${listed(names)} are identical, and no update can tell them apart.`,
  randomStart: "Start from a random guess",
  unused: (names: readonly string[]) =>
    `Unused: the data never visit ${listed(names)}, whose rows stay as they were.`,
  tooFew: (parameters: number, observations: number) =>
    `${counted(observations, "observation")} cannot settle ${counted(parameters, "free parameter")}, so the model only memorises them.`,
  oneState: "With one state nothing is hidden, so the first update is plain counting.",
  several: (sequences: number) =>
    `Trained on all ${formatCount(sequences)} sequences. The curves show the chosen one.`,
  prior: "With pseudocounts, the likelihood alone may fall: what climbs is the likelihood times the prior.",

  modelNames,
  countedHelp: "“Known states” is counted along the true path.",
  score: (logLikelihood: number) => `ln L ${level(logLikelihood)}`,
  level,
  diagram: (name: string) => `State diagram: ${name}. The table of parameters holds its numbers.`,
  adopt: "Adopt this model",
  adopted: "The learned model is now in the tables.",
  curves: "What the current model makes of the sequence",
  parameters: "Parameters",
  logLikelihood: "ln L",
  earlier: "Earlier parameters",
  later: "Later parameters",
  criteria: (aic: number, bic: number) =>
    `The current model has AIC ${formatFixed(aic, 1)} and BIC ${formatFixed(bic, 1)}.`,

  notUpdated: (parameter: string) =>
    `${parameter} is still the starting value. Step forward to see its first update.`,
  held: (parameter: string) => `${parameter} is held as it is in the tables.`,
  noCounts: (parameter: string) => `${parameter} stays as it was, since nothing was counted in its row.`,
  ratio(model: NumericModel, { grid, row, column }: Parameter, iteration: number, nouns: Nouns): string {
    const [state, other] = [model.states[row], model.states.at(column)];
    const visits = `${nouns.steps} in ${state}`;
    const weighted = `weighted by the chance of ${state}, over all ${visits}`;
    const ratios: Record<GridName, string> = {
      start: `starts in ${other}, over all starts`,
      transitions: `${other === undefined ? `ends after ${state}` : `moves from ${state} to ${other}`}, over all moves from ${state}`,
      emissions: model.symbols
        ? `${visits} that show ${model.symbols[column]}, over all ${visits}`
        : `${column === 0 ? nouns.observations : "squared distances from the new mean"} ${weighted}`,
    };
    return `The ${ratios[grid]}, as the model of iteration ${iteration - 1} expects them.`;
  },
  withPseudocounts: "Pseudocounts join both counts.",
};
