import { readingText } from "../../text/reading.ts";
import { checked, type NumericFamily, parseNumber } from "../encode-numbers.ts";
import { HmmError } from "../errors.ts";
import type { Coder } from "./coders.ts";

type Mark = "." | ",";

const INTEGER = /^-?\d{1,15}$/;
/** `1.234` and `1,234`, which are different numbers in different countries. */
const EITHER = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = {
  ".": /^[+-]?[1-9]\d{0,2}([, '’]\d{3})+(\.\d*)?$/,
  ",": /^[+-]?[1-9]\d{0,2}([. '’]\d{3})+(,\d*)?$/,
};

/** Full-width digits, no-break spaces and the typographic minus become their plain forms, and a unit's sign goes. */
const plain = (cell: string) =>
  cell
    .normalize("NFKC")
    .replace("\u2212", "-")
    .replace(/\p{Sc} ?| ?[\p{Sc}%]$/u, "");

function readWith(mark: Mark, cell: string): number | undefined {
  if (GROUPED[mark].test(cell)) return parseNumber(cell.replace(mark === "." ? /[, '’]/g : /[. '’]/g, ""));
  return cell.includes(mark === "." ? "," : ".") ? undefined : parseNumber(cell);
}

/** The decimal mark that a cell proves, if any. */
function markOf(cell: string): Mark | undefined {
  const readable = ([".", ","] as const).filter((mark) => readWith(mark, cell) !== undefined);
  return readable.length === 1 ? readable[0] : undefined;
}

/** Whether a cell is a number in some country's spelling. */
export function isNumberCell(cell: string): boolean {
  return !Number.isNaN(readWith(".", plain(cell)) ?? readWith(",", plain(cell)) ?? Number.NaN);
}

/** Reads a column of numbers with one decimal mark throughout: the given one, or the first that a cell proves. */
export function numberCells(
  family: NumericFamily,
  sample: readonly string[],
  delimiter: string,
  given?: Mark,
): Coder {
  let mark = given ?? sample.map((cell) => markOf(plain(cell))).find(Boolean);
  // Semicolons separate the cells where commas mark the decimals.
  const usual = delimiter === ";" ? "," : ".";

  function read(cell: string): number | undefined {
    mark ??= markOf(cell);
    if (!mark && EITHER.test(cell) && !cell.includes(usual)) {
      throw new HmmError("ambiguous-data", readingText.ambiguousNumber(cell), { option: "decimal" });
    }
    if (!mark && EITHER.test(cell)) mark = usual;
    return readWith(mark ?? usual, cell);
  }

  return {
    names: undefined,
    code(cell, index) {
      if (INTEGER.test(cell)) return checked(family, Number(cell), cell, index);
      const value = read(cell) ?? read(plain(cell));
      if (value === undefined && mark && isNumberCell(cell)) {
        throw new HmmError("ambiguous-data", readingText.mixedMarks(cell, mark), { option: "decimal" });
      }
      // A spreadsheet shows 0.015 as 1.5%.
      return checked(
        family,
        value && cell.endsWith("%") ? Number((value / 100).toPrecision(15)) : value,
        cell,
        index,
      );
    },
  };
}
