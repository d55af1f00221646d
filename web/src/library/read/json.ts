import { encodingText } from "../../text/encoding.ts";
import { readingText } from "../../text/reading.ts";
import { encodeStates, numericFamily } from "../encode.ts";
import { type Reader, STEP_CHARACTERS } from "../encode-steps.ts";
import { syntaxWithout, tokensOf } from "../encode-tokens.ts";
import { HmmError } from "../errors.ts";
import { type Collector, type Growing, located } from "./collector.ts";
import { type ListReader, listReader, mostlyNumbers, plainNumbers } from "./list.ts";
import { tableReader } from "./table.ts";
import type { Reading } from "./types.ts";

type Fields = Record<string, unknown>;

const SAMPLE_ITEMS = 200;
const STEP_ITEMS = STEP_CHARACTERS >> 3;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && !!value && !Array.isArray(value);
const cellOf = (value: unknown) => (typeof value === "object" ? JSON.stringify(value) : String(value ?? ""));
const observationsOf = (fields: Fields) => fields.observations ?? fields.obs;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new HmmError("malformed-data", readingText.badJson((error as Error).message));
  }
}

/** Whether parsed JSON describes a model or a demo, rather than data alone. */
export function isDemo(value: unknown): value is Fields {
  return isFields(value) && ["transitions", "model", "preset", "view"].some((key) => key in value);
}

function addTruth(collector: Collector, sequence: Growing, truth: unknown): void {
  const { model } = collector.options;
  let names: unknown[] = Array.isArray(truth) ? truth : tokensOf(String(truth), syntaxWithout(""));
  if (typeof truth === "string" && model)
    names = Array.from(encodeStates(model, truth), (i) => model.states[i]);
  else if (typeof truth === "string" && names.length === 1 && sequence.values.length > 1) names = [...truth];
  if (names.length !== sequence.values.length) {
    throw new HmmError("length-mismatch", encodingText.truthLength(names.length, sequence.values.length));
  }
  for (const name of names) collector.addState(sequence, cellOf(name));
}

/** Each item has `observations` or `obs`, as text or an array, and perhaps `name`, `truth` and `labels`. */
function* readSequences(collector: Collector, items: readonly Fields[]): Reader<void> {
  const { model } = collector.options;
  const first = observationsOf(items[0]);
  const sample = Array.isArray(first) ? first.slice(0, SAMPLE_ITEMS).map(cellOf) : [];
  const family = model ? numericFamily(model) : mostlyNumbers(sample) && "gaussian";
  if (family) collector.coder = plainNumbers(family);
  else collector.expectBasesIn(sample);
  let readText: ListReader | undefined;
  for (const [index, item] of items.entries()) {
    const obs = observationsOf(item);
    const name = item.name === undefined ? undefined : cellOf(item.name);
    try {
      if (typeof obs === "string") readText ??= listReader(collector, obs);
      const sequence = collector.open(name);
      if (typeof obs === "string" && readText) yield* readText(sequence, obs);
      else if (!Array.isArray(obs)) throw new HmmError("malformed-data", readingText.jsonShape);
      else {
        for (const [t, value] of obs.entries()) {
          collector.add(sequence, cellOf(value));
          if (t % STEP_ITEMS === 0) yield (index + t / obs.length) / items.length;
        }
      }
      if (item.truth != null) addTruth(collector, sequence, item.truth);
      if (Array.isArray(item.labels)) sequence.labels = item.labels.map(cellOf);
    } catch (error) {
      if (items.length === 1) throw error;
      throw located(error, readingText.inSequence(name, index + 1), { sequence: index + 1 });
    }
  }
}

function* readRecords(
  collector: Collector,
  headings: string[],
  count: number,
  valueAt: (row: number, heading: string) => unknown,
): Reader<Reading> {
  const row = (index: number) => headings.map((heading) => cellOf(valueAt(index, heading)).trim());
  const sample = Array.from({ length: Math.min(count, SAMPLE_ITEMS) }, (_, index) => row(index));
  const [table, take] = tableReader(collector, { headings, width: headings.length, delimiter: "," }, sample);
  for (let index = 0; index < count; index++) {
    take(row(index));
    if (index % STEP_ITEMS === 0) yield index / count;
  }
  return { ...collector.finish("json"), table };
}

/** The sequences that a JSON value spells out, if that is its shape. */
function sequencesIn(value: unknown): Fields[] | undefined {
  if (isFields(value)) {
    if (observationsOf(value) !== undefined) return [value];
    const { sequences } = value;
    return Array.isArray(sequences) && sequences.length > 0 && sequences.every(isFields)
      ? sequences
      : sequencesIn(sequences);
  }
  if (!Array.isArray(value)) return undefined;
  if (!value.some((item) => typeof item === "object" && item)) return [{ obs: value }];
  // A list of one-item lists is a column, as hmmlearn takes its data.
  if (value.every(Array.isArray))
    return value.every(({ length }) => length === 1)
      ? [{ obs: value.flat() }]
      : value.map((obs) => ({ obs }));
  const holdsSequence = (item: Fields) =>
    Array.isArray(observationsOf(item)) || ("name" in item && "obs" in item);
  return value.every(isFields) && value.every(holdsSequence) ? value : undefined;
}

/** Reads a list, a list of lists, named sequences, a list of records, or an object of columns. */
export function* readJson(collector: Collector, value: unknown): Reader<Reading> {
  const sequences = sequencesIn(value);
  if (sequences) {
    yield* readSequences(collector, sequences);
    return collector.finish("json");
  }
  if (isDemo(value)) return { format: "json", sequences: [], symbols: undefined, states: [], notices: [] };
  if (Array.isArray(value) && value.every(isFields)) {
    const headings = [...new Set(value.slice(0, SAMPLE_ITEMS).flatMap(Object.keys))];
    if (headings.length > 0)
      return yield* readRecords(collector, headings, value.length, (row, key) => value[row][key]);
  }
  const fields = isFields(value) ? Object.entries(value) : [];
  // pandas writes a column as an object with the row numbers for keys.
  const columns = new Map(
    fields.flatMap(([name, column]) =>
      Array.isArray(column) || (isFields(column) && 0 in column)
        ? [[name, Object.values(column)] as const]
        : [],
    ),
  );
  const [first] = columns.values();
  if (columns.size === 1 && first.some((item) => typeof item === "object" && item))
    return yield* readJson(collector, first);
  if (!first || [...columns.values()].some(({ length }) => length !== first.length)) {
    throw new HmmError("malformed-data", readingText.jsonShape);
  }
  return yield* readRecords(
    collector,
    [...columns.keys()],
    first.length,
    (row, key) => columns.get(key)?.[row],
  );
}
