import { readingText } from "../../text/reading.ts";
import { numericFamily } from "../encode.ts";
import { checkGrowingLength } from "../encode-buffer.ts";
import type { Reader } from "../encode-steps.ts";
import { HmmError } from "../errors.ts";
import { limits } from "../limits.ts";
import { type Collector, type Growing, located } from "./collector.ts";
import { chooseColumns, holdsSequences, isAxis, isPresent, share } from "./columns.ts";
import { isComment, isFigure, type Layout } from "./layout.ts";
import { residueReader } from "./letters.ts";
import { isNumberCell, numberCells } from "./number-cells.ts";
import { type Row, rowBlocks } from "./rows.ts";
import type { TableReading } from "./types.ts";

const PREVIEW_ROWS = 5;
const SUMMARY_ROW = /^(grand )?(totals?|sum|summe|gesamt|mean|average)\b/i;

/** Chooses the columns, and returns a function that takes each row of data. */
export function tableReader(
  collector: Collector,
  { headings: named, width, delimiter }: Pick<Layout, "headings" | "width" | "delimiter">,
  sample: string[][],
): [TableReading, (cells: readonly string[]) => void] {
  const { model, decimal } = collector.options;
  const headings = Array.from(
    { length: width },
    (_, index) => named?.[index] || readingText.column(index + 1),
  );
  const roles = chooseColumns(collector, headings, sample);
  const { column, truthColumn, sequenceColumn, labelColumn } = roles;
  const table = { ...roles, header: !!named, headings, firstRows: sample.slice(0, PREVIEW_ROWS) };
  collector.found?.({ table });
  const cells = sample.map((row) => row[column]).filter(isPresent);
  const family = model ? numericFamily(model) : share(cells, isNumberCell) > 0.5 && "gaussian";
  if (family) collector.coder = numberCells(family, cells, delimiter, decimal);
  else collector.expectBasesIn(cells);

  if (!family && holdsSequences(cells)) {
    const add = residueReader(collector, cells.join(""), true);
    return [table, (row) => add(collector.open(row[sequenceColumn ?? -1]), row[column] ?? "")];
  }

  const byName = new Map<string | undefined, Growing>();
  let sequence: Growing | undefined;
  function take(row: readonly string[]): void {
    // An empty cell continues the sequence above it, as merged cells do.
    const name = (sequenceColumn !== null && row[sequenceColumn]) || sequence?.name;
    if (!sequence || name !== sequence.name) {
      sequence = byName.get(name) ?? collector.open(name);
      byName.set(name, sequence);
    }
    collector.add(sequence, row[column] ?? "");
    if (truthColumn !== null) collector.addState(sequence, row[truthColumn] ?? "");
    if (labelColumn === null) return;
    sequence.labels ??= [];
    sequence.labels.push(row[labelColumn] ?? "");
  }
  return [table, take];
}

/** Refuses a table that is plainly too long without parsing it. */
function checkRowCount(text: string): void {
  if (text.length < 2 * limits.observations) return;
  let rows = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
    const next = text.charCodeAt(at + 1);
    const startsWithDigitOrLetter = next >= 48 && next !== 59;
    // The margin is for titles and notes, which are rows but not data.
    if (startsWithDigitOrLetter) checkGrowingLength(++rows - 1000);
  }
}

export function* readTable(collector: Collector, text: string, layout: Layout): Reader<TableReading> {
  collector.found?.({ format: "table" });
  checkRowCount(text);
  const { width, headings, sample, skipped } = layout;
  const skip = ({ line, cells }: Row, code: string) =>
    collector.notice(code, readingText.rowSkipped(line, cells.filter(Boolean).join(" ")), line);
  // Under a column of years, a row with a word or a blank there is a summary, in whatever language.
  const times = sample.map(({ cells }) => cells[0]).filter(isFigure);
  const isTimed = 2 * times.length > sample.length && isAxis(times, 0);
  const isNote = ({ cells: [first, second] }: Row) =>
    width > 1 &&
    (SUMMARY_ROW.test(first) ||
      (isTimed && !/^[-+.]?\d/.test(first) && !isFigure(first) && (!first || isPresent(first))) ||
      (second === undefined && /\p{L}.*[ :]/u.test(first)));

  const lastData = sample.findLastIndex((row) => !isNote(row));
  const [table, take] = tableReader(
    collector,
    layout,
    sample.slice(0, lastData + 1).map(({ cells }) => cells),
  );
  if (skipped.length > 0) skip(skipped[0], "title-skipped");
  if (width === 1 && headings) collector.notice("heading-guessed", readingText.headingGuessed(headings[0]));

  function takeRow({ line, cells }: Row): void {
    try {
      if (cells.length > width)
        throw new HmmError("malformed-data", readingText.tooManyCells(cells.length, width));
      take(cells);
    } catch (error) {
      throw located(error, readingText.atLine(line), { line });
    }
  }

  const firstLine = sample[0]?.line ?? Number.POSITIVE_INFINITY;
  // Totals and notes are only known for what they are when no data follow them.
  const held: Row[] = [];
  let emptyLine = 0;
  for (const { rows, progress } of rowBlocks(text, layout.delimiter)) {
    for (const row of rows) {
      if (isComment(row, layout.delimiter)) skip(row, "comment-skipped");
      else if (row.line < firstLine) continue;
      else if (row.cells.length === 0) emptyLine ||= row.line;
      else if (headings?.every((name, index) => name === row.cells[index])) skip(row, "headings-repeated");
      else if (isNote(row)) held.push(row);
      else {
        if (held.length > 0) held.splice(0).forEach(takeRow);
        if (emptyLine && width === 1)
          collector.notice("empty-row", readingText.emptyRow(emptyLine), emptyLine);
        takeRow(row);
      }
    }
    yield progress;
  }
  if (held.length > 0) skip(held[0], "footer-skipped");
  return table;
}
