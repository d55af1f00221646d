import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Imported, ImportedData } from "../../engine/import-file.ts";
import type { DataFormat, ReadOptions, Roles, TableReading } from "../../library/read/types.ts";
import { importText as text } from "../../text/data.ts";
import { dropDown, type Option } from "../controls.ts";

type Choose = (change: ReadOptions) => void;

const roles = Object.keys(text.roles) as (keyof Roles)[];
const MOST_COLUMNS = 40;

function field<Value>(
  label: string,
  options: readonly Option<Value>[],
  chosen: Value,
  choose: (value: Value) => void,
) {
  return html`<label class="field"><span class="small muted">${label}</span>${dropDown(label, options, chosen, choose)}</label>`;
}

function checkBox(label: string, checked: boolean, choose: (checked: boolean) => void) {
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${() => choose(!checked)}>${label}</label>`;
}

function columnChoices(table: TableReading, choose: Choose) {
  const columns = table.headings.map((heading, index): Option<number | null> => [index, heading]);
  // The other choices stay as they are shown, except that a column has one role.
  const assign = (role: keyof Roles, index: number | null) => {
    const kept = roles.map((other) => [
      other,
      table[other] !== index ? table[other] : other === "column" ? undefined : null,
    ]);
    choose({ ...Object.fromEntries(kept), [role]: index });
  };
  return roles.map((role) =>
    field(
      text.roles[role],
      role === "column" ? columns : [[null, text.none], ...columns],
      table[role],
      (index) => assign(role, index),
    ),
  );
}

/** The ways to read the data, set to how they were read. */
export function readingChoices(
  { format, table, data, refusal }: Imported,
  options: ReadOptions,
  choose: Choose,
) {
  if (!format) return nothing;
  const formats = Object.entries(text.formats) as [DataFormat, string][];
  const keeps: Option<ReadOptions["keep"]>[] = [
    [undefined, text.kept.letters],
    ["spaces", text.kept.spaces],
    ["everything", text.kept.everything],
  ];
  const marks: Option<ReadOptions["decimal"]>[] = [
    [undefined, text.marks.guess],
    [".", text.marks.point],
    [",", text.marks.comma],
  ];
  const asksMark = options.decimal || refusal?.option === "decimal";
  const isText = format === "letters" || format === "words";
  const foldsCase = options.keepCase || isText || data?.notices.some(({ code }) => code === "case-folded");
  return html`<div class="row fields">
    ${field(text.format, formats, format, (format) => choose({ format }))}
    ${table && table.headings.length > 1 ? columnChoices(table, choose) : nothing}
    ${format === "letters" ? field(text.keep, keeps, options.keep, (keep) => choose({ keep })) : nothing}
    ${asksMark ? field(text.decimal, marks, options.decimal, (decimal) => choose({ decimal })) : nothing}
    ${format === "table" && table ? checkBox(text.header, table.header, (header) => choose({ header })) : nothing}
    ${foldsCase ? checkBox(text.keepCase, !!options.keepCase, (keepCase) => choose({ keepCase })) : nothing}
  </div>`;
}

export function firstRows(table: TableReading): TemplateResult {
  const columns = table.headings
    .map((heading, index) => ({ heading, index, role: roles.find((role) => table[role] === index) }))
    .filter(({ index, role }) => index < MOST_COLUMNS || role);
  return html`<div class="scroll" tabindex="0" role="region" aria-label=${text.firstRows}><table class="data">
    <thead><tr>${columns.map(
      ({ heading, role }) =>
        html`<th scope="col" class=${role ?? "unused"}>${heading}<span class="role small">${role ? text.roles[role] : nothing}</span></th>`,
    )}</tr></thead>
    <tbody>${table.firstRows.map(
      (cells) =>
        html`<tr>${columns.map(({ index, role }) => html`<td class=${role ?? "unused"}>${cells[index]}</td>`)}</tr>`,
    )}</tbody>
  </table></div>`;
}

/** What was read: how much, of what kind, and how it begins. */
export function dataSummary(data: ImportedData): TemplateResult {
  const { length, sequences, missing, symbols, range, beginnings, notices } = data;
  return html`<div class="summary stack">
      <p role="status"><b>${text.summary(length, sequences.length, missing)}.</b>
        <span class="muted">${range ? text.range(...range) : text.symbols(symbols ?? [])}</span></p>
      ${beginnings.map(
        ({ name, tokens, continues }) =>
          html`<p class="tokens small">${name ? html`<b>${name}</b>` : nothing}${tokens.map(
            (token) => html`<span>${token === " " ? "␣" : token}</span>`,
          )}${continues ? "…" : nothing}</p>`,
      )}
    </div>
    ${notices.length > 0 ? html`<div class="notice small">${notices.map(({ message }) => html`<p>${message}</p>`)}</div>` : nothing}`;
}
