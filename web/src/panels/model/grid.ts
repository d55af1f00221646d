import { html, nothing } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import {
  columnNames,
  familyColumn,
  type GridName,
  gridNames,
  gridOf,
  type Parameter,
} from "../../demo/parameter.ts";
import { pasteBlock, splitBlock } from "../../demo/paste.ts";
import { probabilityValue, readProbability } from "../../library/probability.ts";
import type { Model, Table } from "../../library/types.ts";
import { modelText as text } from "../../text/model.ts";
import { define, Panel } from "../panel.ts";
import { sharedStyles } from "../styles.ts";
import type { Editor } from "./editor.ts";
import { columnWidths, fixedHeading, isTight, nameAt, shortened, widthFor } from "./grid-cells.ts";
import { type Cursor, cursorAfter } from "./grid-keys.ts";
import { gridStyles } from "./grid-styles.ts";
import { type GridSize, GridWindow } from "./grid-window.ts";

/** A number takes effect once typing has paused this long. */
const pauseMilliseconds = 600;

/** A read-only row under the table, with a text for each state. */
export interface Fact {
  readonly name: string;
  readonly help: string;
  text(state: number): string;
}

/** What the panel tells its tables, and hears from them. */
export interface GridContext {
  readonly editor: Editor;
  readonly selected: Parameter | undefined;
  readonly lit: readonly Parameter[];
  readonly operands: readonly Parameter[];
  select(place: Parameter | undefined): void;
  point(parameter: Parameter | undefined): void;
  /** Puts the keyboard in a table's first cell. */
  enter(grid: GridName): void;
}

const isAt = (place: Cursor | undefined, { row, column }: Cursor) =>
  place?.row === row && place.column === column;

/** One editable table of the model, with its names. Only the cells in sight exist. */
export class Grid extends Panel {
  static override properties = {
    grid: {},
    context: { attribute: false },
    facts: { attribute: false },
    offRows: { attribute: false },
  };
  static override styles = [sharedStyles, gridStyles];

  declare grid: GridName;
  declare context: GridContext;
  declare facts: readonly Fact[];
  declare offRows: readonly number[];

  private model!: Model;
  private cells: Table = [];
  private size!: GridSize;
  private readonly window = new GridWindow(this, () => this.size);
  private focused: Cursor | undefined;
  /** Text being typed. When it is refused it stays, marked, until it is put right or the model changes. */
  private draft: (Cursor & { text: string; refused?: boolean }) | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;

  private get tight(): boolean {
    return isTight(this.model, this.grid);
  }

  /** Scrolls to a cell, and puts the keyboard there if asked. */
  async reveal(cursor: Cursor, focus = false): Promise<void> {
    await this.updateComplete;
    const input = this.moveTo(cursor);
    if (focus) input?.focus();
  }

  override willUpdate(): void {
    const { model } = this.store.demo;
    if (model !== this.model) {
      if (this.draft && !isAt(this.focused, this.draft)) this.draft = undefined;
      this.model = model;
      this.cells = gridOf(model, this.grid);
    }
    const names = widthFor(model.states, columnWidths.tight, 6);
    this.size = {
      rows: this.cells.length + this.facts.length,
      columns: this.cells[0].length,
      nameWidth: this.grid === "emissions" ? names : Math.max(names, 5.2),
      columnWidth: widthFor(
        columnNames(model, this.grid),
        this.tight ? columnWidths.tight : columnWidths.usual,
        4.6,
      ),
    };
  }

