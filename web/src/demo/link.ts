import { HmmError } from "../library/errors.ts";
import { problemText } from "../text/links.ts";
import { countObservations, dataCodecs, dataSize } from "./data-keys.ts";
import type { Demo, Opened } from "./demo.ts";
import { codecs } from "./keys.ts";
import { createUnpacker, pack } from "./packing.ts";
import type { Codec } from "./settings/codecs.ts";
import { fromSpec, type Keys, toKeys } from "./spec.ts";
import { percentDecode, percentEncode, spell, spellPlain, unspell, unspellPlain } from "./spelling.ts";

/** A value longer than this is compressed, under its key with this suffix. */
const readableLength = 600;
const packedSuffix = ".z";

/** Typical of a probability and its separator. */
const charactersPerCell = 10;

/** Compressing this many characters takes a few milliseconds, which the main thread can spare. */
export const quickCharacters = 150_000;

/** Marks an address that had no room for its data or its model. */
const omittedKey = "omitted";

/**
 * All but what mail clients and Markdown leave alone. A `%` takes the digit after it along,
 * so that `%2520` is never written and always means a link that was encoded twice.
 */
const unsafeInCell = /%[\dA-Fa-f]|[^\w.~+/:@?-]/gu;
const unsafeInText = /%[\dA-Fa-f]|[^\w.~+/:@?,;-]/gu;
const encodedTwice = /%2520|%25[c-f][\da-f]%25[89ab][\da-f]/i;

function writePair([name, value]: [string, unknown]): string {
  const codec = codecs.get(name) as Codec<unknown>;
  const unsafe = codec.depth ? unsafeInCell : unsafeInText;
  const plain = spellPlain(value, codec);
  const readable = () =>
    `${name}=${spell(value, codec.depth, (cell) => cell.replace(unsafe, percentEncode))}`;
  if (plain.length <= readableLength) return readable();
  const packed = `${name}${packedSuffix}=${pack(plain)}`;
  return packed.length < plain.length || packed.length < readable().length ? packed : readable();
}

function writeKeys(entries: [string, unknown][]): string {
  const link = entries.map(writePair).join("&");
  // Mail clients take closing punctuation for the end of the sentence.
  return /[.,;:?~_-]$/.test(link) ? `${link}&v=1` : link;
}

/** The fragment, without its `#`: what differs from the preset. */
export function toLink(demo: Demo): string {
  const entries = Object.entries(toKeys(demo, "differences"));
  const given = entries.findIndex(([name]) => name === "obs" || name === "sequences");
  const length =
    given >= 0 && demo.data.kind === "given" ? countObservations(demo.model, demo.data) : undefined;
  if (length !== undefined) entries.splice(given, 0, ["length", length]);
  return writeKeys(entries);
}

/** What would take more than this many characters before compression, judged without writing it. */
export function oversizePart({ model, data }: Demo, characters: number): "data" | "model" | undefined {
  const cells = model.states.length * (model.states.length + (model.symbols?.length ?? 0));
  if (cells * charactersPerCell > characters) return "model";
  return dataSize(data) > characters ? "data" : undefined;
}

/** For a demo too large for an address: its small keys, marked so that opening it says what is missing. */
export function toPartialLink(demo: Demo, omitted: "data" | "model"): string {
  const kept = omitted === "data" ? toKeys(demo, "differences") : { view: demo.view };
  const entries = Object.entries(kept).filter(([name]) => !Object.hasOwn(dataCodecs, name));
  return `${omittedKey}=${omitted}&${writeKeys(entries)}`;
}

/** `name=value` pairs, still escaped, after undoing what mail clients do to a link as a whole. */
function splitPairs(text: string): [name: string, value: string][] {
  const whole = text.includes("=") || !/%3D/i.test(text) ? text : percentDecode(text);
  return whole
    .replace(/^[#?]/, "")
    .replaceAll("&amp;", "&")
    .replace(/\?(?=(?:utm_\w+|\w+clid|mc_\w+)=)/g, "&")
    .split("&")
    .filter(Boolean)
    .map((pair) => {
      const equals = pair.includes("=") ? pair.indexOf("=") : pair.length;
      return [percentDecode(pair.slice(0, equals)), pair.slice(equals + 1)];
    });
}

function keyOf(name: string): string {
  return name.endsWith(packedSuffix) ? name.slice(0, -packedSuffix.length) : name;
}

function isEscapeBroken(value: string): boolean {
  try {
    // A `%` before a separator is a percentage typed by hand. Without one, a `%` at the end may be a cut.
    decodeURIComponent(/%[,;]/.test(value) ? value.replace(/%(?=[,;]|$)/g, "") : value);
    return false;
  } catch {
    return true;
  }
}

function readPairs(pairs: [string, string][], problems: string[]): Keys {
  const unpack = createUnpacker();
  const keys = new Map<string, unknown>();
  for (const [written, value] of pairs) {
    const name = keyOf(written);
    const codec = codecs.get(name);
    if (!codec) {
      problems.push(
        name === omittedKey ? problemText.omitted(value) : problemText.unknown(percentDecode(written)),
      );
      continue;
    }
    if (keys.has(name)) problems.push(problemText.repeated(name));
    if (encodedTwice.test(value)) problems.push(problemText.encodedTwice(name));
    if (isEscapeBroken(value)) problems.push(problemText.brokenEscape(name));
    try {
      keys.set(
        name,
        name === written ? unspell(value, codec, percentDecode) : unspellPlain(unpack(value), codec),
      );
    } catch (error) {
      if (!(error instanceof HmmError)) throw error;
      problems.push(problemText.refused(name, error.message));
      // The preset's data must not pass for the ones that were lost.
      if (name === "obs" || name === "sequences") keys.set("obs", "");
    }
  }
  return Object.fromEntries(keys);
}

const isOurs = ([name]: [string, string]) => codecs.has(keyOf(name));

/** Never throws. Keys in the fragment override those in the query, where unknown ones belong to the host. */
export function fromLink(fragment: string, query = ""): Opened {
  const problems: string[] = [];
  const inQuery = readPairs(splitPairs(query).filter(isOurs), problems);
  const keys = { ...inQuery, ...readPairs(splitPairs(fragment), problems) };
  if ("seed" in keys && ("obs" in keys || "sequences" in keys)) {
    problems.push(problemText.unused("seed", "obs"));
    keys.seed = undefined;
  }
  return fromSpec(keys, problems);
}

/** Whether an address says anything about a demo. */
export function hasLink(fragment: string, query: string): boolean {
  return splitPairs(fragment).length > 0 || splitPairs(query).some(isOurs);
}

/** The query without the demo's keys: empty, or starting with `?`. */
export function hostQuery(query: string): string {
  const kept = query
    .replace(/^\?/, "")
    .split("&")
    .filter((pair) => pair && !splitPairs(pair).some(isOurs));
  return kept.length ? `?${kept.join("&")}` : "";
}
