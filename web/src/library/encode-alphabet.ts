import { isBareToken, isMissingWord, type Syntax, syntaxWithout, tokensOf } from "./encode-tokens.ts";

export const MISSING = -1;
export const UNKNOWN = -2;

/** Symbols or states. Only states may be abbreviated, and only symbols can be DNA. */
export type NameKind = "symbol" | "state";

/** A name without its letter case. */
export const fold = (name: string) => name.normalize("NFKC").toLowerCase();
const firstCharacter = (name: string) => String.fromCodePoint(name.codePointAt(0) ?? 0);
const isCharacter = (name: string) => name === firstCharacter(name);

/** Whether these are the four bases, among which `N` means "not known". */
export function isDna(symbols: readonly string[]): boolean {
  return /^acg[tu]$/.test(symbols.length === 4 ? symbols.map(fold).sort().join("") : "");
}

/** Looks names up exactly, then with case folded unless two of them differ by case alone. */
function nameFinder(names: readonly string[]): (name: string) => number | undefined {
  const exact = new Map(names.map((name, index) => [name, index]));
  const folded = new Map(names.map((name, index) => [fold(name), index]));
  if (folded.size < names.length) return (name) => exact.get(name);
  return (name) => exact.get(name) ?? folded.get(fold(name));
}

function initialsOf(names: readonly string[]): string[] | undefined {
  const initials = names.map(firstCharacter);
  const distinct = new Set(initials.map(fold)).size === names.length;
  const readable = names.every((name) => /^(\p{L}|\d(?!\d))/u.test(name));
  return distinct && readable ? initials : undefined;
}

/** A model's symbols or states, prepared for reading and writing long sequences of them. */
export class Alphabet {
  readonly names: readonly string[];
  readonly kind: NameKind;
  /** One character for each name, when a sequence can be written without separators. */
  readonly letters: readonly string[] | undefined;
  /** Whether the letters are the names themselves, rather than their initials. */
  readonly spelled: boolean;
  readonly syntax: Syntax;
  /** Names with separators in them that cannot be mistaken for a list of other names, longest first. */
  readonly phrases: readonly string[];
  readonly #findName: (name: string) => number | undefined;
  readonly #findLetter: (letter: string) => number | undefined;
  readonly #dna: boolean;
  readonly #ascii: Int32Array;

  constructor(names: readonly string[], kind: NameKind) {
    this.names = names;
    this.kind = kind;
    this.spelled = names.every(isCharacter);
    if (this.spelled) this.letters = names;
    else if (kind === "state") this.letters = initialsOf(names);
    this.syntax = syntaxWithout(this.spelled ? names : []);
    this.#findName = nameFinder(names);
    this.#findLetter = nameFinder(this.letters ?? []);
    this.#dna = kind === "symbol" && isDna(names);
    this.#ascii = Int32Array.from({ length: 128 }, (_, code) => this.#lookUpLetter(code));
    this.phrases = names
      .filter((name) => !isBareToken(name, this.syntax) && !this.#readsAsList(name))
      .sort((a, b) => b.length - a.length);
  }

  /** The index of a whole name, or MISSING or UNKNOWN. */
  find(name: string): number {
    const index = this.#findName(name);
    if (index !== undefined) return index;
    if (name === "" || isMissingWord(name)) return MISSING;
    return isCharacter(name) ? this.#lookUpLetter(name.codePointAt(0) ?? 0) : UNKNOWN;
  }

  /** The index of the name written as this code point, or MISSING or UNKNOWN. */
  findLetter(code: number): number {
    return this.#ascii[code] ?? this.#lookUpLetter(code);
  }

  #lookUpLetter(code: number): number {
    const letter = String.fromCodePoint(code);
    const missing = letter === "?" || (this.#dna && fold(letter) === "n");
    return this.#findLetter(letter) ?? (missing ? MISSING : UNKNOWN);
  }

  #readsAsList(name: string): boolean {
    return tokensOf(name, this.syntax).every((token) => this.find(token) !== UNKNOWN);
  }
}

const prepared = { symbol: new WeakMap<object, Alphabet>(), state: new WeakMap<object, Alphabet>() };

/** The alphabet of these names, prepared once for each array. */
export function alphabetOf(names: readonly string[], kind: NameKind): Alphabet {
  const alphabet = prepared[kind].get(names) ?? new Alphabet(names, kind);
  prepared[kind].set(names, alphabet);
  return alphabet;
}
