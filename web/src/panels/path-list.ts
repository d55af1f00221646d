import { css, html, nothing, svg, type TemplateResult } from "lit";
import type { PathList } from "../engine/questions/paths.ts";
import { formatValue, isLog, logOf, type Values } from "../formula/format.ts";
import { formulaLines } from "../formula/lines.ts";
import {
  type Explanation,
  leaves,
  listedPath,
  pathName,
  type Quantity,
  stateLabels,
} from "../formula/quantity.ts";
import { toSpeech } from "../formula/speech.ts";
import type { Wide } from "../library/types.ts";
import { pathsText as text } from "../text/paths.ts";
import { trellisText } from "../text/trellis.ts";
import { dropDown, numberButton, type Option } from "./controls.ts";
import { drawLine, lineStyles, plainTerm } from "./formula-line.ts";
import { define, Panel } from "./panel.ts";
import { slider } from "./slider.ts";
import { sharedStyles } from "./styles.ts";

export const PAGE_SIZE = 8;
const DIGITS = 4;

/** Every path over the first few positions, with its product; and their sum and maximum. */
class PathListPanel extends Panel {
  static override properties = {
    list: { attribute: false },
    selection: { attribute: false },
    choose: { attribute: false },
  };

  static override styles = [
    sharedStyles,
    lineStyles,
    css`
      :host { container-type: inline-size; }
      table.data { width: 100%; }
      table.data :is(th, td) { padding: 0 0.4em; text-align: start; }
      table.data thead th { padding-block: 0.2em; font-size: 0.9em; }
      table.data tbody th { color: inherit; white-space: normal; }
      table.data .value { text-align: end; width: 1%; }
      table.data .bar { width: 16%; }
      .line { font-size: 1.1em; }
      .name { display: flex; align-items: center; gap: 0 0.5em; }
      .name span { max-width: 15em; overflow-wrap: break-word; }
      svg { flex: none; display: block; forced-color-adjust: none; }
      .bar svg { width: 100%; height: 0.65em; fill: var(--border); }
      .totals { gap: 0.2em 1.2em; overflow-wrap: anywhere; }
      @container (width < 34em) {
        table.data tr { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: center; border-bottom: 1px solid var(--line); }
        table.data :is(th, td) { padding: 0; border: 0; }
        table.data .value { width: auto; }
        table.data .product { grid-area: 2 / 1 / 3 / 3; white-space: normal; }
        .bar { display: none; }
      }
    `,
  ];

  declare list: PathList | undefined;
  declare selection: Quantity | undefined;
  declare choose: (quantity: Quantity) => void;

  protected override render(): TemplateResult | typeof nothing {
    const { list } = this;
    const { nouns, outcome } = this.store;
    if (!list || !outcome) return nothing;
    const { length, mostLength, paths, rows } = list;
    const isPartial = length < outcome.totals.length;
    const setLength = (listed: number) =>
      this.store.update(
        { listed, listPage: 1, history: undefined, horizon: undefined, quantity: undefined },
        { navigate: true },
      );
    const observed = leaves(rows[0].tree).flatMap(({ observed }) =>
      observed === undefined ? [] : (observed ?? "?"),
    );
    const inLogs = isLog(this.store.demo.values);
    const { states } = rows[0];
    const labels = stateLabels(states);
    const shown = new Set(rows.flatMap(({ quantity }) => listedPath(quantity, states.length)));
    const notes = [
      ...states.map(
        (name, state) => shown.has(state) && labels[state] !== name && text.label(labels[state], name),
      ),
      list.impossiblePaths > 0 && text.impossible(list.impossiblePaths, paths),
      isPartial && length === mostLength && text.capped(length, nouns),
      isPartial && outcome.model.end && text.noEnd,
    ].filter(Boolean);
    const key = Object.entries(text.factors).map(
      ([role, name], index) => html`${index ? "," : ""} <span class=${role}>${name}</span>`,
    );
    return html`<div class="stack">
      <div class="row">
        <h3>${text.listTitle(paths, observed, nouns)}</h3>
        <span class="row push">
          ${mostLength > 1 ? slider(text.length(nouns), length, [1, mostLength], setLength) : nothing}
          ${this.valuesChoice()}
        </span>
      </div>
      <table class="data">
        <thead><tr>
          <th scope="col">${text.history}</th>
          <th scope="col" class="product">${inLogs ? text.logSum : text.product} ${text.of}${key}</th>
          <th scope="col" class="value">${text.probability(rows[0].continuous, inLogs)}</th><td class="bar"></td>
        </tr></thead>
        <tbody>${rows.map((row) => this.pathRow(row, list.maximum))}</tbody>
      </table>
      <div class="row totals">
        <span>${text.sum} ${this.number({ kind: "pathSum", t: length - 1 }, text.sum, list.sum)}</span>
        <span>${text.maximum} ${this.number({ kind: "pathMaximum", t: length - 1 }, text.maximum, list.maximum)}</span>
        ${notes.length ? html`<span class="muted small">${notes.join(" ")}</span>` : nothing}
        ${paths > PAGE_SIZE ? this.pager(list) : nothing}
      </div>
    </div>`;
  }

