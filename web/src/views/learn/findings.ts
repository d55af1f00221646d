import type { Moment } from "../../engine/learning/moment.ts";
import type { Report } from "../../engine/learning/training.ts";
import type { Store } from "../../store/store.ts";
import { errorText } from "../../text/errors.ts";
import { learnText as text } from "../../text/learn.ts";
import type { Nouns } from "../../text/presets.ts";

/** A model is called close to the true one when no probability is further off than this. */
const CLOSE = 0.04;

/** How the runs ended. */
export function ending({ runs }: Report): string {
  const unfinished = runs.filter(({ converged }) => !converged).length;
  if (runs.length === 1)
    return (unfinished ? text.limited : text.converged)(runs[0].logLikelihoods.length - 1);
  const groups = new Set(runs.map(({ optimum }) => optimum)).size;
  return unfinished ? text.unfinished(runs.length, groups, unfinished) : text.optima(runs.length, groups);
}

/** How near the current model has come to the true one. */
export function verdict({ models, gap, criteria }: Moment, nouns: Nouns): string {
  const [, current, truth] = models;
  if (!gap) return "";
  if (gap.size <= CLOSE) return text.recovers(gap.size, Boolean(current.model.symbols));
  const worst = text.gap(current.model, truth.model, gap);
  return current.logLikelihood > truth.logLikelihood
    ? text.overfits(worst, criteria.observations, nouns)
    : text.falls(worst);
}

/** What a reader should know before trusting the current model. */
export function cautions(moment: Moment, { demo, outcome }: Store): string[] {
  const { states } = moment.models[1].model;
  const { parameters, observations } = moment.criteria;
  const sequences = outcome?.lengths.length ?? 1;
  const named = (indices: Uint8Array) => Array.from(indices, (state) => states[state]);
  return [
    moment.identicalStates.length > 0 && text.identical(named(moment.identicalStates)),
    moment.unusedStates.length > 0 && text.unused(named(moment.unusedStates)),
    moment.varianceFloored && errorText.varianceFloor,
    parameters > observations && demo.hold.length === 0 && text.tooFew(parameters, observations),
    states.length === 1 && text.oneState,
    sequences > 1 && text.several(sequences),
    demo.pseudocount > 0 && text.prior,
  ].filter((caution) => caution !== false);
}
