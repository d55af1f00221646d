import * as v from "valibot";
import { readOptionText } from "../../text/reading.ts";
import { finish } from "../encode-steps.ts";
import { HmmError } from "../errors.ts";
import { optionReader } from "../options.ts";
import type { Model } from "../types.ts";
import { readText, textOf } from "./text.ts";
import type { PlainReading, Reading, ReadOptions } from "./types.ts";

export type { ColumnChoice, DataFormat, PlainReading, Reading, ReadOptions, TableReading } from "./types.ts";

const oneOf = (...words: (string | boolean)[]) =>
  v.optional(v.custom((value) => words.some((word) => word === value), readOptionText.oneOf(words)));
const column = v.nullish(v.union([v.string(), v.number()], readOptionText.column));

const checkOptions = optionReader({
  model: v.optional(
    v.custom((model) => v.is(v.object({ states: v.array(v.unknown()) }), model), readOptionText.model),
  ),
  format: oneOf("list", "table", "fasta", "letters", "words", "json"),
  column,
  truthColumn: column,
  sequenceColumn: column,
  labelColumn: column,
  header: oneOf(true, false),
  decimal: oneOf(".", ","),
  keep: oneOf("spaces", "everything"),
  keepCase: oneOf(true, false),
});

function plain<Item>(codes: ArrayLike<number>, item: (code: number) => Item): Item[] {
  const items = new Array<Item>(codes.length);
  for (let t = 0; t < items.length; t++) items[t] = item(codes[t]);
  return items;
}

function spelledOut(reading: Reading): PlainReading {
  const { symbols, states } = reading;
  const observation = (code: number) =>
    symbols ? (symbols[code] ?? null) : Number.isNaN(code) ? null : code;
  const sequences = reading.sequences.map((sequence) => ({
    ...sequence,
    observations: plain(sequence.observations, observation),
    truth: sequence.truth && plain(sequence.truth, (code) => states[code] ?? null),
  }));
  return { ...reading, sequences };
}

/**
 * Reads plain symbols, CSV or TSV, FASTA, running text or JSON, as the page imports them.
 * With a model, observations and true states come encoded for it; without one, as plain arrays with null for missing.
 */
export function readData(file: Blob, options: ReadOptions & { model: Model }): Promise<Reading>;
export function readData(file: Blob, options?: ReadOptions & { model?: undefined }): Promise<PlainReading>;
export function readData(file: Blob, options?: ReadOptions): Promise<Reading | PlainReading>;
export async function readData(file: Blob, options: ReadOptions = {}): Promise<Reading | PlainReading> {
  if (typeof file?.size !== "number")
    throw new HmmError("invalid-option", readOptionText.notAFile, { option: "file" });
  checkOptions(options);
  const reading = finish(readText(await textOf(file), options));
  return options.model ? reading : spelledOut(reading);
}
