import { css, html, nothing } from "lit";
import { columnNames, type GridName, gridOf, parameterValue } from "../../demo/parameter.ts";
import { formatNumber } from "../../formula/format.ts";
import { plainLetter } from "../../formula/notation.ts";
import type { Review } from "../../library/model-tools.ts";
import { modelText as text } from "../../text/model.ts";
import { define, Panel } from "../panel.ts";
import { sharedStyles } from "../styles.ts";
import { cellError, faultNotice } from "./faults.ts";
import { nameAt } from "./grid-cells.ts";
import "./grid.ts";
import type { Fact, Grid, GridContext } from "./grid.ts";
import { roleOf } from "./lights.ts";
import "./slider.ts";

const letters = { start: "startTable", transitions: "transitionTable", emissions: "emissionTable" } as const;
/** A table with more rows or columns than this gets a box for finding a name. */
const mostWithoutSearch = 12;

/** A table of the model with its heading, the tool for what is selected in it, and its faults. */
export class Section extends Panel {
  static override properties = { grid: {}, context: { attribute: false }, review: { attribute: false } };
  static override styles = [
    sharedStyles,
    css`
      /* The tool follows the table in the tab order, but is drawn in the heading's line, so that nothing shifts. */
      :host { display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: center; column-gap: 0.8em; margin-top: 0.3em; }
      * { grid-column: 1 / -1; }
      h3 { grid-area: 1 / 1 / auto / auto; line-height: max(24px, 1.75em); }
      .tool { grid-area: 1 / 2; }
      button.tool { justify-self: end; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
      button { min-height: 24px; padding: 0 0.55em; }
      .row input:not([type]) { min-height: 24px; padding-block: 0; width: 9em; }
      .foot { margin-top: 0.15em; flex-wrap: nowrap; white-space: nowrap; }
      .fault, [role="alert"] { margin-block: 0.4em 0.2em; }
      .fault .row { margin-top: 0.35em; gap: 0.3em; }
    `,
  ];

  declare grid: GridName;
  declare context: GridContext;
  declare review: Review | undefined;

  get table(): Grid | null {
    return this.renderRoot.querySelector<Grid>("hmm-model-grid");
  }

  override render() {
    const { store, grid, context, review } = this;
    const { model, notation } = store.demo;
    const { editor } = context;
    const offSums =
      review?.faults.filter((fault) => fault.grid === grid && !fault.rounded && !model.asTyped) ?? [];
    const outOfRange = cellError(store.error, grid);
    const offRows = [...offSums, outOfRange].flatMap((fault) => fault?.row ?? []);
    return html`<h3 class=${roleOf[grid]}>${text.grids[grid]} ${plainLetter(notation, letters[grid])}</h3>
      <hmm-model-grid class=${roleOf[grid]} .store=${store} .grid=${grid} .context=${context}
        .facts=${this.facts()} .offRows=${offRows}></hmm-model-grid>
      ${this.tool()}
      ${editor.refusal?.grid === grid ? html`<p class="error small" role="alert">${editor.refusal.message}</p>` : nothing}
      ${outOfRange ? html`<p class="fault error small">${outOfRange.message}</p>` : nothing}
      ${review ? faultNotice(model, grid, review, editor, () => this.takeFocus()) : nothing}
      ${this.foot()}`;
  }

  /** For when the pressed button goes away. A cell would bring up a phone's keyboard. */
  private takeFocus(): void {
    const heading = this.renderRoot.querySelector("h3");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }

  private facts(): Fact[] {
    const { review, store } = this;
    if (this.grid !== "transitions") return [];
    const fact = (name: string, help: string, values: ArrayLike<number> = []): Fact => ({
      name,
      help,
      text: (state) =>
        values[state] >= 0
          ? formatNumber(values[state])
          : state < store.demo.model.states.length
            ? text.noValue
            : "",
    });
    const stays = fact(text.meanStay, text.meanStayHelp(store.nouns.steps), review?.stays);
    const shares = fact(text.stationary, text.stationaryHelp(store.nouns.steps), review?.stationary);
    return store.demo.model.end ? [stays] : [stays, shares];
  }

  private tool() {
    const { store, grid } = this;
    const { selected, editor } = this.context;
    const { model } = store.demo;
    if (selected?.grid !== grid) return nothing;
    const named = nameAt(model, selected);
    if (!named) {
      return parameterValue(model, selected) === undefined
        ? nothing
        : html`<hmm-parameter-slider class="tool ${roleOf[grid]}" .store=${store} .editor=${editor} .parameter=${selected}></hmm-parameter-slider>`;
    }
    const remove = async () => {
      this.takeFocus();
      this.context.select(undefined);
      const removed = await editor.request(
        [named.list === "states" ? "removeState" : "removeSymbol", named.index],
        grid,
      );
      if (removed) store.set({ announcement: text.removed(named.name) });
    };
    return html`<button type="button" class="tool small" @click=${remove}>${text.remove(named.name)}</button>`;
  }

  private foot() {
    const { grid } = this;
    const { model } = this.store.demo;
    const rows = gridOf(model, grid);
    const isLarge = grid !== "start" && Math.max(rows.length, rows[0].length) > mostWithoutSearch;
    const offersStart = grid === "transitions" && !model.end;
    if (!isLarge && !offersStart) return nothing;
    const exists = Boolean(this.review?.stationary.length);
    return html`<div class="foot row small">
      ${isLarge ? html`<input aria-label=${text.findIn(text.grids[grid])} placeholder=${text.find} @input=${this.find}>` : nothing}
      ${
        offersStart
          ? html`<button type="button" class="push" aria-disabled=${!exists} title=${text.useAsStartHelp}
              @click=${() => exists && this.context.editor.request(["startFromStationary"])}>${text.useAsStart}</button>`
          : nothing
      }
    </div>`;
  }

  private find(event: Event): void {
    const { model } = this.store.demo;
    const wanted = (event.target as HTMLInputElement).value;
    const indexIn = (names: readonly string[]) =>
      names.includes(wanted)
        ? names.indexOf(wanted)
        : names.findIndex((name) => name.toLowerCase().startsWith(wanted.toLowerCase()));
    const [row, column] = [indexIn(model.states), indexIn(columnNames(model, this.grid))];
    if (row < 0 && column < 0) return;
    void this.table?.reveal({ row, column });
    this.context.select({ grid: this.grid, row: Math.max(row, 0), column: Math.max(column, 0) });
  }
}

define("hmm-model-section", Section);
