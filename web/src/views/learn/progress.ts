import { sameValue } from "../../demo/same-value.ts";
import type { Moment } from "../../engine/learning/moment.ts";
import type { Plan, Report } from "../../engine/learning/training.ts";
import type { Params } from "../../engine/protocol.ts";
import type { Asked } from "../../panels/asked.ts";
import { markedSymbol } from "../../panels/overview/tracks.ts";
import type { Panel } from "../../panels/panel.ts";
import type { Outcome } from "../../store/results.ts";
import { placeIn, planOf } from "./plan.ts";

/**
 * What the view has heard of its training, and what it should ask next. Answers are kept until newer ones
 * come, so that nothing flickers under a slider and a cancelled training stays on screen.
 */
export class TrainingProgress {
  report: Report | undefined;
  seen: { moment: Moment; outcome: Outcome } | undefined;
  cancelled = false;
  wantedMoment: Params<"trainingMoment"> | undefined;

  private plan: Plan | undefined;
  private outcome: Outcome | undefined;

  constructor(private readonly host: Panel) {}

  get wantedPlan(): Plan | undefined {
    return this.cancelled ? undefined : this.plan;
  }

  /** Whether `report` is about the demo as it is now. */
  get isCurrent(): boolean {
    return this.report !== undefined && sameValue(this.report.plan, this.plan);
  }

  /** Whether `seen` is too. */
  get showsCurrent(): boolean {
    return this.isCurrent && this.seen?.moment.params.id === this.report?.id;
  }

  /** Cancels the training, or goes on with it. */
  toggle(): void {
    this.cancelled = !this.cancelled;
    this.host.requestUpdate();
  }

  follow(training: Asked<"train">, moments: Asked<"trainingMoment">): void {
    const { store } = this.host;
    const { demo, outcome } = store;
    if (!outcome) return;
    const plan = planOf(demo, outcome);
    this.cancelled &&= sameValue(plan, this.plan);
    this.plan = plan;

    const heard = training.progress ?? training.value;
    if (heard && heard.id >= (this.report?.id ?? 0)) this.report = heard;
    const moment = moments.value;
    if (moment && moment !== this.seen?.moment && this.outcome) this.seen = { moment, outcome: this.outcome };

    const { report } = this;
    if (!report || !this.isCurrent) this.wantedMoment = undefined;
    // A growing run would otherwise cancel each slow question with the next.
    else if (report.done || this.cancelled || !moments.pending) {
      const marked = markedSymbol(store, outcome);
      this.outcome = outcome;
      this.wantedMoment = {
        plan,
        id: report.id,
        ...placeIn(report, demo),
        parameter: demo.parameter,
        marked,
      };
    }
  }
}
