import * as v from "valibot";
import type { PresetName } from "../../library/presets/index.ts";
import { readNumber, readProbability } from "../../library/probability.ts";
import type { Model, Probability } from "../../library/types.ts";
import { expected } from "../../text/links.ts";

/** How one key's value is checked, and how its cells are read from text. */
export interface Codec<Value> {
  /** 0 for a single cell, 1 for cells with `,` between them, 2 for rows with `;` between them. */
  readonly depth: number;
  readonly readCell: (text: string) => unknown;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Completes "… must be". */
  readonly expected: string;
}

function cell<Value>(
  schema: v.GenericSchema<unknown, Value>,
  description: string,
  readCell: (text: string) => unknown = String,
): Codec<Value> {
  return { depth: 0, readCell, schema, expected: description };
}

export function integer(min = 0, max = Number.MAX_SAFE_INTEGER): Codec<number> {
  const schema = v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
  return cell(schema, expected.integer(min, max), readNumber);
}

export function number(min = -Number.MAX_VALUE, max = Number.MAX_VALUE): Codec<number> {
  return cell(v.pipe(v.number(), v.minValue(min), v.maxValue(max)), expected.number(min, max), readNumber);
}

const flags = new Map([
  ["", true],
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);

/** A key with no value is true, as an HTML attribute is. */
export const boolean: Codec<boolean> = cell(v.boolean(), expected.boolean, (word) => flags.get(word));

export function choice<const Word extends string>(words: readonly Word[]): Codec<Word> {
  return cell(v.picklist(words), expected.choice(words));
}

export const text: Codec<string> = cell(
  v.pipe(v.union([v.string(), v.number()]), v.transform(String)),
  expected.text,
);

/** A short link could otherwise inflate to more text than a browser can lay out. */
export const longestProse = 10_000;

export const prose: Codec<string> = cell(
  v.pipe(text.schema, v.maxLength(longestProse)),
  expected.prose(longestProse),
);

/** Unreadable text is kept, so that the model check can name its cell. */
export const probability: Codec<Probability> = cell(
  v.pipe(
    v.union([v.string(), v.number()]),
    v.transform((typed) => (typeof typed === "string" ? (readProbability(typed) ?? typed) : typed)),
  ),
  expected.probability,
);

export function list<Value>(item: Codec<Value>): Codec<readonly Value[]> {
  return {
    depth: item.depth + 1,
    readCell: item.readCell,
    schema: v.array(item.schema),
    expected: expected.list(item.expected, item.depth),
  };
}

export function rows<Value>(item: Codec<Value>): Codec<readonly (readonly Value[])[]> {
  return list(list(item));
}

export interface Setting<Value> {
  /** A model is spelled as several keys: `rival.emissions`, `rival.start` and so on. */
  readonly codec: Codec<unknown> | "model";
  readonly fallback: (preset: PresetName | undefined) => Value;
}

/** A key with a default, which may depend on the preset. */
export function setting<Value>(
  codec: Codec<Value>,
  fallback: NoInfer<Value> | ((preset: PresetName | undefined) => NoInfer<Value>),
): Setting<Value> {
  return { codec, fallback: fallback instanceof Function ? fallback : () => fallback };
}

/** A key that is undefined unless it is given. */
export function optional<Value>(codec: Codec<Value>): Setting<Value | undefined> {
  return { codec, fallback: () => undefined };
}

/** A whole second model. A link holds only the tables in which it differs from the demo's. */
export const optionalModel: Setting<Model | undefined> = { codec: "model", fallback: () => undefined };

/** The values that a table of codecs reads; any may be absent. */
export type Values<Codecs> = {
  readonly [Name in keyof Codecs]?: Codecs[Name] extends Codec<infer Value> ? Value : never;
};
