import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { isShown } from "../../demo/demo.ts";
import type { Frame } from "../../draw/marks.ts";
import { paintTrellis } from "../../draw/trellis/index.ts";
import type { Route } from "../../draw/trellis/picture.ts";
import { mathStyles } from "../../formula/mathml.ts";
import { plainSymbol } from "../../formula/notation.ts";
import type { Explanation, Quantity } from "../../formula/quantity.ts";
import { pathLook } from "../../store/overlays.ts";
import { cellKind, courseOf, selectedCell } from "../../store/selection.ts";
import type { Exportable } from "../../store/store.ts";
import { trellisText as text } from "../../text/trellis.ts";
import "../formula.ts";
import type { FormulaPanel } from "../formula.ts";
import { define } from "../panel.ts";
import { settingsOf } from "../picture.ts";
import { sharedStyles } from "../styles.ts";
import { composeTrellis } from "./compose.ts";
import { pick, slide, walk } from "./input.ts";
import { TrellisQuestions } from "./questions.ts";
import type { TrellisSource } from "./source.ts";
import { trellisLatex, trellisTable } from "./table.ts";
import { toolbars } from "./toolbar.ts";

/** How far a drag goes, in pixels, to move the trellis by one column. */
const dragStride = 60;

/** The trellis with its stepping, the selected number's formula, and the table. A view's switches go in its slot. */
class TrellisPanel extends TrellisQuestions {
  static override styles = [
    sharedStyles,
    mathStyles,
    css`
      .card { gap: 0.35em; }
      .caption { flex: 1 1 8em; min-width: 0; }
      .caption h3 { display: inline; margin-inline-end: 0.4em; }
      hmm-player { flex: 0 1 23em; }
      .controls hmm-player { flex: 1 1 19em; }
      .narrow.card { padding-inline: 0.6em; }
      input { width: calc(var(--digits) * 1ch + 2.6em); }
      .walk { border-radius: 0.3em; touch-action: pan-y pinch-zoom; }
      .formula { min-height: 5.4em; }
      .formula:not(:first-child) { border-top: 1px solid var(--line); padding-top: 0.35em; }
      details .scroll { max-height: 28em; }
      table { width: 100%; }
      caption { text-align: start; }
    `,
  ];

  private spoken: Explanation | undefined;

  override exportable(): Exportable | undefined {
    const { source, store } = this;
    return source && { kind: "latex", title: text.table, latex: () => trellisLatex(store, source) };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.store.set({ active: undefined, columns: { first: 0, count: 0 } });
  }

  override render() {
    const { store, source } = this;
    const { demo, transient } = store;
    const [drawn, explained, listed] = (["trellis", "formula", "table"] as const).map((part) =>
      isShown(demo, part),
    );
    if (!drawn && !explained && !listed) return nothing;
    const toggled = (event: Event) =>
      store.update({ table: (event.target as HTMLDetailsElement).open }, { navigate: true });
    const { heading, stepping, rest } = toolbars(
      store,
      this.width ?? Infinity,
      this.matches(":focus-within"),
    );
    const unfolded = demo.table || !drawn;
    // The player goes above the formula, whose changing height would move it from under a finger. A presenter has keys.
    return html`<div class="card stack ${transient.narrow ? "narrow" : ""}">
      ${drawn ? [heading, this.picture(source), demo.present ? nothing : stepping] : nothing}
      ${explained ? html`<div class="formula">${this.formula()}</div>` : nothing}
      ${drawn ? [demo.present ? stepping : nothing, rest] : nothing}
      ${
        listed
          ? html`<details ?open=${unfolded} @toggle=${drawn ? toggled : undefined}><summary class="small muted">${text.table}</summary>
              ${unfolded && source ? trellisTable(store, source) : nothing}</details>`
          : nothing
      }
    </div>`;
  }

