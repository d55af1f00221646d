import { HmmError } from "../library/errors.ts";
import { limits } from "../library/limits.ts";
import { problemText } from "../text/links.ts";
import type { Codec } from "./settings/codecs.ts";

/** By depth: between cells, then between rows. */
const separators = ["", ",", ";"];

/** A value as text. A separator after the last piece is dropped on reading, so an empty last piece gets one. */
export function spell(value: unknown, depth: number, escapeCell: (cell: string) => string): string {
  if (depth === 0) return escapeCell(String(value));
  const pieces = (value as unknown[]).map((piece) => spell(piece, depth - 1, escapeCell));
  return pieces.join(separators[depth]) + (pieces.at(-1) === "" ? separators[depth] : "");
}

/** Splits first and unescapes each cell afterwards. A cell that does not fit stays text, for the schema to refuse. */
export function unspell(
  text: string,
  codec: Codec<unknown>,
  unescapeCell: (cell: string) => string,
): unknown {
  let room = 2 * limits.observations;
  const read = (piece: string, depth: number): unknown => {
    if (depth === 0) {
      const cell = unescapeCell(piece);
      return codec.readCell(cell) ?? cell;
    }
    const pieces = piece.split(separators[depth], room + 1);
    room -= pieces.length;
    if (room < 0) throw new HmmError("limit", problemText.tooManyCells);
    const trimmed = pieces.map((inner) => inner.trim());
    if (trimmed.at(-1) === "") trimmed.pop();
    return trimmed.map((inner) => read(inner, depth - 1));
  };
  return read(text, codec.depth);
}

/** Undoes each run of percent escapes once. A `%` that starts none stays, as does a run that is no UTF-8. */
export function percentDecode(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });
}

const utf8 = new TextEncoder();

export function percentEncode(text: string): string {
  return Array.from(utf8.encode(text), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join(
    "",
  );
}

/** With the least escaping that keeps cells apart: the spelling of attributes and of compressed values. */
export function spellPlain(value: unknown, { depth }: Codec<unknown>): string {
  return depth ? spell(value, depth, (cell) => cell.replace(/[%,;]|^\s|\s$/g, percentEncode)) : String(value);
}

export function unspellPlain(text: string, codec: Codec<unknown>): unknown {
  return unspell(text, codec, codec.depth ? percentDecode : String);
}