  override render() {
    const { rows, columns } = this.window;
    const { size, grid } = this;
    const sizes = {
      names: `${size.nameWidth}em`,
      column: `${size.columnWidth}em`,
      rows: size.rows,
      columns: size.columns,
      shown: columns.length,
      "first-row": rows[0],
      "first-column": columns[0],
    };
    for (const [name, value] of Object.entries(sizes)) this.style.setProperty(`--${name}`, String(value));

    const { selected } = this.context;
    const inSight = (index: number, shown: number[]) => index < 0 || shown.includes(index);
    const stop =
      selected?.grid === grid && inSight(selected.row, rows) && inSight(selected.column, columns)
        ? selected
        : { row: Math.min(rows[0], this.cells.length - 1), column: columns[0] };
    const each = (indices: number[], draw: (index: number) => unknown) =>
      repeat(indices, (index) => index, draw);
    return html`<div class="scroll" @scroll=${this.window.follow}><div class="extent">
      <table class=${columns.length < size.columns ? "partial" : ""} aria-label=${text.grids[grid]}
        aria-rowcount=${size.rows + 1} aria-colcount=${size.columns + 1}>
        <thead><tr aria-rowindex="1"><td><span>${grid === "transitions" ? text.corner : nothing}</span></td>
          ${each(columns, (column) => this.heading({ row: -1, column }, stop))}</tr></thead>
        <tbody>${each(rows, (row) => {
          const fact = this.facts[row - this.cells.length];
          return fact
            ? html`<tr aria-rowindex=${row + 2}><th scope="row" title=${fact.help}><span>${fact.name}</span></th>
                ${columns.map((column) => html`<td aria-colindex=${column + 2}><span>${fact.text(column)}</span></td>`)}</tr>`
            : html`<tr class="cells" aria-rowindex=${row + 2}>${this.heading({ row, column: -1 }, stop)}
                ${each(columns, (column) => this.cell({ row, column }, stop))}</tr>`;
        })}</tbody>
      </table></div></div>`;
  }

  private heading(at: Cursor, stop: Cursor) {
    const { model, grid } = this;
    const named = nameAt(model, { grid, ...at });
    const content = named
      ? this.input(at, stop, named.name, named.name, text.name(named.list, named.index + 1))
      : html`<span>${fixedHeading(model, { grid, ...at })}</span>`;
    return html`<th scope=${at.row < 0 ? "col" : "row"} aria-colindex=${at.column + 2}
      class=${this.isAmong([this.context.selected], at) ? "selected" : ""}>${content}</th>`;
  }

  private cell(at: Cursor, stop: Cursor) {
    const { lit, operands, selected, point } = this.context;
    const parameter = { grid: this.grid, ...at };
    const value = this.cells[at.row][at.column];
    const atRest = shortened(value, this.tight ? 5 : this.size.columns > 3 ? 6 : 7);
    const looks = {
      cell: true,
      rounded: probabilityValue(atRest).toPrecision(12) !== probabilityValue(value).toPrecision(12),
      zero: value === 0 && !familyColumn(this.model, parameter),
      off: this.offRows.includes(at.row),
      lit: this.isAmong(lit, at),
      operand: this.isAmong(operands, at),
      selected: this.isAmong([selected], at),
    };

    return html`<td class=${classMap(looks)} aria-colindex=${at.column + 2}
      @pointerenter=${() => point(parameter)} @pointerleave=${() => point(undefined)}
      >${this.input(at, stop, String(value), atRest, text.parameter(this.model, parameter))}</td>`;
  }

  private input(at: Cursor, stop: Cursor, full: string, atRest: string, label: string) {
    const draft = isAt(this.draft, at) ? this.draft : undefined;
    const shown = draft?.text ?? (isAt(this.focused, at) ? full : atRest);
    const isNumber = at.row >= 0 && at.column >= 0;
    // A phone's keypad for decimals has no minus sign.
    const keypad = isNumber && familyColumn(this.model, { grid: this.grid, ...at }) !== "means";
    return html`<input data-at="${at.row},${at.column}" .value=${live(shown)} aria-label=${label} title=${full}
      class=${isNumber && shown.length > 4 && this.tight ? "long" : ""} tabindex=${isAt(stop, at) ? 0 : -1}
      aria-invalid=${Boolean(draft?.refused)} inputmode=${keypad ? "decimal" : "text"} enterkeyhint="next"
      autocomplete="off" autocapitalize="off" spellcheck="false"
      @focus=${(event: Event) => this.entered(event.target as HTMLInputElement, at, draft?.text ?? full)}
      @blur=${this.left} @input=${(event: Event) => this.typed(at, (event.target as HTMLInputElement).value)}
      @keydown=${(event: KeyboardEvent) => this.keyPressed(event, at)}
      @paste=${(event: ClipboardEvent) => this.pasted(event, at)}>`;
  }

