import { css, html, nothing, type TemplateResult } from "lit";
import { clamp } from "../../draw/shapes.ts";
import { mix } from "../../draw/theme.ts";
import type { Score, Sheet } from "../../engine/practice/sheet.ts";
import { formatPercent, formatValue } from "../../formula/format.ts";
import { stateLabels } from "../../formula/quantity.ts";
import { presets } from "../../library/presets/index.ts";
import { choices, dropDown } from "../../panels/controls.ts";
import { define, Panel } from "../../panels/panel.ts";
import { sharedStyles } from "../../panels/styles.ts";
import { practiceText, guessText as text } from "../../text/practice.ts";
import { guessedStates, nounsOf, toGuess } from "./progress.ts";

const MOST_BRUSH_BUTTONS = 5;
/** The fewest cells that a line of the board holds. */
const SHORTEST_LINE = 3;

/** Beat the decoder: paint the hidden states, then be scored. */
class Guess extends Panel {
  static override properties = { sheet: { attribute: false }, brush: { state: true }, at: { state: true } };
  static override styles = [
    sharedStyles,
    css`
      .board { display: grid; grid-template-columns: 5em minmax(0, 1fr); line-height: 1.85em; }
      /* One set of names for each line that the cells may wrap into; the spare ones are cut off. */
      .names { height: 0; min-height: 100%; overflow: hidden; color: var(--muted); }
      .names > div, .step { padding-bottom: 0.7em; }
      .steps { display: grid; grid-template-columns: repeat(auto-fill, minmax(var(--cell), 1fr)); user-select: none; touch-action: pan-y; outline: 0; }
      .steps[aria-readonly="false"] { cursor: pointer; }
      .step > * { display: block; height: 1.85em; text-align: center; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
      .step > span { border-block: 1px solid var(--surface); box-shadow: inset -1px 0 color-mix(in srgb, var(--surface) 45%, transparent); }
      .step > b { font-weight: 400; color: var(--muted); }
      .step > .marked { font-weight: 750; color: var(--ink); }
      .steps:focus-visible [aria-selected="true"] > :nth-child(2) { outline: 3px solid var(--focus); outline-offset: -2px; position: relative; }
      .step > .miss { font-weight: 750;  border-bottom: 3px solid var(--error); }
      .result { justify-items: start; outline: 0; }
      table.data :is(th, td) { padding-inline: 0.35em; }
      table.data th[scope] { white-space: normal; }
    `,
  ];

  declare sheet: Sheet;
  declare brush: number | undefined;
  /** The keyboard's position. */
  declare at: number | undefined;
  /** Where the pointer last was, and the state that it paints. */
  private stroke: { t: number; state: number; x: number; painted: boolean } | undefined;

  private get guess(): number[] {
    const last = this.sheet.model.states.length - 1;
    return guessedStates(this.store.demo, this.sheet.observed.length).map((state) => Math.min(state, last));
  }

  private get chosenBrush(): number {
    return Math.min(this.brush ?? 1, this.sheet.model.states.length - 1);
  }

  protected override updated(): void {
    const { theme } = this.store.transient;
    for (const cell of this.renderRoot.querySelectorAll<HTMLElement>("[data-state]")) {
      const state = Number(cell.dataset.state);
      cell.style.backgroundColor = mix(theme.surface, theme.state(state), state ? 0.45 : 0.22);
    }
    const longest = Math.max(...[...this.sheet.observed, ...this.labels].map((name) => name?.length ?? 1));
    this.style.setProperty("--cell", `${clamp(0.62 * longest + 0.7, 1.85, 5)}em`);
  }

  private get labels(): readonly string[] {
    return stateLabels(this.sheet.model.states);
  }

