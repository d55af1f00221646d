import { fold } from "../encode-alphabet.ts";
import { HmmError } from "../errors.ts";
import { isAxis, isDate, isPresent, isUsualHeading, share, shareKnown } from "./columns.ts";
import { isNumberCell } from "./number-cells.ts";
import { type Row, rowBlocks } from "./rows.ts";
import type { ReadOptions } from "./types.ts";

/** Where a table lies in its text. */
export interface Layout {
  delimiter: string;
  width: number;
  /** Undefined when the columns have no headings. */
  headings: string[] | undefined;
  /** The first rows of data. */
  sample: Row[];
  /** The rows above the data, other than the headings. */
  skipped: Row[];
}

const SAMPLE_CHARACTERS = 1 << 14;
const LONGEST_LINE = 1 << 16;
const MOST_TITLE_ROWS = 60;
/** Stands for "no delimiter": the text is one column. */
const NO_DELIMITER = "\x1f";

const columnOf = (rows: readonly Row[], index: number) =>
  rows.map(({ cells }) => cells[index]).filter(isPresent);
const filled = ({ cells }: Row) => cells.filter(Boolean).length;
export const isFigure = (cell: string) => isNumberCell(cell) || isDate(cell);

/** A spreadsheet's `#DIV/0!`, a hashtag in a column of words and a column headed `#` are not comments. */
export function isComment({ cells: [first, ...rest] }: Row, delimiter: string): boolean {
  if (/^(#[#\s]|sep=)/.test(first) || (first === "#" && delimiter === " ")) return true;
  return delimiter !== NO_DELIMITER && rest.length === 0 && /^#.*\p{Ll}/u.test(first);
}

/** For each column whose cells are recognisable, how to recognise one. */
function cellTests(rows: readonly Row[], width: number, { model }: ReadOptions) {
  const tests = [
    isFigure,
    (cell: string) => shareKnown([cell], model?.symbols, "symbol") > 0,
    (cell: string) => shareKnown([cell], model?.states, "state") > 0,
  ];
  const lower = rows.slice(Math.min(rows.length >> 1, MOST_TITLE_ROWS));
  return Array.from({ length: width }, (_, index) =>
    tests.find((test) => share(columnOf(lower, index), test) >= 0.5),
  );
}

/** With only text to go by, headings are the usual words, or words that never recur above ones that do. */
function looksLikeHeadings([first, ...rest]: readonly Row[], { column }: ReadOptions): boolean {
  const columns = first.cells.map((_, index) => columnOf(rest, index).map(fold));
  if (first.cells.some((cell, index) => columns[index].includes(fold(cell)))) return false;
  if (first.cells.some((cell) => (cell.length > 1 && isUsualHeading(cell)) || cell === column)) return true;
  const repeats = (cells: string[], least: number) =>
    cells.length >= least && 2 * new Set(cells).size <= cells.length;
  if (columns.length > 1) return columns.some((cells) => repeats(cells, 2));
  return (
    repeats(columns[0], 20) || (first.cells[0].length > 2 && columns[0].every((cell) => cell.length === 1))
  );
}

/** Of the rows above the data, the fullest; then one with usual headings; then the first of the last paragraph. */
function bestHeadings(above: readonly Row[], isData: (row: Row) => boolean): Row | undefined {
  const candidates = above.filter((row) => !isData(row));
  const written = above.filter(({ cells }) => cells.some(isPresent));
  const paragraph = written.findLast((row, k) => row.line > (written[k - 1]?.line ?? 0) + 1)?.line ?? 0;
  const score = (row: Row) =>
    4 * filled(row) + (row.cells.some(isUsualHeading) ? 2 : 0) + (row.line >= paragraph ? 1 : 0);
  const [best] = candidates.toSorted((a, b) => score(b) - score(a));
  return candidates.find(({ cells }) => String(cells) === String(best.cells));
}

/** Finds the row of headings and the index of the first row of data. */
function findStart(rows: readonly Row[], width: number, options: ReadOptions): [Row | undefined, number] {
  const tests = cellTests(rows, width, options);
  const isData = (row: Row) =>
    tests.some((test, index) => isPresent(row.cells[index]) && test?.(row.cells[index])) ||
    (filled(row) > Math.min(1, width - 1) &&
      tests.every((test, index) => !test || !isPresent(row.cells[index])) &&
      !row.cells.some(isUsualHeading));
  const firstFull = Math.max(
    0,
    rows.findIndex((row) => filled(row) >= Math.min(2, width)),
  );
  if (options.header === false) return [undefined, firstFull];
  // pandas heads unnamed columns 0, 1, 2…, after a blank for its row numbers.
  const top = rows[firstFull].cells;
  if (top.length > 2 && top.every((cell, k) => cell === (k ? String(k - 1) : "")))
    return [rows[firstFull], firstFull + 1];
  if (!tests.some(Boolean)) {
    const named = options.header ?? looksLikeHeadings(rows.slice(firstFull), options);
    return named ? [rows[firstFull], firstFull + 1] : [undefined, firstFull];
  }
  const run = rows.findIndex((_, index) => rows.slice(index, index + 3).every(isData));
  const above = rows.slice(0, run < 0 ? 1 : Math.min(run, MOST_TITLE_ROWS));
  const headings = bestHeadings(above, isData);
  const at = headings ? rows.indexOf(headings) : -1;
  // A word amid a single column of numbers is a bad value, not a heading.
  if (
    !headings ||
    filled(headings) < Math.min(2, width - 1) ||
    (width === 1 && columnOf(above.slice(0, at).filter(isData), 0).length > 0)
  ) {
    return options.header ? [rows[firstFull], firstFull + 1] : [undefined, firstFull];
  }
  const next = rows[at + 1];
  const hasUnits = next && !isData(next) && (width > 1 || /^([[(]|-$)/.test(next.cells[0]));
  return [headings, at + (hasUnits ? 2 : 1)];
}

function firstRows(text: string, delimiter: string): Row[] {
  const [block] = rowBlocks(text, delimiter, SAMPLE_CHARACTERS);
  return block?.rows.filter((row) => row.cells.length > 0 && !isComment(row, delimiter)) ?? [];
}

/** The share of the first lines that hold this delimiter. */
function spreadOf(text: string, delimiter: string): number {
  return share(text.slice(0, SAMPLE_CHARACTERS).match(/[^\r\n]+/g) ?? [], (line) => line.includes(delimiter));
}

function layoutWith(text: string, delimiter: string, options: ReadOptions): Layout | undefined {
  const rows = firstRows(text, delimiter);
  // Rows whose last cells are empty look narrow, and say nothing of the table's width.
  const isSpread = spreadOf(text, delimiter) > 0.5;
  const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1 || !isSpread);
  const width = widths.sort((a, b) => a - b)[Math.floor(0.75 * widths.length)] ?? 1;
  if (rows.length === 0 || (width === 1 && !isSpread && delimiter !== NO_DELIMITER)) return undefined;
  const [top, start] = findStart(rows, width, options);
  const sample = rows.slice(start);
  // R leaves out the heading of its row names.
  const headings =
    top && (delimiter === " " && top.cells.length === width - 1 ? ["", ...top.cells] : top.cells);
  const skipped = rows.slice(0, start).filter((row) => row !== top);
  return { delimiter, width: Math.max(width, headings?.length ?? 0), headings, sample, skipped };
}

/** Whether the text is a table, rather than a list or prose that happens to hold the delimiter. */
function isConvincing({ delimiter, width, headings, sample }: Layout, { model }: ReadOptions): boolean {
  const columns = Array.from({ length: width }, (_, index) => columnOf(sample, index));
  const cells = columns.flat();
  if (headings && sample.length === 0)
    return width > 1 && delimiter !== " " && share(headings, isUsualHeading) >= 0.5;
  if (width === 1) {
    const hasSpacedThousands =
      cells.every(isNumberCell) && cells.some((cell) => /[\u00a0\u202f]| 0\d\d/.test(cell));
    return (
      (!!headings || hasSpacedThousands) &&
      share(cells, (cell) => isFigure(cell) || !/[\s,;]/.test(cell)) > 0.5
    );
  }
  const hasFigures = columns.some((column) => share(column, isFigure) > 0.5);
  const isEven =
    sample.filter((row) => row.cells.length === sample[0].cells.length).length > 0.8 * sample.length;
  const hasAxis = columns.some(isAxis);
  const allFit = shareKnown(cells, model?.symbols, "symbol") === 1 && !(hasAxis && sample.length > 3);
  if (headings) {
    const isNamed = hasFigures || headings.some(isUsualHeading);
    if (delimiter === " ") return isEven && isNamed && headings.length === sample[0].cells.length && !allFit;
    // One heading above `1,5` names one column with decimal commas.
    if (headings.length === 1 && delimiter === ",") return false;
    return isEven || (isNamed && share(cells, (cell) => cell.split(" ").length < 4) > 0.7);
  }
  if (sample.length < 2 || (!isEven && !hasAxis) || allFit) return false;
  const hasText = columns.some((column) => share(column, isFigure) < 0.5);
  if (hasAxis || (hasFigures && hasText)) return true;
  const couldBeDecimals = delimiter === "," && width === 2 && cells.every((cell) => /^-?\d+$/.test(cell));
  return delimiter !== " " && !couldBeDecimals && width < Math.min(5, sample.length);
}

/** The delimiters in the text, with those that most lines hold first. */
function delimitersOf(text: string): string[] {
  const spread = (delimiter: string) => Math.ceil(2 * spreadOf(text, delimiter));
  const marks = ["\t", ";", ",", "|"].filter(spread).sort((a, b) => spread(b) - spread(a));
  return [...marks, ...[" "].filter(spread), NO_DELIMITER];
}

/** The table in the text, if there is one. With `insist`, any text is taken as a table. */
export function findLayout(text: string, options: ReadOptions, insist: boolean): Layout | undefined {
  // A line this long is a list, and is not worth splitting five ways.
  if (!insist && text.length > LONGEST_LINE && !/[\r\n]./.test(text.slice(0, LONGEST_LINE))) return undefined;
  const layouts: Layout[] = [];
  let fault: HmmError | undefined;
  for (const delimiter of delimitersOf(text)) {
    let layout: Layout | undefined;
    try {
      layout = layoutWith(text, delimiter, options);
    } catch (error) {
      // Quotes that make no sense with this delimiter may with another.
      if (!(error instanceof HmmError)) throw error;
      if (delimiter !== " " && /.*/.exec(text)?.[0].split(delimiter).some(isUsualHeading)) throw error;
      fault ??= error;
    }
    if (fault && layout?.width === 1 && layout.headings) throw fault;
    if (layout && isConvincing(layout, options)) return layout;
    if (layout) layouts.push(layout);
  }
  if (insist && fault && layouts.length === 0) throw fault;
  return insist ? layouts[0] : undefined;
}
