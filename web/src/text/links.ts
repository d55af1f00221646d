import { formatCount } from "../formula/format.ts";

function range(min: number, max: number): string {
  const open = (bound: number) => Math.abs(bound) >= Number.MAX_SAFE_INTEGER;
  return `${open(min) ? "" : ` from ${min}`}${open(max) ? "" : ` up to ${max}`}`;
}

/** Each completes "… must be". */
export const expected = {
  integer: (min: number, max: number) => `a whole number${range(min, max)}`,
  number: (min: number, max: number) => `a number${range(min, max)}`,
  boolean: "true or false",
  choice: (words: readonly string[]) => `one of ${words.join(", ")}`,
  text: "text",
  prose: (length: number) => `text of at most ${formatCount(length)} characters`,
  probability: "a probability",
  list: (item: string, depth: number) =>
    depth ? `rows, each ${item}` : `a list in which each entry is ${item}`,
};

function quoted(value: unknown): string {
  const text = typeof value === "object" && value ? (Array.isArray(value) ? "[…]" : "{…}") : String(value);
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** What can be wrong with a link, an element's attributes or a saved demo. */
export const problemText = {
  unknown: (key: string) => `${quoted(key)} is not a known key, so it was left out.`,
  invalid: (key: string, found: unknown, wanted: string) =>
    `${quoted(key)} was left out: it must be ${wanted}, not ${quoted(found)}.`,
  refused: (key: string, reason: string) => `${quoted(key)} was left out. ${reason}`,
  repeated: (key: string) => `${quoted(key)} is given twice; the last one is used.`,
  missing: (key: string) => `The model has no ${quoted(key)}. If this came from a link, it may be cut short.`,
  otherFamily: (key: string, family: string) => `${quoted(key)} was left out: a ${family} model has none.`,
  unused: (key: string, used: string) =>
    `${quoted(key)} was left out, because ${quoted(used)} gives the data.`,
  needsObs: (key: string) => `${quoted(key)} was left out: it describes “obs”, and these data are simulated.`,
  noSuchState: (key: string, state: string) =>
    `${quoted(key)} is ${quoted(state)}, but the model has no such state.`,
  wrongLength: (stated: number, found: number) =>
    `“length” promises ${formatCount(stated)} observations, but “obs” has ${formatCount(found)}.` +
    (found < stated ? " The link seems to be cut short." : ""),
  brokenEscape: (key: string) =>
    `${quoted(key)} has an unfinished % escape, so the link may be cut short. A percent sign is written %25.`,
  encodedTwice: (key: string) =>
    `${quoted(key)} seems to be percent-encoded twice, as some mail programs do.`,
  damagedPacking: "Its compressed text is damaged or cut short.",
  tooManyCells: "It has more entries than any demo can hold.",
  omitted: (part: string) =>
    `This address was too small for the demo’s ${part === "model" ? "model and data" : "data"}, so what is shown is not what its sender saw. Ask for the saved demo file.`,
  newer: (version: number, known: number) =>
    `This demo has format version ${version}, but this page knows version ${known}. Parts of it may be misread.`,
  notADemo: "This is neither a saved demo nor a model: it needs “preset”, “states” or “model”.",
  notJson: (reason: string) => `This is not valid JSON: ${reason}`,
};
