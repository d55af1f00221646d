import Papa from "papaparse";

export type CsvCell = string | number | null | undefined;

/** Text that a spreadsheet would run. A signed number such as -1.5e-2278 is only a number. */
const formula = /^(?![+-]\d*\.?\d+(?:e[+-]?\d+)?$)[=+\-@\t\r]/i;

/** Whole lines of CSV, so that blocks can be joined. A cell that looks like a formula gets a leading `'`. */
export function csvLines(rows: readonly (readonly CsvCell[])[]): string {
  return rows.length ? `${Papa.unparse(rows as CsvCell[][], { escapeFormulae: formula })}\r\n` : "";
}

/** The byte-order mark makes Excel read the file as UTF-8. */
export function csvFile(blocks: readonly BlobPart[]): Blob {
  return new Blob(["\uFEFF", ...blocks], { type: "text/csv" });
}
