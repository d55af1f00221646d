import { readingText } from "../../text/reading.ts";
import { isDna, UNKNOWN } from "../encode-alphabet.ts";
import { type Reader, STEP_CHARACTERS } from "../encode-steps.ts";
import { looksLikeDna } from "./coders.ts";
import { type Collector, type Growing, located } from "./collector.ts";

const SKIPPED = -3;

/** Adds text one character at a time. `spell` gives a character's token, or undefined to drop it. */
function characterReader(collector: Collector, spell: (character: string) => string | undefined) {
  const ascii = new Float64Array(128).fill(UNKNOWN);
  return (sequence: Growing, text: string): void => {
    for (let at = 0; at < text.length; at++) {
      const point = text.codePointAt(at) ?? 0;
      let code = ascii[point] ?? UNKNOWN;
      if (code === UNKNOWN) {
        const token = spell(String.fromCodePoint(point));
        code = token === undefined ? SKIPPED : collector.coder.code(token, sequence.values.length);
        if (point < 128) ascii[point] = code;
        if (point > 0xffff) at++;
      }
      if (code !== SKIPPED) collector.addCode(sequence, code);
    }
  };
}

const GAP = /\s+/g;

/** Hands text over in pieces that end with white space, so that no word is cut. */
function* inPieces(text: string, take: (piece: string) => void): Reader<void> {
  for (let start = 0; start < text.length; ) {
    GAP.lastIndex = start + STEP_CHARACTERS;
    const end = GAP.test(text) ? GAP.lastIndex : text.length;
    take(text.slice(start, end));
    start = end;
    yield start / text.length;
  }
}

/** Reads residues in either case. In DNA, gaps and the codes for "one of several bases" are missing. */
export function residueReader(collector: Collector, sample: string, capitals: boolean) {
  const hasModel = collector.options.model !== undefined;
  if (looksLikeDna(sample)) collector.expectBases(sample);
  const dna = isDna(collector.coder.names ?? []);
  return characterReader(collector, (character) => {
    if (/\s/.test(character)) return undefined;
    if (dna && /[rykmswbdhvx.-]/i.test(character)) {
      collector.notice("ambiguous-base", readingText.ambiguousBase(character));
      return "?";
    }
    return capitals && !hasModel && !collector.options.keepCase ? character.toUpperCase() : character;
  });
}

export const isFastq = (text: string) => /^\s*@.*\r?\n[a-z.]+\r?\n\+/i.test(text);

/** Each record is a sequence, named by the first word of its `>` line. FASTQ has `@`, and a line of qualities. */
export function* readFasta(collector: Collector, text: string): Reader<void> {
  const headings = isFastq(text) ? /^(@)(\S*).*|^\+.*\r?\n?.*/gm : /^[ \t]*(?:(>)|;)[ \t]*(\S*).*/gm;
  if (isFastq(text)) collector.notice("qualities-ignored", readingText.qualitiesIgnored);
  const add = residueReader(collector, text.slice(0, STEP_CHARACTERS).replace(headings, ""), true);
  let sequence: Growing | undefined;
  let records = 0;
  let pause = STEP_CHARACTERS;
  try {
    for (let start = 0; start < text.length; ) {
      const heading = headings.exec(text);
      const end = heading?.index ?? text.length;
      while (start < end) {
        const stop = Math.min(end, start + STEP_CHARACTERS);
        const piece = text.slice(start, stop);
        if (piece.trim()) sequence ??= collector.open();
        if (sequence) add(sequence, piece);
        start = stop;
        if (start < pause) continue;
        pause = start + STEP_CHARACTERS;
        yield start / text.length;
      }
      if (heading?.[1]) {
        sequence = collector.open(heading[2] || undefined);
        records++;
      }
      if (heading) start = headings.lastIndex;
    }
  } catch (error) {
    throw located(error, readingText.inSequence(sequence?.name, records || 1), { sequence: records || 1 });
  }
}

/** Running text as letters with case folded. Other characters go, unless asked for or among the model's symbols. */
export function* readLetters(collector: Collector, text: string): Reader<void> {
  const { keep, keepCase, model } = collector.options;
  const symbols = new Set(model?.symbols);
  const isKept = (character: string) =>
    /[\p{L}\p{M}]/u.test(character) || symbols.has(character) || keep === "everything" || character === " ";
  // A question mark would be read as a gap in the data.
  const add = characterReader(collector, (character) =>
    isKept(character) && character !== "?" ? character : undefined,
  );
  const keepsSpaces = keep !== undefined || symbols.has(" ");
  const sequence = collector.open();
  yield* inPieces(text.trim(), (piece) => {
    const cased = keepCase || model ? piece.normalize() : piece.normalize().toLowerCase();
    const kept = keep === "spaces" ? cased.replace(/[^\p{L}\p{M}\s]/gu, "") : cased;
    add(sequence, kept.replace(/\s+/g, keepsSpaces ? " " : ""));
  });
}

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’-][\p{L}\p{M}\p{N}]+)*/gu;

/** Running text as words with case folded and punctuation dropped. */
export function* readWords(collector: Collector, text: string): Reader<void> {
  const { keepCase, model } = collector.options;
  const sequence = collector.open();
  yield* inPieces(text, (piece) => {
    for (const word of (keepCase || model ? piece : piece.toLowerCase()).match(WORD) ?? []) {
      collector.add(sequence, word.replaceAll("’", "'"));
    }
  });
}
