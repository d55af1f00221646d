import type { Notice } from "../errors.ts";
import type { Encoded, Model } from "../types.ts";

export type DataFormat = "list" | "table" | "fasta" | "letters" | "words" | "json";

/** A column's heading, or its index from 0. */
export type ColumnChoice = string | number;

/** Whatever is left out is guessed from the data. */
export interface ReadOptions {
  /** Read the data as this model's symbols or values, and true states as its states. */
  model?: Model | undefined;
  format?: DataFormat | undefined;
  /** The observations of a table. */
  column?: ColumnChoice | undefined;
  /** For these three, null means that there is none. */
  truthColumn?: ColumnChoice | null | undefined;
  sequenceColumn?: ColumnChoice | null | undefined;
  labelColumn?: ColumnChoice | null | undefined;
  /** Whether a table's columns have headings. */
  header?: boolean | undefined;
  /** The decimal mark of a table's numbers. */
  decimal?: "." | "," | undefined;
  /** What running text read as letters keeps besides them. Nothing, unless the model has other symbols. */
  keep?: "spaces" | "everything" | undefined;
  /** Without a model, treat names that differ by case alone as different. */
  keepCase?: boolean | undefined;
}

/** The columns in use, by index. */
export interface Roles {
  column: number;
  truthColumn: number | null;
  sequenceColumn: number | null;
  labelColumn: number | null;
}

/** How a table was understood. */
export interface TableReading extends Roles {
  header: boolean;
  headings: string[];
  firstRows: string[][];
}

export interface ReadSequence<Values, States> {
  name: string | undefined;
  observations: Values;
  truth: States | undefined;
  labels: string[] | undefined;
}

export interface Reading<Values = Encoded, States = Int32Array> {
  format: DataFormat;
  sequences: ReadSequence<Values, States>[];
  /** The model's symbols, or those found in the data; undefined for numbers. */
  symbols: readonly string[] | undefined;
  /** The model's states, or those found in the data. */
  states: readonly string[];
  notices: Notice[];
  table?: TableReading;
  /** The parsed file, when it is a model or a demo. It has not been checked. */
  demo?: Record<string, unknown>;
}

/** Without a model, the data come as plain arrays, which any model that fits them accepts. */
export type PlainReading = Reading<(string | number | null)[], (string | null)[]>;

/** How a text is being read. */
export type Understanding = Partial<Pick<Reading, "format" | "table">>;