  override updated(): void {
    const { store, source } = this;
    if (!store.outcome) return;
    this.style.setProperty("--digits", String(String(store.outcome.totals.length).length));
    const { t } = selectedCell(store.demo, store.outcome);
    const state = source?.pathState(t) ?? -1;
    const from = source?.pathState(t - 1) ?? -1;
    const observed = source?.window.observations[t - source.window.first] ?? Number.NaN;
    const looking = (store.demo.t ?? store.demo.step) !== undefined && state >= 0;
    store.set({
      columns: (isShown(store.demo, "trellis") && this.range) || { first: 0, count: 0 },
      active: looking ? { state, from: from < 0 ? undefined : from, observed } : undefined,
    });
    this.announce();
  }

  private picture(source: TrellisSource | undefined) {
    const { store, overlay } = this;
    const { demo } = store;
    const symbol = plainSymbol(demo.notation, { kind: cellKind(demo) }, { scaled: demo.values === "scaled" });
    const first = overlay.params?.first ?? 0;
    const routes = (overlay.value ?? []).map(
      (states, rank): Route => ({ first, states, look: pathLook(demo, rank) }),
    );
    const answers = [source?.window, this.path.value, this.explanation.value, overlay.value];
    const paint = guard([...answers, store.transient.highlight, ...settingsOf(demo)], () => {
      const picture = source && composeTrellis(store, source, this.explanation.value, routes);
      return picture && ((frame: Frame) => paintTrellis(frame, picture));
    });
    const { first: from = 0, count = 0 } = source?.window ?? {};
    return html`<div class="walk" tabindex="0" role="application" aria-label=${text.walk(store.nouns, source?.kind === "joint")}
      @keydown=${(event: KeyboardEvent) => source && walk(store, source, event)}>
      <hmm-picture .store=${store} name=${text.title} label=${text.picture(symbol, store.nouns, from + 1, from + count)}
        .paint=${paint}
        .onPick=${(target: Quantity | undefined) => target && source && pick(store, source, target)}
        .onPoint=${(highlight: Quantity | undefined) => store.set({ highlight })}
        .stride=${dragStride} .onDrag=${(columns: number) => slide(store, columns)}
        .onResize=${this.resized}></hmm-picture>
    </div>`;
  }

  private readonly resized = (width: number) => {
    this.width = width;
  };

  private get backtrace(): string | undefined {
    const { demo, outcome, nouns } = this.store;
    const stage = outcome && demo.step !== undefined ? courseOf(demo, outcome).stageAt(demo.step) : undefined;
    if (!outcome || stage?.phase !== "backtrace") return undefined;
    const state =
      outcome.model.states[this.window.value?.viterbiPath[stage.t - this.window.value.first] ?? -1];
    return state && text.backtrace(nouns, stage.t + 1, state, stage.t === outcome.totals.length - 1);
  }

  private formula() {
    const { store, backtrace } = this;
    const error = this.explanation.error ?? this.path.error;
    if (this.concealed) return html`<p class="muted">${store.demo.step === 0 ? text.empty : text.notYet}</p>`;
    if (error) return html`<p class="muted">${error.message}</p>`;
    return html`${backtrace ? html`<p><b>${backtrace}</b></p>` : nothing}
      <hmm-formula .store=${store} .explanation=${this.explanation.value}></hmm-formula>`;
  }

  /** Reads out the formula that the reader has just moved to, but not one that a slider changes under them. */
  private announce(): void {
    const { value } = this.explanation;
    const before = this.spoken;
    this.spoken = value;
    const moved = JSON.stringify(before?.quantity) !== JSON.stringify(value?.quantity);
    const formula = this.renderRoot.querySelector<FormulaPanel>("hmm-formula");
    if (!moved || !formula || !(this.matches(":focus-within") || this.store.demo.present)) return;
    this.store.set({ announcement: `${this.backtrace ?? ""} ${formula.speech}`.trim() });
  }
}

define("hmm-trellis-panel", TrellisPanel);
