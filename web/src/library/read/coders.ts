import { readingText } from "../../text/reading.ts";
import { type Alphabet, fold, MISSING, UNKNOWN } from "../encode-alphabet.ts";
import { unknownName } from "../encode-names.ts";
import { parseNumber } from "../encode-numbers.ts";
import { isMissingWord } from "../encode-tokens.ts";
import type { Notice } from "../errors.ts";
import { checkLimit } from "../limits.ts";

/** Turns one cell or token into what is stored for it. */
export interface Coder {
  /** What the codes stand for; undefined when they are the values themselves. */
  readonly names: readonly string[] | undefined;
  /** `index` is the token's place in its sequence, for the message if it is refused. */
  code(token: string, index: number): number;
}

/** Like `find`, but also takes `6.0` for `6`, as programs write whole numbers in a column with gaps. */
export function findCell(alphabet: Alphabet, cell: string): number {
  const index = alphabet.find(cell);
  return index === UNKNOWN ? alphabet.find(String(parseNumber(cell) ?? cell).replace("NaN", cell)) : index;
}

/** Accepts a model's names and no others. */
export function knownNames(alphabet: Alphabet): Coder {
  return {
    names: alphabet.names,
    code(token, index) {
      const code = findCell(alphabet, token);
      if (code === UNKNOWN) throw unknownName(alphabet, token, index);
      return code;
    },
  };
}

/** Gives each new name the next code. */
export function newNames(limit: "symbols" | "states", keepCase: boolean, notices: Notice[]): Coder {
  const names: string[] = [];
  const bySpelling = new Map<string, number>();
  const byKey = new Map<string, number>();
  let merged = false;

  function learn(token: string): number {
    if (token === "" || isMissingWord(token)) return MISSING;
    const key = keepCase ? token.normalize() : fold(token);
    const code = byKey.get(key) ?? names.push(token.normalize()) - 1;
    checkLimit(limit, names.length);
    byKey.set(key, code);
    if (!merged && names[code] !== token.normalize()) {
      merged = true;
      notices.push({ code: "case-folded", message: readingText.caseFolded(token, names[code]) });
    }
    return code;
  }

  return {
    names,
    code(token) {
      let code = bySpelling.get(token);
      if (code === undefined) {
        code = learn(token);
        bySpelling.set(token, code);
      }
      return code;
    },
  };
}

/** Whether the letters are bases, but for a few stray or uncertain ones. */
export function looksLikeDna(sample: string): boolean {
  const letters = sample.replace(/\s/g, "");
  const others = letters.replace(/[acgtun?-]/gi, "");
  return others.length < (/^[rykmswbdhv]*$/i.test(others) ? 0.2 : 0.1) * letters.length;
}
