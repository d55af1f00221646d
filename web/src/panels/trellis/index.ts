import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { isShown } from "../../demo/demo.ts";
import type { Frame } from "../../draw/marks.ts";
import { paintTrellis } from "../../draw/trellis/index.ts";
import { columnsThatFit } from "../../draw/trellis/layout.ts";
import type { Route } from "../../draw/trellis/picture.ts";
import type { Values } from "../../formula/format.ts";
import { plainSymbol } from "../../formula/notation.ts";
import type { Explanation, Quantity } from "../../formula/quantity.ts";
import { firstColumn, followedPath, moveTo } from "../../store/navigation.ts";
import { overlaidPaths, pathLook } from "../../store/overlays.ts";
import { cellKind, courseOf, selectedCell } from "../../store/selection.ts";
import type { Exportable } from "../../store/store.ts";
import { trellisText as text } from "../../text/trellis.ts";
import { dropDown } from "../controls.ts";
import "../formula.ts";
import type { FormulaPanel } from "../formula.ts";
import { define, Panel } from "../panel.ts";
import "../picture.ts";
import { mathStyles } from "../../formula/mathml.ts";
import { sharedStyles } from "../styles.ts";
import { inlineSymbol } from "../symbol.ts";
import { composeTrellis } from "./compose.ts";
import { pick, walk } from "./input.ts";
import "./player.ts";
import { TrellisSource } from "./source.ts";
import { trellisLatex, trellisTable } from "./table.ts";

/** The table's width in columns when there is no picture to follow. */
const tableColumns = 8;

/** The trellis with its stepping, the selected number's formula, and the table. A view's switches go in its slot. */
class TrellisPanel extends Panel {
  static override properties = { width: { state: true } };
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
      .walk { border-radius: 0.3em; }
      .formula { min-height: 5.4em; }
      .formula:not(:first-child) { border-top: 1px solid var(--line); padding-top: 0.35em; }
      /* Under a tall trellis the formula would be off the screen. */
      @media (min-height: 40em) { .formula.pinned { position: sticky; bottom: 0; background: var(--surface); padding-bottom: 0.3em; } }
      details .scroll { max-height: 28em; }
      table { width: 100%; }
      caption { text-align: start; }
    `,
  ];

  declare width: number | undefined;
  private spoken: Explanation | undefined;

  private readonly window = this.ask("trellisWindow", () => {
    const { demo } = this.store;
    const kind = cellKind(demo);
    const step = kind === "joint" ? undefined : demo.step;
    const range = this.range;
    return (
      range && { ...range, layer: kind === "joint" ? "alpha" : kind, scaled: demo.values === "scaled", step }
    );
  });

  private readonly path = this.ask("pathWindow", () => {
    const { demo, outcome } = this.store;
    const range = this.range;
    return range && outcome && cellKind(demo) === "joint"
      ? { ...range, path: followedPath(demo, outcome) }
      : undefined;
  });

  private readonly overlay = this.ask("overlay", () => {
    const paths = overlaidPaths(this.store);
    const range = this.range;
    return (
      paths && range && { ...paths, first: range.first, last: range.first + range.count, bins: range.count }
    );
  });

  private readonly explanation = this.ask("explain", () => {
    const { demo, outcome, selection: quantity } = this.store;
    if (!outcome || !quantity || this.concealed) return undefined;
    const path = quantity.kind === "joint" ? followedPath(demo, outcome) : undefined;
    return { quantity, scaled: demo.values === "scaled", path };
  });

  override exportable(): Exportable | undefined {
    const { source, store } = this;
    return source && { kind: "latex", title: text.table, latex: () => trellisLatex(store, source) };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.store.set({ active: undefined, columns: { first: 0, count: 0 } });
  }

  private get range(): { first: number; count: number } | undefined {
    const { demo, outcome } = this.store;
    const drawn = isShown(demo, "trellis");
    if (!outcome || (drawn && !this.width)) return undefined;
    const { states, end } = outcome.model;
    const { length } = outcome.totals;
    const count = drawn
      ? columnsThatFit(this.width ?? 0, { states, length, hasEnd: Boolean(end) })
      : Math.min(tableColumns, length);
    return { first: firstColumn(demo, outcome, count), count };
  }

  /** Whether stepping has not yet reached the selected cell. */
  private get concealed(): boolean {
    const { demo, outcome } = this.store;
    if (!outcome || demo.step === undefined || demo.quantity) return false;
    const { t, i } = selectedCell(demo, outcome);
    return courseOf(demo, outcome).stepOf(t, i) > demo.step;
  }

  private get source(): TrellisSource | undefined {
    const { demo, outcome } = this.store;
    const { params, value } = this.window;
    if (!outcome || !params || !value || (cellKind(demo) === "joint" && !this.path.value)) return undefined;
    return new TrellisSource(demo, outcome, params, value, this.path.value);
  }

  override render() {
    const { store, source, room } = this;
    const { demo, transient } = store;
    const [drawn, explained, listed] = (["trellis", "formula", "table"] as const).map((part) =>
      isShown(demo, part),
    );
    if (!drawn && !explained && !listed) return nothing;
    const toggled = (event: Event) =>
      store.update({ table: (event.target as HTMLDetailsElement).open }, { navigate: true });
    const tall = drawn && room === "ample" && (store.outcome?.model.states.length ?? 0) > 3;
    const unfolded = demo.table || !drawn;
    return html`<div class="card stack ${transient.narrow ? "narrow" : ""}">
      ${drawn ? this.heading() : nothing}
      ${drawn ? this.picture(source) : nothing}
      ${explained ? html`<div class="formula ${tall ? "pinned" : ""}">${this.formula()}</div>` : nothing}
      ${drawn && room !== "ample" ? html`<div class="row controls">${this.player()}${room === "tight" ? html`<slot></slot>` : nothing}${this.position()}</div>` : nothing}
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

