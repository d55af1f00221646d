import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { isShown } from "../demo/demo.ts";
import { withModel } from "../demo/edit-model.ts";
import { type Parameter, parameterId } from "../demo/parameter.ts";
import { sameValue } from "../demo/same-value.ts";
import { type DiagramTarget, paintDiagram } from "../draw/diagram.ts";
import type { Frame, Point } from "../draw/marks.ts";
import { paintOverview } from "../draw/overview/index.ts";
import type { Compared, Moment } from "../engine/learning/moment.ts";
import type { NumericModel } from "../library/types.ts";
import "../panels/formula.ts";
import { buildTracks } from "../panels/overview/tracks.ts";
import { define } from "../panels/panel.ts";
import "../panels/picture.ts";
import { positionText } from "../panels/trellis/source.ts";
import type { Outcome } from "../store/results.ts";
import { learnText as text } from "../text/learn.ts";
import { modelText } from "../text/model.ts";
import "./learn/curve.ts";
import { cautions, ending, verdict } from "./learn/findings.ts";
import { parameterTable, parameterTableStyles } from "./learn/parameter-table.ts";
import { TrainingProgress } from "./learn/progress.ts";
import "./learn/settings.ts";
import { updateFormula } from "./learn/update-formula.ts";
import { View, viewStyles } from "./view.ts";

/** Can we find the dice from the rolls alone? */
class LearnView extends View {
  static override styles = [
    ...viewStyles,
    parameterTableStyles,
    css`
      :host { gap: 0.5em; }
      .card { gap: 0.3em; padding-block: 0.45em; }
      /* Four across, or two, or one: never three and a straggler. */
      .models { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least)), 1fr)); gap: 0.3em 0.2em; --least: max(15em, min(49%, (61em - 100%) * 99)); margin-inline: -0.5em; }
      .models.large { --least: max(22em, min(49%, (89em - 100%) * 99)); }
      .model { border-radius: 0.5em; text-align: center; border: 1.5px solid transparent; padding: 0.1em 2px 2px; }
      .model.current { border-color: var(--focus); }
      .model h3 { display: inline; }
      .update { min-height: 5em; border-top: 1px solid var(--line); padding-top: 0.2em; }
      .update > :first-child { flex: 1 1 24em; }
      /* Two lines, so that the cards below stay still while the sentence changes. */
      .findings.worded { min-height: 2.8em; }
      .findings p { flex: 1 1 10em; }
      .old { opacity: 0.35; transition: opacity 0s 0.25s; }
    `,
  ];

  private readonly progress = new TrainingProgress(this);
  private readonly training = this.ask("train", () => this.progress.wantedPlan);
  private readonly moment = this.ask("trainingMoment", () => this.progress.wantedMoment);
  private readonly histogram = this.ask("histogram", () =>
    this.store.outcome?.model.symbols ? undefined : {},
  );

  protected override willUpdate(): void {
    this.progress.follow(this.training, this.moment);
  }

  protected override render() {
    const { store } = this;
    const error = this.training.pending ? undefined : (this.training.error ?? this.moment.error);
    const settings = this.ifShown(
      "table",
      () => html`<hmm-learn-settings .store=${store}></hmm-learn-settings>`,
    );
    const body = error
      ? html`<p class="error" role="alert">${error.message} ${this.randomOffer()}</p>`
      : html`${this.ifShown("chart", () => this.chart())}${this.details()}`;
    return this.layOut(text.question(store.nouns), text.introduction(store.nouns), {
      after: html`${settings}${body}`,
    });
  }

  private randomOffer() {
    const start = () => this.store.update({ learnFrom: "random", hold: [], iteration: undefined });
    const { learnFrom, hold } = this.store.demo;
    return learnFrom === "tables" || hold.length > 0
      ? html`<button type="button" @click=${start}>${text.randomStart}</button>`
      : nothing;
  }

  /** The models that know the truth are hidden with it. */
  private compared({ models }: Moment): Compared[] {
    return models.filter(
      ({ kind }) => !this.store.demo.hide.includes("truth") || (kind !== "truth" && kind !== "counted"),
    );
  }

  private chart() {
    const { store, progress } = this;
    const { report, cancelled, isCurrent, seen } = progress;
    const control =
      isCurrent && report?.done
        ? nothing
        : html`<button type="button" @click=${() => progress.toggle()}>${cancelled ? text.resume : text.cancel}</button>`;
    const status = cancelled ? text.cancelled : text.training;
    if (!report) return html`<p class="card row">${status} ${control}</p>`;
    const models = seen ? this.compared(seen.moment) : [];
    const judged = seen && models[2]?.kind === "truth" ? verdict(seen.moment, store.nouns) : "";
    return html`<section class="card stack">
      <hmm-learning-curve class=${isCurrent ? "" : "old"} .store=${store} .report=${report} .waiting=${this.moment.pending}
        .level=${models.find(({ kind }) => kind === "truth" || kind === "tables")}
        .tall=${!isShown(store.demo, "trellis")}></hmm-learning-curve>
      <div class="row findings ${isShown(store.demo, "text") ? "worded" : ""}">${
        isCurrent && report.done
          ? this.ifShown("text", () => html`<p><b>${ending(report)}</b> ${judged}</p>`)
          : html`<p><b>${status}</b> ${isCurrent ? this.ifShown("text", () => judged) : nothing}</p>${control}`
      }</div>
    </section>`;
  }

