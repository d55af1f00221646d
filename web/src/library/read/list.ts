import { readingText } from "../../text/reading.ts";
import { numericFamily } from "../encode.ts";
import { alphabetOf } from "../encode-alphabet.ts";
import { namesFromText } from "../encode-names.ts";
import {
  checked,
  hasDecimalCommas,
  type NumericFamily,
  numbersFromText,
  parseNumber,
} from "../encode-numbers.ts";
import { type Reader, STEP_CHARACTERS } from "../encode-steps.ts";
import { eachToken, scanTokens, syntaxWithout, tokensOf } from "../encode-tokens.ts";
import type { Encoded } from "../types.ts";
import { type Coder, looksLikeDna } from "./coders.ts";
import type { Collector, Growing } from "./collector.ts";
import { residueReader } from "./letters.ts";

const SAMPLE_CHARACTERS = 4096;
/** Tokens this long on average are symbols run together, rather than words or numbers. */
const RUN_LENGTH = 10;
/** A line of words above numbers. */
const TITLE = /^(?!nan|null)\p{L}\p{Ll}{2}.*[\r\n]+(?=[-\d][-\d\s.,;]{7})/iu;

export function plainNumbers(family: NumericFamily): Coder {
  return { names: undefined, code: (token, index) => checked(family, parseNumber(token), token, index) };
}

/** Whether most of the tokens that are not missing are numbers. */
export function mostlyNumbers(tokens: readonly string[]): boolean {
  const values = tokens.map(parseNumber).filter((value) => !Number.isNaN(value));
  return 2 * values.filter((value) => value !== undefined).length > values.length;
}

/** Reads text that holds one sequence into it. */
export type ListReader = (sequence: Growing, text: string) => Reader<void>;

function encoding(collector: Collector, encode: (text: string) => Reader<Encoded>): ListReader {
  return function* (sequence, text) {
    const codes = yield* encode(text);
    for (let t = 0; t < codes.length; t++) collector.addCode(sequence, codes[t]);
  };
}

function numbers(collector: Collector, family: NumericFamily, sample: string): ListReader {
  collector.coder = plainNumbers(family);
  if (hasDecimalCommas(sample)) collector.notice("decimal-commas", readingText.decimalCommas);
  return encoding(collector, (text) => numbersFromText(family, text));
}

function characters(collector: Collector, sample: string): ListReader {
  if (/^[\d\s?]+$/.test(sample)) collector.coder = plainNumbers("poisson");
  const add = residueReader(collector, sample, false);
  return function* (sequence, text) {
    for (let start = 0; start < text.length; start += STEP_CHARACTERS) {
      add(sequence, text.slice(start, start + STEP_CHARACTERS));
      yield start / text.length;
    }
  };
}

/** Chooses how to read plain symbols or numbers: by the model, or else by how the first text looks. */
export function listReader(collector: Collector, text: string): ListReader {
  const { model } = collector.options;
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const syntax = syntaxWithout("");
  const byToken: ListReader = (sequence, all) =>
    scanTokens(
      all,
      syntax,
      eachToken(all, (token) => collector.add(sequence, token)),
    );
  // NumPy saves the face 6 as 6.000e+00.
  if (
    model?.symbols?.includes(".") === false &&
    /^[\s[]*\d+\.\d*(e[-+]\d+)?[\s,]/.test(sample) &&
    mostlyNumbers(model.symbols)
  )
    return byToken;
  if (model) {
    const family = numericFamily(model);
    const alphabet = alphabetOf(collector.coder.names ?? [], "symbol");
    return family
      ? numbers(collector, family, text)
      : encoding(collector, (all) => namesFromText(alphabet, all));
  }
  const tokens = tokensOf(sample, syntax);
  const meanLength = tokens.join("").length / tokens.length;
  const isUnbroken = /^[\p{L}\d\s?]+$/u.test(sample) && (tokens.length === 1 || meanLength >= RUN_LENGTH);
  const areWords = tokens.length > 2 * new Set(tokens).size;
  if ((isUnbroken && !areWords) || (looksLikeDna(sample) && new Set(sample.match(/[acgtu]/gi)).size > 2)) {
    return characters(collector, sample);
  }
  if (mostlyNumbers(tokens)) return numbers(collector, "gaussian", text);
  collector.expectBasesIn(tokens);
  return byToken;
}

/** One sequence of plain symbols or numbers, below any comment lines. */
export function* readList(collector: Collector, whole: string): Reader<void> {
  const head = whole.slice(0, SAMPLE_CHARACTERS);
  const comments = collector.coder.names?.includes("#")
    ? undefined
    : /^\s*(?:# .*\p{L}.*\s+)+/u.exec(head)?.[0];
  if (comments) collector.notice("comment-skipped", readingText.commentsSkipped);
  const { names } = collector.coder;
  const [title] = (!names?.length || mostlyNumbers(names) ? TITLE.exec(head) : null) ?? [];
  if (title) collector.notice("title-skipped", readingText.rowSkipped(1, title.trim()), 1);
  const text = whole.slice((comments ?? title)?.length);
  const read = listReader(collector, text);
  if (
    collector.notices.length === 0 &&
    /^(.+[,;\t].+[\r\n]+|( *\S+ +){1,3}\S+ *[\r\n]+){2}/.test(`${head}\n`)
  ) {
    collector.notice("rows-joined", readingText.rowsJoined);
  }
  // In a column, an empty line may be an empty cell.
  const gap = /^\s*\S{1,24}[\r\n]/.test(text) ? text.trimEnd().search(/\S *\r?\n *\r?\n/) : -1;
  if (gap >= 0) {
    const line = whole.slice(0, whole.length - text.length + gap).split("\n").length + 1;
    collector.notice("empty-row", readingText.emptyRow(line), line);
  }
  yield* read(collector.open(), text);
}
