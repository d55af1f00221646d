import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { type LearningTarget, paintLearningChart } from "../../draw/learning-chart.ts";
import type { Frame, Point } from "../../draw/marks.ts";
import type { Compared } from "../../engine/learning/moment.ts";
import type { Report } from "../../engine/learning/training.ts";
import { iconButton } from "../../panels/icons.ts";
import { define, Panel } from "../../panels/panel.ts";
import "../../panels/picture.ts";
import { sharedStyles } from "../../panels/styles.ts";
import { learnText as text } from "../../text/learn.ts";
import { trellisText } from "../../text/trellis.ts";
import { placeIn } from "./plan.ts";

const HEIGHT = 140;
const TALL_HEIGHT = 300;
const STEP_MILLISECONDS = 250;
/** Playing lengthens its stride as the updates shrink. */
const PLAY_GROWTH = 1.12;

/** The log-likelihood of every run, with the player that moves along one. */
class LearningCurve extends Panel {
  static override properties = {
    report: { attribute: false },
    level: { attribute: false },
    waiting: { attribute: false },
    tall: { attribute: false },
  };
  static override styles = [
    sharedStyles,
    css`
      .stack { gap: 0.2em; }
      .player { display: flex; align-items: center; gap: 0.1em; flex: 1 1 19em; }
      .primary { min-width: 4.3em; margin-inline: 0.15em; }
      input { flex: 1; width: 5em; min-width: 2.5em; margin-inline-start: 0.4em; }
      .place { min-width: 10.5em; }
      hmm-picture { flex: 100 1 22em; }
      .restarts { flex: 1 1 14.5em; display: grid; grid-template-columns: repeat(auto-fit, minmax(var(--chip), 1fr)); gap: 0.25em; }
      .restarts p { grid-column: 1 / -1; }
      .restarts button { display: flex; justify-content: space-between; align-items: center; gap: 0.4em; min-height: 24px; padding: 0 0.45em; white-space: nowrap; }
    `,
  ];

  declare report: Report;
  declare level: Compared | undefined;
  /** Whether the iteration on show is still being worked out, which playing waits for. */
  declare waiting: boolean;
  /** Whether it has a frame to itself, as when embedded. */
  declare tall: boolean;

  private timer: number | undefined;

  private get place() {
    return placeIn(this.report, this.store.demo);
  }

  advance(direction: 1 | -1): void {
    this.go(this.place.iteration + direction);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.timer);
    this.timer = undefined;
    this.store.set({ playing: false });
  }

  override updated(): void {
    if (this.store.transient.playing) this.timer ??= window.setInterval(() => this.tick(), STEP_MILLISECONDS);
    else {
      clearInterval(this.timer);
      this.timer = undefined;
    }
  }

  override render() {
    const { store, level, tall } = this;
    const { runs } = this.report;
    const { restart, iteration, last } = this.place;
    const paint = (frame: Frame) =>
      paintLearningChart(
        {
          runs: runs.map((run) => ({
            values: run.logLikelihoods,
            name: runs.length > 1 ? text.optimum(run.optimum) : "",
          })),
          restart,
          iteration,
          level: level && { value: level.logLikelihood, name: text.modelNames[level.kind] },
          axis: text.axis,
          height: tall ? Math.min(TALL_HEIGHT, Math.round(frame.width * 0.7)) : HEIGHT,
        },
        frame,
      );
    const [canGoBack, canGoOn] = [iteration > 0, iteration < last];
    return html`<div class="stack">
      <div class="row"><h3>${text.chart}</h3>
        <span class="place muted small">${text.place(iteration, last)}</span>
        <div class="player" role="group" aria-label=${text.stepping}>
          ${iconButton("first", text.first, canGoBack && (() => this.go(0)), "quiet")}
          ${iconButton("back", text.back, canGoBack && (() => this.advance(-1)), "quiet")}
          <button type="button" class="primary" @click=${this.toggle}>${store.transient.playing ? trellisText.pause : trellisText.play}</button>
          ${iconButton("forward", text.forward, canGoOn && (() => this.advance(1)), "quiet")}
          ${iconButton("last", text.last, canGoOn && (() => this.go(last)), "quiet")}
          <input type="range" min="0" max=${last} .value=${live(String(iteration))} aria-label=${text.scrub}
            @input=${(event: Event) => this.go((event.target as HTMLInputElement).valueAsNumber)}>
        </div>
      </div>
      <div class="row">
        <hmm-picture .store=${store} name=${text.chart} label=${text.chartLabel(runs.length)} .paint=${paint} .onPick=${this.picked}></hmm-picture>
        ${runs.length > 1 ? this.restarts(restart) : nothing}
      </div>
    </div>`;
  }

  private restarts(chosen: number) {
    const ends = this.report.runs.map((run, index) => ({ ...run, index }));
    const width = Math.max(6.8, 3 + 0.62 * text.level(ends[0].logLikelihoods.at(-1) ?? 0).length);
    return html`<div class="restarts small" .style=${`--chip: ${width}em`} role="group" aria-label=${text.restarts}>
      <p class="muted">${text.restarts}</p>
      ${ends
        .sort((a, b) => a.optimum - b.optimum)
        .map(({ logLikelihoods, converged, optimum, index }) => {
          const end = text.level(logLikelihoods[logLikelihoods.length - 1]);
          const choose = () =>
            this.store.update({ restart: index + 1, iteration: undefined }, { navigate: true });
          return html`<button type="button" aria-pressed=${index === chosen} @click=${choose}
            title=${text.restart(index + 1, text.optimum(optimum), end, converged)}><b>${text.optimum(optimum)}${converged ? "" : "…"}</b> ${end}</button>`;
        })}
    </div>`;
  }

  private readonly picked = (target: LearningTarget | undefined, point: Point | undefined): void => {
    if (!target || !point) return;
    const { restart, iteration } = target(point);
    this.store.update({ restart: restart + 1 }, { navigate: true });
    this.go(iteration);
  };

  private show(wanted: number): void {
    const iteration = wanted >= this.place.last ? undefined : Math.max(0, wanted);
    this.store.update({ iteration }, { navigate: true });
  }

  private go(wanted: number): void {
    this.show(wanted);
    const { restart, iteration } = this.place;
    const announcement = text.stepped(iteration, this.report.runs[restart].logLikelihoods[iteration]);
    this.store.set({ playing: false, announcement });
  }

  private toggle(): void {
    const { playing } = this.store.transient;
    if (!playing && this.place.iteration === this.place.last) this.show(0);
    this.store.set({ playing: !playing });
  }

  private tick(): void {
    const { iteration, last } = this.place;
    if (iteration === last) this.go(last);
    else if (!this.waiting) this.show(Math.floor(iteration * PLAY_GROWTH) + 1);
  }
}

define("hmm-learning-curve", LearningCurve);