  private details() {
    const { store, progress } = this;
    if (!progress.seen) return nothing;
    const { moment, outcome } = progress.seen;
    const models = this.compared(moment);
    const { model } = models[1];
    const old = !progress.showsCurrent;
    const choose = (parameter: Parameter) =>
      store.update({ parameter: parameterId(model, parameter) }, { navigate: true });
    const notes = cautions(moment, store);
    const card = (...parts: unknown[]) =>
      parts.some((part) => part !== nothing)
        ? html`<section class="card stack ${old ? "old" : ""}">${parts}</section>`
        : nothing;
    const diagrams = () =>
      html`<div class="models ${model.states.length > 3 ? "large" : ""}">${models.map((one) => this.diagram(one, moment, choose))}</div>`;
    const update = () => html`<div class="row update">${this.formula(moment)}
      <button type="button" aria-disabled=${old} @click=${() => old || this.adopt(model)}>${text.adopt}</button></div>`;
    return html`${this.ifShown("text", () =>
      notes.length > 0
        ? html`<p class="notice small ${old ? "old" : ""}">${notes.join(" ")} ${moment.identicalStates.length > 0 ? this.randomOffer() : nothing}</p>`
        : nothing,
    )}
      ${card(this.ifShown("trellis", diagrams), this.ifShown("formula", update))}
      ${card(this.ifShown("overview", () => this.curves(moment, outcome)))}
      ${card(this.ifShown("table", () => parameterTable(moment, models, choose)))}`;
  }

  private diagram(
    { kind, model, logLikelihood, curves }: Compared,
    moment: Moment,
    choose: (parameter: Parameter) => void,
  ) {
    const name = text.modelNames[kind];
    const isAlike = sameValue(model.states, moment.models[1].model.states);
    const histogram = this.histogram.value;
    const paint = () =>
      paintDiagram({ model, curves, histogram, lit: kind === "current" ? [moment.parameter] : [] });
    const pick = (target: DiagramTarget | undefined, point: Point | undefined) =>
      target && point && choose(target(point));
    return html`<div class="model ${kind === "current" ? kind : ""}">
      <h3>${name}</h3>
      <span class="small muted">${text.score(logLikelihood)}</span>
      <hmm-picture .store=${this.store} name=${modelText.diagram(name)} label=${text.diagram(name)}
        .paint=${guard([model, histogram], paint)} .onPick=${isAlike ? pick : undefined}></hmm-picture>
    </div>`;
  }

  private formula(moment: Moment) {
    const { store } = this;
    const { ratio, parameter, models } = moment;
    const name = modelText.parameter(models[1].model, parameter);
    const say = (sentence: string) => html`<p class="muted">${sentence}</p>`;
    if (store.demo.hold.includes(parameter.grid)) return say(text.held(name));
    if (!ratio) return say(text.notUpdated(name));
    if (!Number.isFinite(ratio.value)) return say(text.noCounts(name));
    const { notation } = store.demo;
    const explanation = guard([moment, notation], () => updateFormula(moment, ratio, notation, store.nouns));
    return html`<hmm-formula .store=${store} .explanation=${explanation} .choose=${null}></hmm-formula>`;
  }

  private curves({ models, totals, summary }: Moment, own: Outcome) {
    const { store } = this;
    const outcome = { ...own, model: models[1].model, totals };
    const paint = () => (frame: Frame) =>
      paintOverview(frame, {
        range: [0, totals.length],
        edges: summary.edges,
        tracks: buildTracks(store, outcome, summary, ["observations", "posterior", "truth"]).map((track) => ({
          ...track,
          height: Math.min(track.height, 44),
          revealed: undefined,
        })),
        window: { first: 0, count: 0 },
        pointed: undefined,
        positionName: (t) => positionText(outcome, t),
      });
    return html`<hmm-picture .store=${store} name=${text.curves} label=${text.curves} title=${text.curves}
      .paint=${guard([summary, store.demo], paint)}></hmm-picture>`;
  }

  /** True states that name other states than the new model's cannot stay. */
  private adopt(model: NumericModel): void {
    const { store } = this;
    const demo = withModel(store.demo, model);
    const data =
      demo.data.kind === "given" && !sameValue(model.states, store.demo.model.states)
        ? { ...demo.data, sequences: demo.data.sequences.map(({ truth: _, ...rest }) => rest) }
        : demo.data;
    store.update({ ...demo, data, iteration: undefined });
    store.set({ playing: false, announcement: text.adopted });
  }
}

define("hmm-view-learn", LearnView);