  /** A path's product is never scaled. */
  private valuesChoice(): TemplateResult {
    const { store } = this;
    const options = (["probability", "ln", "log2", "log10"] as const).map(
      (values): Option<Values> => [values, trellisText.valueNames[values]],
    );
    const chosen = isLog(store.demo.values) ? store.demo.values : "probability";
    return dropDown(trellisText.values, options, chosen, (values) => store.update({ values }));
  }

  private number(quantity: Quantity, name: string, value: Wide): TemplateResult {
    const written = formatValue(value, this.store.demo.values, DIGITS);
    return numberButton(this.store, quantity, written, text.valueOf(name, written), this);
  }

  private pathRow(row: Explanation, maximum: Wide): TemplateResult {
    const path = listedPath(row.quantity, row.states.length);
    const name = pathName(path, row.states);
    const { numbers } = formulaLines(row, this.store.demo);
    const barLength = Math.exp(logOf(row.tree.value, "ln") - logOf(maximum, "ln")) || 0;
    const { theme } = this.store.transient;
    const chip = (state: number, t: number) =>
      svg`<rect x=${t} width="0.85" height="1" rx="0.2" fill=${theme.state(state)}/>`;
    return html`<tr>
      <th scope="row"><span class="name"><svg aria-hidden="true" viewBox="0 0 ${path.length} 1" height="0.7em"
        width="${path.length * (path.length > 6 ? 0.4 : 0.7)}em" preserveAspectRatio="none">${path.map(chip)}</svg><span>${name}</span></span></th>
      <td class="product">${numbers && html`<span class="unseen">${toSpeech(numbers)}</span><div class="line">${drawLine(numbers, (term) => plainTerm(this.store, term))}</div>`}</td>
      <td class="value">${this.number(row.quantity, name, row.tree.value)}</td>
      <td class="bar"><svg aria-hidden="true"><rect width="${100 * barLength}%" height="100%" rx="2"/></svg></td>
    </tr>`;
  }

  private pager({ page, paths }: PathList): TemplateResult {
    const turn = (label: string, to: number) => {
      const exists = to >= 0 && to * PAGE_SIZE < paths;
      const go = () => exists && this.store.update({ listPage: to + 1 }, { navigate: true });
      return html`<button class="quiet" aria-disabled=${!exists} @click=${go}>${label}</button>`;
    };
    return html`<span class="row push small">
      <span class="muted" aria-live="polite">${text.page(page * PAGE_SIZE + 1, Math.min(paths, (page + 1) * PAGE_SIZE), paths)}</span>
      ${turn(text.previous, page - 1)}${turn(text.next, page + 1)}
    </span>`;
  }
}

define("hmm-path-list", PathListPanel);
