import { encodingText } from "../text/encoding.ts";
import { type Alphabet, MISSING, UNKNOWN } from "./encode-alphabet.ts";
import { joinMapped, SequenceBuffer } from "./encode-buffer.ts";
import type { Reader } from "./encode-steps.ts";
import { endsToken, isBareToken, isMissingWord, scanTokens, tokensOf } from "./encode-tokens.ts";
import { HmmError } from "./errors.ts";
import { checkLimit } from "./limits.ts";

const SAMPLE_CHARACTERS = 4096;
const LONGEST_WORD = 24;

export function unknownName(alphabet: Alphabet, name: string, index: number): HmmError {
  const position = index + 1;
  const message = encodingText.unknownName(alphabet.kind, name, position, alphabet.names);
  return new HmmError(`unknown-${alphabet.kind}`, message, { position, symbol: name });
}

function needsSeparators(alphabet: Alphabet, token: string, index: number): HmmError {
  const position = index + 1;
  const message = encodingText.needsSeparators(alphabet.kind, token, position, alphabet.names);
  return new HmmError("needs-separators", message, { position, symbol: token });
}

/** In `6 1 12` or `11,12`, "12" is one label; in `163 245` it is two. */
function isList(text: string, alphabet: Alphabet): boolean {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const tokens = tokensOf(sample, alphabet.syntax);
  const singles = tokens.filter((token) => token.length <= 1).length;
  const delimited = /[,;]/.test(sample) && alphabet.find(",") === UNKNOWN;
  return 2 * singles > tokens.length || (tokens.length > 1 && delimited);
}

/** Whether a token begins with several names run together. */
function isRunTogether(token: string, alphabet: Alphabet): boolean {
  const head = token.slice(0, 64);
  const reachable = new Set([0]);
  for (const start of reachable) {
    for (let end = start + 1; end <= head.length; end++) {
      if (alphabet.find(head.slice(start, end)) >= 0) reachable.add(end);
    }
  }
  return reachable.has(token.length) || (token.length > head.length && Math.max(...reachable) > 32);
}

/** Reads names from text: separated, or run together when each has a letter of its own. */
export function* namesFromText(alphabet: Alphabet, text: string): Reader<Int32Array> {
  const indices = new SequenceBuffer(Int32Array, text.length);
  const list = isList(text, alphabet);

  function pushLetters(token: string): void {
    const first = indices.length;
    for (let at = 0; at < token.length; at++) {
      const code = token.codePointAt(at) ?? 0;
      const index = alphabet.findLetter(code);
      if (index === UNKNOWN) {
        const isWord = !alphabet.spelled && token.length <= LONGEST_WORD && /\p{Ll}/u.test(token);
        if (isWord) throw unknownName(alphabet, token, first);
        throw unknownName(alphabet, String.fromCodePoint(code), indices.length);
      }
      indices.push(index);
      if (code > 0xffff) at++;
    }
  }

  function pushSpelled(token: string): void {
    const isShort = token.length <= LONGEST_WORD;
    const isWhole = isShort && (list || [...token].some((letter) => alphabet.find(letter) === UNKNOWN));
    const number = list ? /^-?[\d.]+$/ : /^-?\d+\.\d+$/;
    if (isWhole && isMissingWord(token)) indices.push(MISSING);
    else if (isWhole && number.test(token)) throw unknownName(alphabet, token, indices.length);
    else pushLetters(token);
  }

  function pushWord(token: string): void {
    const index = alphabet.find(token);
    if (index !== UNKNOWN) indices.push(index);
    else if (alphabet.letters) pushLetters(token);
    else if (isRunTogether(token, alphabet)) throw needsSeparators(alphabet, token, indices.length);
    else throw unknownName(alphabet, token, indices.length);
  }

  function phraseAt(start: number): string | undefined {
    return alphabet.phrases.find(
      (phrase) =>
        endsToken(text, start + phrase.length, alphabet.syntax) &&
        alphabet.names[alphabet.find(text.slice(start, start + phrase.length))] === phrase,
    );
  }

  yield* scanTokens(text, alphabet.syntax, {
    bare(start, end) {
      if (!alphabet.spelled) {
        const token = phraseAt(start) ?? text.slice(start, end);
        pushWord(token);
        return start + token.length;
      }
      const letter = end - start === 1 ? alphabet.findLetter(text.charCodeAt(start)) : UNKNOWN;
      if (letter === UNKNOWN) pushSpelled(text.slice(start, end));
      else indices.push(letter);
      return end;
    },
    quoted(name) {
      const index = alphabet.find(name);
      if (index !== UNKNOWN) indices.push(index);
      else if (alphabet.letters && !list) pushLetters(name);
      else throw unknownName(alphabet, name, indices.length);
    },
    empty: () => indices.push(MISSING),
  });
  return indices.finish();
}

/** Reads a plain array of names; numbers stand for the names that spell them. */
export function namesFromArray(alphabet: Alphabet, names: readonly unknown[]): Int32Array {
  checkLimit("observations", names.length);
  const indices = new Int32Array(names.length);
  for (let t = 0; t < names.length; t++) {
    const name = names[t];
    const index = name == null || Number.isNaN(name) ? MISSING : alphabet.find(String(name));
    if (index === UNKNOWN && name !== MISSING) throw unknownName(alphabet, String(name), t);
    indices[t] = index === UNKNOWN ? MISSING : index;
  }
  return indices;
}

/** Checks indices, and passes an Int32Array on without a copy. */
export function namesFromIndices(alphabet: Alphabet, indices: ArrayLike<number>): Int32Array {
  checkLimit("observations", indices.length);
  const count = alphabet.names.length;
  for (let t = 0; t < indices.length; t++) {
    const index = indices[t];
    if (index >= MISSING && index < count) continue;
    const message = encodingText.indexOutOfRange(index, t + 1, alphabet.names);
    throw new HmmError(`unknown-${alphabet.kind}`, message, { position: t + 1 });
  }
  return indices instanceof Int32Array ? indices : new Int32Array(indices);
}

/** Writes the shortest text that `namesFromText` reads back as these indices. */
export function namesToText(alphabet: Alphabet, indices: ArrayLike<number>): string {
  const { letters, names, spelled, syntax } = alphabet;
  if (letters) {
    const text = joinMapped(indices, (index) => letters[index] ?? "?", "");
    // Initials can happen to spell a whole name.
    if (spelled || indices.length === 1 || alphabet.find(text.slice(0, 1000)) === UNKNOWN) return text;
  }
  const tokens = names.map((name) => (isBareToken(name, syntax) ? name : JSON.stringify(name)));
  return joinMapped(indices, (index) => tokens[index] ?? "?", " ");
}
