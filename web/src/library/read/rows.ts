import Papa from "papaparse";
import { readingText } from "../../text/reading.ts";
import { STEP_CHARACTERS } from "../encode-steps.ts";
import { HmmError } from "../errors.ts";

export interface Row {
  /** Counted from 1. */
  line: number;
  /** Trimmed, and without the empty cells at the end: an empty row has none. */
  cells: string[];
}

export interface RowBlock {
  rows: Row[];
  progress: number;
}

/** No cell of a table is this long, so a quote still open by then was never closed. */
const LONGEST_BLOCK = 1 << 22;
const LINE_END = /\r\n?|\n/g;

function endOfLine(text: string, from: number): number {
  LINE_END.lastIndex = from;
  return LINE_END.test(text) ? LINE_END.lastIndex : text.length;
}

function parse(block: string, delimiter: string) {
  let lines = block.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  if (delimiter === " ") lines = lines.replace(/[ \t]+/g, " ").replace(/^ | $/gm, "");
  if (lines.includes('"')) {
    // Papa Parse would take `""` alone for an empty row, and a quote after a space for part of the cell.
    lines = lines.replace(/^""$/gm, "?").replaceAll(`${delimiter} "`, `${delimiter}"`);
  }
  return Papa.parse<string[]>(lines, { delimiter, newline: "\n" });
}

function tidy(cells: string[]): string[] {
  for (let index = 0; index < cells.length; index++) cells[index] = cells[index].trim();
  while (cells.at(-1) === "") cells.pop();
  return cells;
}

/** Parses delimited text a block of whole rows at a time. A delimiter of " " is any run of blanks. */
export function* rowBlocks(text: string, delimiter: string, size = STEP_CHARACTERS): Generator<RowBlock> {
  let line = 1;
  let reach = size;
  for (let start = 0; start < text.length; ) {
    const end = endOfLine(text, start + reach);
    const block = text.slice(start, end);
    const { data, errors } = parse(block, delimiter);
    const unclosed = errors.find(({ code }) => code === "MissingQuotes");
    if (unclosed && end < text.length && reach < LONGEST_BLOCK) {
      reach *= 2;
      continue;
    }
    const hasQuotes = block.includes('"');
    const rows = data.map((cells) => {
      const first = line;
      line += hasQuotes ? cells.join("").split("\n").length : 1;
      return { line: first, cells: tidy(cells) };
    });
    const broken = errors.find(({ type }) => type === "Quotes");
    if (broken) {
      const at = rows[broken.row ?? 0]?.line ?? line;
      throw new HmmError("malformed-data", readingText.unclosedQuote(at), { line: at });
    }
    start = end;
    reach = size;
    yield { rows, progress: end / text.length };
  }
}
