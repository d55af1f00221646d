import { css, html, nothing } from "lit";
import { signsOf } from "../demo/state-signs.ts";
import type { Decoder, SegmentPage } from "../engine/questions/data.ts";
import { formatCount } from "../formula/format.ts";
import type { Outcome } from "../store/results.ts";
import { selectedCell } from "../store/selection.ts";
import { segmentsText as text } from "../text/data.ts";
import { dropDown } from "./controls.ts";
import "./dialog.ts";
import { iconButton } from "./icons.ts";
import { define, Panel } from "./panel.ts";
import "./share/copy-box.ts";
import { download, fileName } from "./share/transfer.ts";
import { sharedStyles } from "./styles.ts";

const PAGE_ROWS = 10;

/** The decoded path as a table of segments to click through, and as CSV or BED. */
class SegmentsPanel extends Panel {
  static override properties = {
    decoder: {},
    unfolded: { state: true },
    place: { state: true },
    byState: { state: true },
    exporting: { state: true },
  };
  static override styles = [
    sharedStyles,
    css`
      summary { font-weight: 650; }
      details > .stack { margin-top: 0.4em; }
      table { width: min(100%, 46em); }
      table.data :is(th, td) { padding-block: 0.1em; }
      table.data .name { text-align: start; max-width: 14em; overflow: hidden; text-overflow: ellipsis; }
      tbody tr { cursor: pointer; }
      tbody tr:hover { background: var(--shade); }
      tbody tr:has([aria-current="true"]) { background: var(--lit); }
      th button.quiet { min-height: 24px; min-width: 24px; padding-block: 0; color: inherit; }
      [aria-current="true"] { text-decoration: underline; }
      svg.swatch { width: 0.8em; height: 0.8em; margin-inline-end: 0.4em; }
      progress { flex: 1; }
    `,
  ];

  declare decoder: Decoder;
  /** Undefined until the reader chooses: then it is open for imported data alone. */
  declare unfolded: boolean | undefined;
  /** The page wanted: by its number from 0, or by a position on it. */
  declare place: { page: number } | { position: number } | undefined;
  declare byState: boolean;
  declare exporting: "csv" | "bed" | undefined;

  private readonly page = this.ask(
    "segments",
    () => this.request && { ...this.request, rows: PAGE_ROWS, ...this.place },
  );
  private readonly file = this.ask(
    "segmentsFile",
    () => this.request && this.exporting && { ...this.request, format: this.exporting },
  );

  /** `names` gives each state the name of its segments. */
  private get request() {
    const { outcome } = this.store;
    if (!outcome || outcome.impossible) return undefined;
    const { states } = outcome.model;
    return { decoder: this.decoder, names: (!this.byState && signsOf(states)) || states };
  }

  override render() {
    const { outcome } = this.store;
    if (!outcome || outcome.impossible) return nothing;
    const page = this.page.value;
    const sequences = outcome.data.kind === "given" ? outcome.data.sequences : [];
    const unfolded = this.unfolded ?? sequences.some(({ name, labels }) => name ?? labels);
    const toggle = (event: Event) => {
      event.preventDefault();
      this.unfolded = !unfolded;
    };
    const exportAs = (format: "csv" | "bed") => {
      const start = () => {
        this.exporting = format;
      };
      return html`<button type="button" @click=${start}>${text[format]}</button>`;
    };
    return html`<details class="card" .open=${unfolded}>
      <summary @click=${toggle}>${text.heading(this.decoder, page?.count)}</summary>
      ${
        unfolded && page
          ? html`<div class="stack">${this.table(page, outcome)}<div class="row">
              ${page.count > PAGE_ROWS ? this.pager(page, outcome) : nothing}${this.grouping(outcome)}
              <span class="push row">${exportAs("csv")}${sequences[0]?.format === "fasta" ? exportAs("bed") : nothing}</span>
            </div></div>`
          : nothing
      }
    </details>${this.exporting ? this.exportDialog(this.exporting, outcome) : nothing}`;
  }

  private table({ first, edges, states }: SegmentPage, outcome: Outcome) {
    const { store } = this;
    const { labels, model } = outcome;
    const names = this.page.params?.names ?? model.states;
    const { t } = selectedCell(store.demo, outcome);
    const position = (at: number) => labels?.[at] || formatCount(at + 1);
    const rows = Array.from(states, (state, row) => {
      const [start, end] = [edges[row], edges[row + 1]];
      const select = () =>
        store.update({ t: start + 1, state: model.states[state], quantity: undefined }, { navigate: true });
      const swatch = html`<svg class="swatch" viewBox="0 0 1 1" aria-hidden="true"><circle cx=".5" cy=".5" r=".5"
        fill=${store.transient.theme.state(state)}></circle></svg>`;
      return html`<tr @click=${select}>
        <th scope="row"><button type="button" class="quiet" aria-label=${text.show(first + row + 1)}
          aria-current=${t >= start && t < end}>${first + row + 1}</button></th>
        <td class="name">${names[state] === model.states[state] ? swatch : nothing}${names[state]}</td>
        <td>${position(start)}</td><td>${position(end - 1)}</td><td>${formatCount(end - start)}</td></tr>`;
    });
    const headings = text
      .columns(store.nouns)
      .map((name, k) => html`<th scope="col" class=${k === 1 ? "name" : ""}>${name}</th>`);
    return html`<div class="scroll"><table class="data"><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table></div>`;
  }

  private pager({ first, count, states }: SegmentPage, outcome: Outcome) {
    const page = first / PAGE_ROWS;
    const last = Math.ceil(count / PAGE_ROWS) - 1;
    const go = (place: typeof this.place) => () => {
      this.place = place;
    };
    const turn = (to: number) => to >= 0 && to <= last && to !== page && go({ page: to });
    return html`${iconButton("first", text.first, turn(0))}${iconButton("back", text.previous, turn(page - 1))}
      <span role="status">${text.range(first + 1, first + states.length, count)}</span>
      ${iconButton("forward", text.next, turn(page + 1))}${iconButton("last", text.last, turn(last))}
      <button type="button" class="quiet" @click=${go({ position: selectedCell(this.store.demo, outcome).t })}>${text.toSelection(this.store.nouns)}</button>`;
  }

  private grouping({ model }: Outcome) {
    const signs = signsOf(model.states);
    if (!signs) return nothing;
    const options = [
      [false, text.byGroup([...new Set(signs)])],
      [true, text.byState(this.store.nouns)],
    ] as const;
    return dropDown(text.grouping, options, !!this.byState, (byState) => {
      this.byState = byState;
      this.place = undefined;
    });
  }

  private exportDialog(format: "csv" | "bed", { lengths }: Outcome) {
    const { value, error, pending, progress } = this.file;
    const heading = text.exportHeading(text[format], lengths.length);
    const closed = () => {
      this.exporting = undefined;
    };
    const content =
      value && !pending
        ? html`<hmm-copy-box code rows="10" label=${heading} .content=${value}><button type="button"
            @click=${() => download(value, fileName(text.fileTitle(this.decoder), format))}>${text.download}</button></hmm-copy-box>`
        : html`<label class="row">${text.preparing} <progress value=${progress ?? 0}></progress></label>`;
    return html`<hmm-dialog heading=${heading} @close=${closed}>
      ${error ? html`<p class="error" role="alert">${error.message}</p>` : content}</hmm-dialog>`;
  }
}

define("hmm-segments", SegmentsPanel);