  private isAmong(places: readonly (Parameter | undefined)[], at: Cursor): boolean {
    return places.some((place) => place?.grid === this.grid && isAt(place, at));
  }

  private entered(input: HTMLInputElement, at: Cursor, full: string): void {
    this.focused = at;
    input.value = full;
    input.select();
    const place = { grid: this.grid, ...at };
    this.context.select(place);
    if (at.row >= 0 && at.column >= 0) this.context.point(place);
  }

  private left(): void {
    this.focused = undefined;
    this.context.point(undefined);
    // Removing a focused cell blurs it in the middle of a render, which must finish first.
    queueMicrotask(() => this.commit(true));
  }

  private typed(at: Cursor, typed: string): void {
    this.draft = { ...at, text: typed };
    clearTimeout(this.pause);
    if (at.row < 0 || at.column < 0 || readProbability(typed) === undefined) return;
    this.pause = setTimeout(() => this.commit(false), pauseMilliseconds);
  }

  private commit(finished: boolean): void {
    clearTimeout(this.pause);
    this.requestUpdate();
    const { draft, grid } = this;
    if (!draft || draft.refused) return;
    const { editor } = this.context;
    const place = { grid, row: draft.row, column: draft.column };
    const settle = (accepted: boolean) => {
      if (this.draft === draft)
        this.draft = accepted ? (finished ? undefined : draft) : { ...draft, refused: true };
      this.requestUpdate();
    };
    const named = nameAt(this.model, place);
    if (named) void editor.request(["rename", named.list, named.index, draft.text], grid).then(settle);
    else if (this.cells[place.row]?.[place.column] !== undefined) settle(editor.type(place, draft.text));
  }

  private keyPressed(event: KeyboardEvent, at: Cursor): void {
    if (event.isComposing) return;
    const typing = isAt(this.draft, at);
    const next = cursorAfter(event, at, { rows: this.cells.length, columns: this.size.columns }, typing);
    const following = gridNames[gridNames.indexOf(this.grid) + 1];
    const goesOn = event.key === "Enter" || (event.key === "Tab" && typing && following);
    const history = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (event.key === "Escape" && typing) this.discard();
    else if ((history === "z" || history === "y") && !typing) {
      if (history === "z" && !event.shiftKey) this.store.undo();
      else this.store.redo();
    } else if (next || (goesOn && !event.shiftKey)) {
      this.commit(true);
      if (next) this.moveTo(next)?.focus();
      else if (following) this.context.enter(following);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private moveTo({ row, column }: Cursor): HTMLInputElement | null {
    this.window.reveal(row, column);
    this.performUpdate();
    return this.renderRoot.querySelector(`[data-at="${row},${column}"]`);
  }

  private discard(): void {
    clearTimeout(this.pause);
    this.draft = undefined;
    this.context.editor.dismiss();
    this.requestUpdate();
  }

  private pasted(event: ClipboardEvent, at: Cursor): void {
    const block = splitBlock(event.clipboardData?.getData("text/plain") ?? "");
    // A name may have spaces in it, so there it takes several lines to make a table.
    if ((at.row < 0 || at.column < 0 ? block : block.flat()).length < 2) return;
    event.preventDefault();
    this.discard();
    const { grid } = this;
    const corner = { grid, row: Math.max(at.row, 0), column: Math.max(at.column, 0) };
    this.context.editor.apply((demo) => pasteBlock(demo, corner, block), { grid });
  }
}

define("hmm-model-grid", Grid);
