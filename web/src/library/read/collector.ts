import { readingText } from "../../text/reading.ts";
import { alphabetOf } from "../encode-alphabet.ts";
import { checkGrowingLength, SequenceBuffer } from "../encode-buffer.ts";
import { HmmError, type Notice } from "../errors.ts";
import { checkLength } from "../limits.ts";
import type { Encoded } from "../types.ts";
import { type Coder, knownNames, newNames } from "./coders.ts";
import type { DataFormat, Reading, ReadOptions, Understanding } from "./types.ts";

/** A sequence that is still being read. */
export interface Growing {
  name: string | undefined;
  values: SequenceBuffer<Encoded>;
  truth?: SequenceBuffer<Int32Array>;
  labels?: string[];
}

/** Gathers the sequences and notices of one file, whatever its format. */
export class Collector {
  readonly options: ReadOptions;
  readonly notices: Notice[] = [];
  /** For observations. A format that finds numbers or DNA replaces it before the first `open`. */
  coder: Coder;
  readonly #states: Coder;
  readonly #sequences: Growing[] = [];
  #total = 0;

  constructor(
    options: ReadOptions,
    readonly found?: (how: Understanding) => void,
  ) {
    const { model, keepCase = false } = options;
    this.options = options;
    this.coder = model?.symbols
      ? knownNames(alphabetOf([...model.symbols], "symbol"))
      : newNames("symbols", keepCase, this.notices);
    this.#states = model
      ? knownNames(alphabetOf([...model.states], "state"))
      : newNames("states", keepCase, this.notices);
  }

  /** Without a model, reads the four bases from here on, with `N` missing. */
  expectBases(sample: string): void {
    const isRna = /u/i.test(sample) && !/t/i.test(sample);
    if (!this.options.model) this.coder = knownNames(alphabetOf([...(isRna ? "ACGU" : "ACGT")], "symbol"));
  }

  /** Does so if these cells are one base each, of at least three kinds. */
  expectBasesIn(cells: readonly string[]): void {
    const bases = cells.join("");
    const areBases = cells.every((cell) => /^[acgtun?]?$/i.test(cell));
    if (areBases && new Set(bases.toLowerCase().match(/[acgtu]/g)).size > 2) this.expectBases(bases);
  }

  open(name?: string): Growing {
    const values = new SequenceBuffer<Encoded>(this.coder.names ? Int32Array : Float64Array, 0);
    const sequence = { name, values };
    this.#sequences.push(sequence);
    return sequence;
  }

  add(sequence: Growing, token: string): void {
    this.addCode(sequence, this.coder.code(token, sequence.values.length));
  }

  addCode(sequence: Growing, code: number): void {
    checkGrowingLength(++this.#total);
    sequence.values.push(code);
  }

  addState(sequence: Growing, token: string): void {
    sequence.truth ??= new SequenceBuffer(Int32Array, 0);
    sequence.truth.push(this.#states.code(token, sequence.truth.length));
  }

  /** Keeps the first notice of each kind. */
  notice(code: string, message: string, line?: number): void {
    if (this.notices.some((notice) => notice.code === code)) return;
    this.notices.push({ code, message, ...(line && { line }) });
  }

  finish(format: DataFormat): Reading {
    const empty = this.#sequences.find(({ values }) => values.length === 0);
    if (this.#total === 0) throw new HmmError("no-data", readingText.noData);
    if (empty) this.notice("empty-sequence", readingText.emptySequence(empty.name));
    checkLength(this.#total, this.options.model?.states.length ?? 1);
    const sequences = this.#sequences
      .filter(({ values }) => values.length > 0)
      .map(({ name, values, truth, labels }) => ({
        name,
        observations: values.finish(),
        truth: truth?.finish(),
        labels,
      }));
    return {
      format,
      sequences,
      symbols: this.coder.names,
      states: this.#states.names ?? [],
      notices: this.notices,
    };
  }
}

/** The same error, saying where in the file it arose. */
export function located(error: unknown, where: string, place: Partial<Notice>): unknown {
  if (!(error instanceof HmmError) || error.code === "limit" || error.line) return error;
  return HmmError.from({ ...error.toJSON(), ...place, message: `${where}: ${error.message}` });
}
