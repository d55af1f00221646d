import { readingText } from "../../text/reading.ts";
import { alphabetOf } from "../encode-alphabet.ts";
import type { Reader } from "../encode-steps.ts";
import { HmmError } from "../errors.ts";
import { checkLimit } from "../limits.ts";
import { Collector } from "./collector.ts";
import { isDemo, parseJson, readJson } from "./json.ts";
import { findLayout } from "./layout.ts";
import { isFastq, readFasta, readLetters, readWords } from "./letters.ts";
import { readList } from "./list.ts";
import { readTable } from "./table.ts";
import type { DataFormat, Reading, ReadOptions, Understanding } from "./types.ts";

const HEAD_CHARACTERS = 4096;

/** The file as UTF-8 text. Refuses one that is too large, or is not text. */
export async function textOf(file: Blob): Promise<string> {
  checkLimit("bytes", file.size);
  const text = await file.text();
  const head = text.slice(0, HEAD_CHARACTERS);
  const controls = head.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (/^(PK\p{Cc}|%PDF-)/u.test(head) || controls > 2 + head.length / 50) {
    throw new HmmError("binary-file", readingText.binary);
  }
  return text;
}

/** Drops byte-order marks, of which joined files have several, and the fence around code copied from a chat, keeping the line numbers. */
function unwrapped(text: string): string {
  const opening = /^\s*```\w*/.exec(text.slice(0, 100))?.[0];
  if (!opening) return text.replaceAll("\ufeff", "");
  const closing = text.lastIndexOf("```");
  return text.slice(
    opening.indexOf("`") + opening.trim().length,
    closing > opening.length ? closing : undefined,
  );
}

/** R prints a vector with the place of its first value before each line, `[1] 13 14`, and a series under its dates. */
const withoutRowNumbers = (text: string) =>
  /^\s*(Time Series:[^[]*)?\[1\] +[^\s[]/.test(text)
    ? text.replace(/^\s*Time Series:[^[]*|^ *\[\d+\]/gm, "")
    : text;

/** Sentences have punctuation that touches their words, words that seldom repeat, and few numbers. */
function isProse(head: string): boolean {
  const words = head.match(/\p{L}+/gu)?.slice(0, 200) ?? [];
  if (2 * (head.match(/\d+/g)?.length ?? 0) > (head.match(/\p{L}+/gu)?.length ?? 0)) return false;
  const isPunctuated = /\p{Ll}[.!:](\s|$)|\p{Ll}{2}[?’]|。/u.test(head);
  return (
    isPunctuated && words.join("").length > 2.5 * words.length && new Set(words).size > 0.3 * words.length
  );
}

function guessFormat(text: string, { model }: ReadOptions): DataFormat {
  const head = text.slice(0, HEAD_CHARACTERS);
  if (/^\s*(;.*[\r\n]\s*)*>/.test(head) && !model?.symbols?.includes(">")) return "fasta";
  if (isFastq(text)) return "fasta";
  if (/^\s*(\/\/.*\s*)?(\{|\[\s*[{["])/.test(head)) return "json";
  if (!isProse(head)) return "list";
  return model?.symbols && !alphabetOf(model.symbols, "symbol").spelled ? "words" : "letters";
}

/** Reads data in any of the formats, in bounded steps. `found` hears how, even if reading then fails. */
export function* readText(
  whole: string,
  options: ReadOptions,
  found?: (how: Understanding) => void,
): Reader<Reading> {
  const text = withoutRowNumbers(unwrapped(whole));
  const collector = new Collector(options, found);
  if (text.includes("\ufffd")) collector.notice("not-utf-8", readingText.notUtf8);
  const format = options.format ?? guessFormat(text, options);
  found?.({ format });
  if (format === "json") {
    const value = parseJson(text);
    const reading = yield* readJson(collector, value);
    return isDemo(value) ? { ...reading, demo: value } : reading;
  }
  const insist = format === "table" || (!options.format && (options.column ?? options.header) !== undefined);
  // NumPy wraps a long list, in one pair of brackets, over lines that look like rows.
  const mayBeTable =
    format === "table" || (!options.format && format !== "fasta" && !/^\s*\[ *[-\d][^\]]*\]\s*$/.test(text));
  const layout = mayBeTable && findLayout(text, options, insist);
  if (layout) {
    const table = yield* readTable(collector, text, layout);
    return { ...collector.finish("table"), table };
  }
  if (format === "list") {
    yield* readList(collector, text);
  } else if (format !== "table") {
    if (options.model && !options.model.symbols)
      throw new HmmError("invalid-observation", readingText.notNumbers);
    yield* { fasta: readFasta, letters: readLetters, words: readWords }[format](collector, text);
  }
  return collector.finish(format);
}
