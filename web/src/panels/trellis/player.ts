import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { currentStep, moveTo, stepTo } from "../../store/navigation.ts";
import { courseOf } from "../../store/selection.ts";
import { trellisText as text } from "../../text/trellis.ts";
import { type IconName, iconButton } from "../icons.ts";
import { define, Panel } from "../panel.ts";
import { sharedStyles } from "../styles.ts";

const stepMilliseconds = 700;

/** Steps the trellis by cell or by column, plays it, and scrubs through it. */
class Player extends Panel {
  static override styles = [
    sharedStyles,
    css`
      .player { display: flex; align-items: center; gap: 0.1em; }
      .primary { min-width: 4.3em; margin-inline: 0.15em; }
      input { flex: 1; width: 6em; min-width: 2.5em; margin-inline-start: 0.4em; }
    `,
  ];

  private timer: number | undefined;

  advance(direction: 1 | -1): void {
    const { store } = this;
    if (store.outcome) void stepTo(store, currentStep(store.demo, store.outcome) + direction);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.keepTime(false);
  }

  override render() {
    const { store } = this;
    const { demo, outcome } = store;
    if (!outcome) return nothing;
    const course = courseOf(demo, outcome);
    const step = currentStep(demo, outcome);
    const go = (to: number) => {
      store.set({ playing: false });
      void stepTo(store, to);
    };
    const fill = () => {
      store.set({ playing: false });
      moveTo(store, { step: undefined });
    };
    const button = (icon: IconName, label: string, to: number) =>
      iconButton(icon, label, to >= 0 && to <= course.total && (() => go(to)), "quiet");
    const done = Math.min(demo.step ?? course.total, course.total);
    return html`<div class="player" role="group" aria-label=${text.stepping}>
      ${iconButton("first", text.fromStart, demo.step !== 0 && (() => go(0)), "quiet")}
      ${button("backColumn", text.backColumn, course.columnStep(step, -1))}
      ${button("back", text.back, step - 1)}
      <button type="button" class="primary" @click=${this.toggle}>${store.transient.playing ? text.pause : text.play}</button>
      ${button("forward", text.forward, step + 1)}
      ${button("forwardColumn", text.forwardColumn, course.columnStep(step, 1))}
      ${iconButton("last", text.fill, demo.step !== undefined && fill, "quiet")}
      <input type="range" min="0" max=${course.total} .value=${live(String(done))} aria-label=${text.scrub}
        aria-valuetext=${text.stepsDone(done, course.total)}
        @input=${(event: Event) => go((event.target as HTMLInputElement).valueAsNumber)}>
    </div>`;
  }

  override updated(): void {
    this.keepTime(this.store.transient.playing);
  }

  private toggle(): void {
    const { store } = this;
    const { demo, outcome, transient } = store;
    if (outcome && !transient.playing) {
      const step = currentStep(demo, outcome);
      const restarts = demo.t === undefined || step === courseOf(demo, outcome).total;
      void stepTo(store, restarts ? 1 : step + 1);
    }
    store.set({ playing: !transient.playing });
  }

  private keepTime(playing: boolean): void {
    if (playing) this.timer ??= window.setInterval(() => this.tick(), stepMilliseconds);
    else {
      clearInterval(this.timer);
      this.timer = undefined;
    }
  }

  private tick(): void {
    const { store } = this;
    const { demo, outcome } = store;
    if (outcome && !store.error && currentStep(demo, outcome) < courseOf(demo, outcome).total)
      this.advance(1);
    else store.set({ playing: false });
  }
}

define("hmm-player", Player);
