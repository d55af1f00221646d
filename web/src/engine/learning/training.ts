import { sameValue } from "../../demo/same-value.ts";
import type { SharedSequence } from "../../library/analysis.ts";
import { checkModel } from "../../library/check-model.ts";
import { core } from "../../library/core.ts";
import { HmmError } from "../../library/errors.ts";
import { familyOf } from "../../library/family.ts";
import { fromTables, type Tables } from "../../library/tables.ts";
import type { Model, NumericModel } from "../../library/types.ts";
import type { Session } from "../session.ts";
import { ModelHistory } from "./history.ts";
import { handlesOf, type Iteration, noUpdates, type Rules, Trainer, trained } from "./trainer.ts";

/** The numbers that all restarts together keep of their models: 32 MB. */
const HISTORY_ROOM = 4e6;
const REPORT_MILLISECONDS = 120;

export interface Plan {
  /** Of the results whose model and data it is about. */
  readonly revision: number;
  /** Undefined starts one run from the model's own tables. */
  readonly random: { readonly states: number; readonly seed: number; readonly restarts: number } | undefined;
  readonly rules: Rules;
  /** The model that rolled the data, if one did. */
  readonly roller: Model | undefined;
}

/** A model to compare with. */
export interface Yardstick {
  readonly kind: "truth" | "tables" | "counted";
  readonly model: NumericModel;
  readonly tables: Tables;
  readonly logLikelihood: number;
}

export interface RunReport {
  /** Entry k is the value after k updates. */
  readonly logLikelihoods: readonly number[];
  readonly converged: boolean;
  /** Its group among the runs, from 0 for the highest. */
  readonly optimum: number;
}

export interface Report {
  /** Tells one training from the next. */
  readonly id: number;
  readonly plan: Plan;
  readonly runs: readonly RunReport[];
  readonly best: number;
  readonly done: boolean;
}

interface Run {
  readonly trainer: Trainer;
  readonly history: ModelHistory;
  readonly logLikelihoods: number[];
  last?: Iteration;
}

let trainings = 0;

/** All the restarts of one plan. It keeps its place when it is cancelled, and can go on. */
export class Training {
  readonly id = ++trainings;
  readonly sequences: readonly SharedSequence[];
  readonly runs: Run[] = [];
  /** The true model or the tables, then the model counted from known states: those that there are. */
  yardsticks: readonly Yardstick[] | undefined;

  constructor(
    private readonly session: Session,
    readonly plan: Plan,
  ) {
    this.sequences = session.sequences.map((_, index) => session.shared(index));
  }

  dispose(): void {
    for (const { trainer } of this.runs) trainer.dispose();
  }

  /** The runs take turns, so that their curves grow together. */
  *proceed(): Generator<Report | undefined, Report, undefined> {
    this.yardsticks ??= yield* this.measureYardsticks();
    const count = this.plan.random?.restarts ?? 1;
    let reportAt = performance.now() + REPORT_MILLISECONDS;
    do {
      for (let restart = 0; restart < count; restart++) {
        const run = this.runs[restart] ?? this.begin(restart, count);
        if (run.last?.done) continue;
        run.last = yield* run.trainer.next();
        run.history.add(run.last.tables);
        run.logLikelihoods.push(run.last.logLikelihood);
        if (run.last.done) run.trainer.dispose();
      }
      if (performance.now() > reportAt) {
        yield this.report();
        reportAt = performance.now() + REPORT_MILLISECONDS;
      }
    } while (!this.done);
    return this.report();
  }

  private get done(): boolean {
    return this.runs.every(({ last }) => last?.done);
  }

  private begin(restart: number, count: number): Run {
    const { random, rules } = this.plan;
    const { tables } = this.session.model;
    const start: Tables = random
      ? core.startingModel(tables, handlesOf(this.sequences), { ...rules, ...random, restart })
      : tables;
    const trainer = new Trainer(start, this.sequences, rules);
    this.runs.push({ trainer, history: new ModelHistory(HISTORY_ROOM / count), logLikelihoods: [] });
    return this.runs[restart];
  }

  private report(): Report {
    const ends = this.runs.map(({ logLikelihoods }) => logLikelihoods[logLikelihoods.length - 1]);
    const optima: Int32Array = core.groupOptima(ends);
    const runs = this.runs.map(({ logLikelihoods, last }, k) => ({
      logLikelihoods: [...logLikelihoods],
      converged: Boolean(last?.converged),
      optimum: optima[k],
    }));
    // A state at the variance floor buys any likelihood, so such a run is best only if all are.
    const ranks = this.runs.map(({ last }, k) => optima[k] + (last?.varianceFloored ? optima.length : 0));
    return { id: this.id, plan: this.plan, runs, best: ranks.indexOf(Math.min(...ranks)), done: this.done };
  }

  private *measureYardsticks(): Generator<undefined, Yardstick[], undefined> {
    const { model: own, sequences } = this.session;
    const { roller, random, rules } = this.plan;
    const wanted: [Yardstick["kind"], Tables, Model][] = [];
    if (roller && sameValue(roller.symbols, own.model.symbols) && familyOf(roller) === familyOf(own.model)) {
      wanted.push(["truth", checkModel(roller).tables, roller]);
    } else if (random) wanted.push(["tables", own.tables, own.model]);
    if (sequences.some(({ truth }) => truth?.some((state) => state >= 0))) {
      const paths = sequences.map(
        ({ truth, observations }) => truth ?? new Int32Array(observations.length).fill(-1),
      );
      wanted.push([
        "counted",
        core.count(own.tables, handlesOf(this.sequences), paths, rules).tables,
        own.model,
      ]);
    }
    const yardsticks = [];
    for (const [kind, tables, names] of wanted) {
      let logLikelihood = -Infinity;
      try {
        ({ logLikelihood } = yield* trained(tables, this.sequences, noUpdates));
      } catch (error) {
        if (!(error instanceof HmmError && error.code === "impossible-sequence")) throw error;
      }
      yardsticks.push({ kind, tables, model: fromTables(tables, names), logLikelihood });
    }
    return yardsticks;
  }
}