  /** Controls that do not fit beside the title get a row of their own, under the formula. */
  private get room(): "ample" | "some" | "tight" {
    const width = this.width ?? Infinity;
    return width >= 860 ? "ample" : width >= 560 ? "some" : "tight";
  }

  private get symbol(): string {
    const { demo } = this.store;
    return plainSymbol(demo.notation, { kind: cellKind(demo) }, { scaled: demo.values === "scaled" });
  }

  private heading() {
    const { store, room } = this;
    const { demo, nouns } = store;
    const values = Object.entries(text.valueNames) as [Values, string][];
    return html`<div class="row">
      <div class="caption"><h3 class=${room === "tight" ? "unseen" : ""}>${text.title}</h3><span class="muted">${inlineSymbol(store, { kind: cellKind(demo) })}, ${text.meaning(cellKind(demo), nouns)}</span></div>
      ${room === "tight" ? nothing : html`<slot></slot>`}
      ${room === "ample" ? [this.player(), this.position()] : nothing}
      ${dropDown(text.values, values, demo.values, (values) => store.update({ values }))}
    </div>`;
  }

  private player() {
    return html`<hmm-player .store=${this.store}></hmm-player>`;
  }

  private position() {
    const { store } = this;
    const { demo, outcome, nouns } = store;
    if (!outcome) return nothing;
    const { length } = outcome.totals;
    const t = Math.min(selectedCell(demo, outcome).t + 1, length);
    const go = ({ target }: Event) => {
      const typed = Math.round((target as HTMLInputElement).valueAsNumber);
      if (typed) moveTo(store, { t: Math.max(1, Math.min(typed, length)) });
      this.requestUpdate();
    };
    this.style.setProperty("--digits", String(String(length).length));
    return html`<label class="muted">t <input type="number" min="1" max=${length} aria-label=${text.goTo(nouns)}
      .value=${this.matches(":focus-within") ? String(t) : live(String(t))} @change=${go}></label>`;
  }

  private picture(source: TrellisSource | undefined) {
    const { store, overlay } = this;
    const first = overlay.params?.first ?? 0;
    const routes = (overlay.value ?? []).map(
      (states, rank): Route => ({ first, states, look: pathLook(store.demo, rank) }),
    );
    const picture = source && composeTrellis(store, source, this.explanation.value, routes);
    const { first: from = 0, count = 0 } = source?.window ?? {};
    return html`<div class="walk" tabindex="0" role="application" aria-label=${text.walk(store.nouns, source?.kind === "joint")}
      @keydown=${(event: KeyboardEvent) => source && walk(store, source, event)}>
      <hmm-picture .store=${store} name=${text.title} label=${text.picture(this.symbol, store.nouns, from + 1, from + count)}
        .paint=${picture && ((frame: Frame) => paintTrellis(frame, picture))}
        .onPick=${(target: Quantity | undefined) => target && source && pick(store, source, target)}
        .onPoint=${(highlight: Quantity | undefined) => store.set({ highlight })}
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
