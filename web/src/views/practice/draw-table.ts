import { css, html, nothing, type TemplateResult } from "lit";
import { toPlainText } from "../../formula/expression.ts";
import { toMathml } from "../../formula/mathml.ts";
import type { Entry, Table } from "./tables.ts";

/** `place` counts the entries within one cell. */
type DrawEntry = (entry: Entry, place: number) => unknown;

function drawTable({ title, columns, rows }: Table, drawEntry: DrawEntry): TemplateResult {
  const cell = (entries: readonly Entry[]) => html`<div class="entries">${entries.map(drawEntry)}</div>`;
  if (columns.length === 0)
    return html`<div class="lone">${toMathml(title)} = ${cell(rows[0].cells[0])}</div>`;
  const hasNames = rows[0].name !== "";
  const isGiven = "given" in rows[0].cells[0][0];
  return html`<div class="sheet-table" role="group" aria-label=${toPlainText(title)} tabindex=${isGiven ? 0 : nothing}><table>
    ${toPlainText(title) && html`<caption>${toMathml(title)}</caption>`}
    <tr>${hasNames ? html`<td></td>` : nothing}${columns.map(
      ({ name, seen }) =>
        html`<th scope="col">${name} ${seen === undefined ? nothing : html`<b>${seen}</b>`}</th>`,
    )}</tr>
    ${rows.map(
      ({ name, cells }) =>
        html`<tr>${hasNames ? html`<th scope="row">${name}</th>` : nothing}${cells.map((entries) => html`<td>${cell(entries)}</td>`)}</tr>`,
    )}
  </table></div>`;
}

export function drawTables(tables: readonly Table[], drawEntry: DrawEntry): unknown {
  return tables.length
    ? html`<div class="tables">${tables.map((table) => drawTable(table, drawEntry))}</div>`
    : nothing;
}

export const tableStyles = css`
  .tables { display: flex; flex-wrap: wrap; gap: 0.6em 2em; align-items: start; }
  .sheet-table { max-width: 100%; overflow-x: auto; position: relative; }
  .sheet-table table { border-collapse: collapse; }
  .sheet-table caption { height: 1.6em; text-align: start; white-space: nowrap; }
  .sheet-table caption, .lone > math { font-size: 1.15em; }
  .sheet-table :is(th, td) { padding: 0.2em 0.3em; text-align: center; }
  .sheet-table th { padding-inline: 0.5em; font-weight: 500; color: var(--muted); max-width: 9em; overflow-wrap: break-word; }
  .sheet-table th[scope="row"] { text-align: start; padding-inline-start: 0; }
  .sheet-table th b { display: inline-block; min-width: 1.6em; max-width: 8em; margin-inline-start: 0.2em; padding-inline: 0.25em; box-sizing: border-box;
    color: var(--ink); border: 1px solid var(--border); border-radius: 0.3em; }
  .entries { display: flex; justify-content: center; align-items: center; gap: 0.2em; white-space: nowrap; }
  .lone { display: flex; align-items: center; gap: 0.4em; align-self: end; padding-block: 0.2em; }
`;
