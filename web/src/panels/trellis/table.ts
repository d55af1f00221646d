import { html, nothing, type TemplateResult } from "lit";
import { formatValue, isLog, splitValue } from "../../formula/format.ts";
import { latexTable, latexText } from "../../formula/latex-text.ts";
import { plainLetter, plainSymbol } from "../../formula/notation.ts";
import type { Store } from "../../store/store.ts";
import { trellisText as text } from "../../text/trellis.ts";
import { numberButton } from "../controls.ts";
import { type Entry, positionText, type TrellisSource } from "./source.ts";

const digits = 6;

/** The trellis as rows of text and numbers, the first of which is the head. */
function rowsOf(store: Store, source: TrellisSource): (string | Entry)[][] {
  const { demo, outcome, positions, kind } = source;
  const { states } = outcome.model;
  const row = (head: string, cell: (t: number) => string | Entry | undefined) => [
    head,
    ...positions.map((t) => cell(t) ?? ""),
  ];
  const pointers = (state: string, i: number) =>
    row(`${plainLetter(demo.notation, "pointer")}(${state})`, (t) => {
      const pointer = source.pointer(t, i);
      return pointer === undefined ? "" : states[pointer] + (source.tied(t, i) ? ` (${text.tie})` : "");
    });
  return [
    row("t", (t) => positionText(outcome, t)),
    row(text.observed(store.nouns), (t) =>
      source.observed(t) === null ? text.missing : (source.observed(t) ?? ""),
    ),
    ...states.map((state, i) => row(state, (t) => source.cell(t, i))),
    ...(kind === "delta" ? states.map(pointers) : []),
    ...(source.scale(0) ? [row(plainSymbol(demo.notation, { kind: "scale" }), (t) => source.scale(t))] : []),
  ];
}

/** The columns in sight as a real table: for screen readers, for copying and for checking homework. */
export function trellisTable(store: Store, source: TrellisSource): TemplateResult {
  const { demo, params } = source;
  const [head, ...body] = rowsOf(store, source);
  const { kind } = source.cell(0, 0).quantity;
  const caption = text.tableCaption(
    plainSymbol(demo.notation, { kind }, { scaled: params.scaled }),
    demo.values,
  );
  const content = (cell: string | Entry) => {
    if (typeof cell === "string") return cell;
    return cell.value
      ? numberButton(store, cell.quantity, formatValue(cell.value, demo.values, digits))
      : nothing;
  };
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${caption}><table class="data small">
    <caption class="muted">${caption}</caption>
    <thead><tr>${head.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead>
    <tbody>${body.map(
      ([name, ...cells]) =>
        html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${content(cell)}</td>`)}</tr>`,
    )}</tbody>
  </table></div>`;
}

export function trellisLatex(store: Store, source: TrellisSource): string {
  const { values } = source.demo;
  const content = (cell: string | Entry) => {
    if (typeof cell === "string") return latexText(cell);
    if (!cell.value) return "";
    const written = splitValue(cell.value, values, isLog(values) ? 4 : digits);
    return latexText(written.digits) + (written.power === undefined ? "" : `$\\times 10^{${written.power}}$`);
  };
  return latexTable(rowsOf(store, source).map((row) => row.map(content)));
}
