import { finish, type Reader, STEP_CHARACTERS } from "./encode-steps.ts";

/** What `scanTokens` finds, in order. */
export interface TokenVisitor {
  /** An unquoted token. May return a later end, to claim a name that has separators in it. */
  bare(start: number, end: number): number;
  quoted(name: string): void;
  /** Nothing between two commas or semicolons. */
  empty(): void;
}

const MISSING_WORDS = new Set(["?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL"]);

/** Whether a token is one of the usual spellings of a missing value. */
export function isMissingWord(token: string): boolean {
  return MISSING_WORDS.has(token);
}

const ORDINARY = 0;
const SPACE = 1;
const DELIMITER = 2;
const QUOTE = 3;
const BRACKET = 4;

/** The role of each UTF-16 code unit. */
export type Syntax = Uint8Array;

const PUNCTUATION: [role: number, characters: string][] = [
  [SPACE, " \t\n\v\f\r\u00a0\u2028\u2029\u3000\ufeff"],
  [DELIMITER, ",;\u3001\uff0c"],
  [QUOTE, `"'`],
  [BRACKET, "[]"],
];

/** The list syntax, less the characters that stand for themselves. */
export function syntaxWithout(literals: Iterable<string>): Syntax {
  const syntax = new Uint8Array(0x10000);
  for (const [role, characters] of PUNCTUATION) {
    for (const character of characters) syntax[character.charCodeAt(0)] = role;
  }
  for (const character of literals) syntax[character.charCodeAt(0)] = ORDINARY;
  return syntax;
}

/** Whether a token that reaches up to `index` stops there. */
export function endsToken(text: string, index: number, syntax: Syntax): boolean {
  if (index >= text.length) return true;
  const role = syntax[text.charCodeAt(index)];
  return role !== ORDINARY && role !== QUOTE;
}

/** Whether a name would be read back as one bare token. */
export function isBareToken(name: string, syntax: Syntax): boolean {
  if (name === "" || syntax[name.charCodeAt(0)] === QUOTE) return false;
  for (let index = 0; index < name.length; index++) {
    if (endsToken(name, index, syntax)) return false;
  }
  return true;
}

const QUOTED = /"(?:[^"\\\n]|\\.){0,5000}"|'[^'\n]{0,5000}'/y;

function unquote(quoted: string): string {
  if (quoted[0] === '"' && quoted.includes("\\")) {
    try {
      return JSON.parse(quoted);
    } catch {
      // No JSON escape, so the backslash is part of the name.
    }
  }
  return quoted.slice(1, -1);
}

/** Splits a list at spaces, commas and semicolons. Brackets and quotes let JSON, Python and R lists through. */
export function* scanTokens(text: string, syntax: Syntax, visitor: TokenVisitor): Reader<void> {
  let afterDelimiter = false;
  let index = 0;
  let pause = STEP_CHARACTERS;
  while (index < text.length) {
    if (index > pause) {
      yield index / text.length;
      pause = index + STEP_CHARACTERS;
    }
    const role = syntax[text.charCodeAt(index)];
    if (role === SPACE || role === BRACKET) {
      index++;
      continue;
    }
    if (role === DELIMITER) {
      if (afterDelimiter || index === 0) visitor.empty();
      afterDelimiter = true;
      index++;
      continue;
    }
    afterDelimiter = false;
    if (role === QUOTE) {
      QUOTED.lastIndex = index;
      const quoted = QUOTED.exec(text)?.[0];
      if (quoted && endsToken(text, index + quoted.length, syntax)) {
        visitor.quoted(unquote(quoted));
        index += quoted.length;
        continue;
      }
    }
    let end = index + 1;
    while (!endsToken(text, end, syntax)) end++;
    index = visitor.bare(index, end);
  }
}

/** The tokens of a short text, unquoted, with "" for an empty one. */
export function tokensOf(text: string, syntax: Syntax): string[] {
  const tokens: string[] = [];
  finish(
    scanTokens(
      text,
      syntax,
      eachToken(text, (token) => tokens.push(token)),
    ),
  );
  return tokens;
}

/** A visitor that treats every token alike. */
export function eachToken(text: string, take: (token: string) => void): TokenVisitor {
  return {
    bare(start, end) {
      take(text.slice(start, end));
      return end;
    },
    quoted: take,
    empty: () => take(""),
  };
}
