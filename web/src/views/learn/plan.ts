import type { Demo } from "../../demo/demo.ts";
import type { Plan, Report } from "../../engine/learning/training.ts";
import type { Outcome } from "../../store/results.ts";

/** Held tables come from the model, and so fix the number of states. */
export const statesToLearn = ({ learnFrom, learnStates, hold }: Demo, { model }: Outcome): number =>
  (learnFrom === "random" && hold.length === 0 && learnStates) || model.states.length;

export function planOf(demo: Demo, outcome: Outcome): Plan {
  const { learnFrom, learnSeed: seed, restarts, iterations, tolerance, pseudocount, hold } = demo;
  const { data, model, revision } = outcome;
  return {
    revision,
    random: learnFrom === "random" ? { states: statesToLearn(demo, outcome), seed, restarts } : undefined,
    rules: { iterations, tolerance, pseudocount, fixed: hold },
    roller: data.kind === "rolled" ? (data.model ?? model) : undefined,
  };
}

/** The run and iteration on show, from 0, and that run's last iteration. */
export function placeIn({ runs, best }: Report, demo: Demo) {
  const restart = demo.restart !== undefined && demo.restart <= runs.length ? demo.restart - 1 : best;
  const last = runs[restart].logLikelihoods.length - 1;
  return { restart, iteration: Math.min(demo.iteration ?? last, last), last };
}