  protected override render(): TemplateResult {
    const { sheet, store, labels, at = 0 } = this;
    const { observed, scores, model } = sheet;
    const { preset, revealed } = store.demo;
    const nouns = nounsOf(store);
    const truth = scores.find(({ name }) => name === "truth")?.path;
    const tracks: readonly Pick<Score, "name" | "path">[] = truth
      ? scores
      : [{ name: "guess", path: this.guess }];
    const marked = preset && presets[preset].marked;
    const names = html`<div><div>${practiceText.seen}</div>${tracks.map(({ name }) => html`<div>${text.names[name]}</div>`)}</div>`;
    const step = (seen: string | null, t: number) => {
      const said = tracks.map(({ name, path }) => `${text.names[name]}: ${model.states[path[t]]}`).join(", ");
      const label = text.cell(nouns.step, t, seen ?? "?", said);
      return html`<div class="step" id="step-${t}" role="option" aria-selected=${t === at} title=${label}>
        <b aria-hidden="true" class=${!observed.includes(marked ?? "") || seen === marked ? "marked" : ""}>${seen ?? "?"}</b>${tracks.map(
          ({ path }) =>
            html`<span aria-hidden="true" data-state=${path[t]} class=${truth && truth[t] !== path[t] ? "miss" : ""}>${labels[path[t]]}</span>`,
        )}</div>`;
    };
    const brushes = model.states.map(
      (state, i) => [i, state.startsWith(labels[i]) ? state : `${labels[i]}. ${state}`] as const,
    );
    const chooser = brushes.length > MOST_BRUSH_BUTTONS ? dropDown : choices;
    return html`<div class="stack">
      ${
        revealed
          ? nothing
          : html`<div class="row">${text.brush} ${chooser(text.brush, brushes, this.chosenBrush, (state) => (this.brush = state))}
        <span class="small muted">${text.howTo}</span></div>`
      }
      <div class="board">
        <div class="names" aria-hidden="true">${Array.from({ length: Math.ceil(observed.length / SHORTEST_LINE) }, () => names)}</div>
        <div class="steps" role="listbox" tabindex="0" aria-orientation="horizontal" aria-readonly=${revealed} aria-label=${text.board(nouns)}
          aria-activedescendant="step-${Math.min(at, observed.length - 1)}" @keydown=${this.press}
          @pointerdown=${this.begin} @pointermove=${this.drag} @click=${this.tap}>${observed.map(step)}</div>
      </div>
      <div class="result stack" tabindex="-1">${
        truth
          ? this.scoreboard()
          : html`<button type="button" class="primary" @click=${this.reveal}>${text.reveal}</button>`
      }</div>
    </div>`;
  }

  private scoreboard(): TemplateResult {
    const { scores, observed } = this.sheet;
    const { length } = observed;
    const line = ({ name, correct, joint }: Score) => html`<tr><th scope="row">${text.names[name]}</th>
      <td>${text.share(correct, length, formatPercent(correct / length))}</td><td>${formatValue(joint)}</td></tr>`;
    return html`<p><b>${text.outcome(scores)}</b> ${text.moral}</p>
      <table class="data"><tr><td></td><th scope="col">${text.right}</th><th scope="col">${text.joint}</th></tr>${scores.map(line)}</table>`;
  }

  private reveal(): void {
    this.renderRoot.querySelector<HTMLElement>(".result")?.focus();
    this.store.update({ revealed: true });
  }

  private paint(from: number, to: number, state: number): void {
    if (this.store.demo.revealed) return;
    const states = this.guess.fill(state, Math.min(from, to), Math.max(from, to) + 1);
    this.store.update({ guess: toGuess(states) }, { merge: "guess" });
  }

  /** Painting over the brush's own state takes it off again. */
  private stateFor(t: number): number {
    return this.guess[t] === this.chosenBrush ? 0 : this.chosenBrush;
  }

  private positionOf({ clientX, clientY }: MouseEvent): number | undefined {
    const step = this.shadowRoot?.elementFromPoint(clientX, clientY)?.closest(".step");
    return step ? Number(step.id.slice("step-".length)) : undefined;
  }

  private begin(event: PointerEvent): void {
    const t = this.positionOf(event);
    this.stroke = t === undefined ? t : { t, state: this.stateFor(t), x: event.clientX, painted: false };
    this.at = t ?? this.at;
  }

  /** Nothing is painted until the pointer moves sideways, since a finger may be about to scroll. */
  private drag(event: PointerEvent): void {
    const { stroke } = this;
    const t = this.positionOf(event);
    if (!event.buttons) this.stroke = undefined;
    if (
      !stroke ||
      !event.buttons ||
      t === undefined ||
      (!stroke.painted && Math.abs(event.clientX - stroke.x) < 16)
    )
      return;
    this.paint(stroke.t, t, stroke.state);
    this.stroke = { ...stroke, t, painted: true };
  }

  private tap(event: MouseEvent): void {
    const t = this.positionOf(event);
    if (t !== undefined && !this.stroke?.painted) this.paint(t, t, this.stateFor(t));
  }

  private press(event: KeyboardEvent): void {
    const { key } = event;
    const last = this.sheet.observed.length - 1;
    const at = Math.min(this.at ?? 0, last);
    const line = getComputedStyle(event.currentTarget as Element).gridTemplateColumns.split(" ").length;
    const moved = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - line,
      ArrowDown: at + line,
      Home: 0,
      End: last,
    }[key];
    const byInitial = this.labels.findIndex((name) => name.toLowerCase() === key.toLowerCase());
    const state = key === " " ? this.stateFor(at) : byInitial < 0 ? Number(key) - 1 : byInitial;
    const paints = state >= 0 && state < this.labels.length;
    if (event.ctrlKey || event.metaKey || event.altKey || (moved === undefined && !paints)) return;
    event.preventDefault();
    this.at = clamp(moved ?? at + 1, 0, last);
    if (paints) this.paint(at, at, state);
    else if (event.shiftKey) this.paint(at, this.at, this.chosenBrush);
    this.renderRoot.querySelector(`#step-${this.at}`)?.scrollIntoView({ block: "nearest" });
  }
}

define("hmm-guess", Guess);
