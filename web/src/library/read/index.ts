import { finish } from "../encode-steps.ts";
import type { Model } from "../types.ts";
import { readText, textOf } from "./text.ts";
import type { PlainReading, Reading, ReadOptions } from "./types.ts";

export type { ColumnChoice, DataFormat, PlainReading, Reading, ReadOptions, TableReading } from "./types.ts";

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
  const reading = finish(readText(await textOf(file), options));
  return options.model ? reading : spelledOut(reading);
}
