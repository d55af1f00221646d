import { findParameter, gridOf, type Parameter } from "../../demo/parameter.ts";
import { sameValue } from "../../demo/same-value.ts";
import { Analysis, SharedSequence } from "../../library/analysis.ts";
import { core } from "../../library/core.ts";
import { type Curve, densityCurves } from "../../library/model-tools.ts";
import { fromTables, type Tables } from "../../library/tables.ts";
import type { NumericModel, Summary, Totals } from "../../library/types.ts";
import { stateNames } from "../../text/fit.ts";
import { BLOCK_OF_WORK, type Session } from "../session.ts";
import { type CountRatio, type Criteria, handlesOf, type Iteration, Trainer } from "./trainer.ts";
import type { Plan, Training, Yardstick } from "./training.ts";

const SUMMARY_BINS = 400;

export interface MomentParams {
  readonly id: number;
  /** From 0. */
  readonly restart: number;
  readonly iteration: number;
  /** The run's last iteration so far, which decides the order of its states. */
  readonly last: number;
  /** A parameter's id. */
  readonly parameter: string | undefined;
  readonly marked: number;
}

export interface Compared {
  readonly kind: Yardstick["kind"] | "start" | "current";
  readonly model: NumericModel;
  readonly logLikelihood: number;
  readonly curves: readonly Curve[] | undefined;
}

/** One iteration of one run, with its states in the order and under the names of the model it is compared with. */
export interface Moment extends Pick<Iteration, "unusedStates" | "varianceFloored"> {
  readonly params: MomentParams;
  /** The starting model, the current one, and the yardsticks. */
  readonly models: readonly Compared[];
  readonly identicalStates: Uint8Array;
  readonly criteria: Criteria;
  /** The probability that is furthest from the true model's. */
  readonly gap: (Parameter & { size: number }) | undefined;
  readonly parameter: Parameter;
  /** Undefined at iteration 0. */
  readonly ratio: CountRatio | undefined;
  /** What the current model makes of the sequence on show. */
  readonly totals: Totals;
  readonly summary: Summary;
}

/** A whole run takes the order that suits its latest model, so that colours stay put while one scrubs. */
function matching({ model: own }: Session, training: Training, latest: Tables) {
  const { random, rules } = training.plan;
  const asItIs = { names: own.numeric, arrange: (tables: Tables) => tables };
  if (!random) return asItIs;
  const counterpart = [
    ...(training.yardsticks ?? []).filter(({ kind }) => kind === "truth" && rules.fixed.length === 0),
    { model: own.numeric, tables: own.tables },
  ].find(({ model }) => model.states.length === random.states);
  const order = core.stateOrder(latest, counterpart?.tables);
  const names = counterpart?.model ?? { ...own.numeric, states: stateNames(random.states) };
  const arrange = (tables: Tables): Tables => core.reorder(tables, order);
  const held = (tables: Tables) => rules.fixed.map((grid) => gridOf(fromTables(tables, names), grid));
  return sameValue(held(arrange(latest)), held(latest)) ? { names, arrange } : asItIs;
}

/** Makes `updates` updates, noting what the last one divides. */
function* replay(from: Tables, updates: number, { plan, sequences }: Training, parameter: Parameter) {
  const trainer = new Trainer(from, sequences, { ...plan.rules, iterations: updates, tolerance: 0 });
  try {
    let reached = yield* trainer.next();
    let ratio: CountRatio | undefined;
    while (!reached.done) {
      ratio = trainer.ratio(parameter);
      reached = yield* trainer.next();
    }
    return { ...reached, ratio };
  } finally {
    trainer.dispose();
  }
}

function* decode(session: Session, tables: Tables, withTruth: boolean, marked: number) {
  const { observations } = session.sequence;
  const sequence = withTruth
    ? session.shared()
    : session.kept.keep("sequence without truth", 0, () => new SharedSequence(observations));
  const analysis = new Analysis({ tables }, sequence);
  try {
    while (!analysis.advance(BLOCK_OF_WORK)) yield;
    const summary = analysis.summary(0, observations.length, SUMMARY_BINS, marked);
    return { totals: analysis.totals(), summary };
  } finally {
    analysis.dispose();
  }
}

const compared = (kind: Compared["kind"], model: NumericModel, logLikelihood: number): Compared => ({
  kind,
  model,
  logLikelihood,
  curves: model.symbols ? undefined : densityCurves(model),
});

/** The chance of leaving the first state, unless that is held or there is nowhere to go. */
function openingParameter({ states }: NumericModel, { rules }: Plan): Parameter {
  return states.length > 1 && !rules.fixed.includes("transitions")
    ? { grid: "transitions", row: 0, column: 1 }
    : { grid: "emissions", row: 0, column: 0 };
}

export function* momentOf(
  session: Session,
  training: Training,
  params: MomentParams,
): Generator<undefined, Moment, undefined> {
  const { iteration, restart, marked } = params;
  const { history, logLikelihoods } = training.runs[restart];
  const { yardsticks = [] } = training;
  const { names, arrange } = matching(session, training, history.upTo(params.last).tables);
  const start = fromTables(arrange(history.upTo(0).tables), names);
  const parameter = findParameter(start, params.parameter ?? "") ?? openingParameter(start, training.plan);

  const from = history.upTo(Math.max(0, iteration - 1));
  const { tables, ratio, unusedStates, varianceFloored } = yield* replay(
    arrange(from.tables),
    iteration - from.iteration,
    training,
    parameter,
  );
  const hasStates = ({ states }: NumericModel) => sameValue(states, names.states);
  const truth = yardsticks.find(({ kind, model }) => kind === "truth" && hasStates(model));
  const own = session.model.numeric;
  // Rows that are held or never updated may still be no distribution.
  const staysTyped = own.asTyped && (!training.plan.random || training.plan.rules.fixed.length > 0);
  const current = { ...fromTables(tables, names), ...(staysTyped && { asTyped: true }) };
  return {
    params,
    models: [
      compared("start", start, logLikelihoods[0]),
      compared("current", current, logLikelihoods[iteration]),
      ...yardsticks.map(({ kind, model, logLikelihood }) => compared(kind, model, logLikelihood)),
    ],
    unusedStates,
    varianceFloored,
    identicalStates: core.identicalStates(tables),
    criteria: core.criteria(tables, handlesOf(training.sequences), logLikelihoods[iteration]),
    gap: truth && core.largestGap(tables, truth.tables),
    parameter,
    ratio,
    ...(yield* decode(session, tables, hasStates(own), marked)),
  };
}
