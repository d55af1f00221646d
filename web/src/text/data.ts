import { formatCount } from "../formula/format.ts";
import type { DataFormat } from "../library/read/types.ts";
import { counted } from "./amounts.ts";
import { listed } from "./encoding.ts";
import type { Nouns } from "./presets.ts";

const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);
const observations = (amount: number, nouns: Nouns) => counted(amount, nouns.observation, nouns.observations);

export const sequenceText = {
  heading: (nouns: Nouns) => capital(nouns.observations),
  size: observations,
  length: "Length",
  longest: "At most",
  seed: "Seed",
  rollAgain: "Roll again",
  rollWithModel: "Roll with this model",
  otherModel: (nouns: Nouns) => `These ${nouns.observations} came from another model.`,
  ended: (length: number, nouns: Nouns) => `The model ended by itself after ${observations(length, nouns)}.`,
  cutOff: (length: number, nouns: Nouns) =>
    `The model had not ended after ${observations(length, nouns)}, so they were cut off there.`,
  wholeNumber: (name: string, least: number, most: number) =>
    `${name} must be a whole number from ${formatCount(least)} to ${formatCount(most)}.`,
  typeOwn: "Type your own",
  importFile: "Import a file…",
  observations: (nouns: Nouns) => `Your ${nouns.observations}`,
  hint: (symbols: readonly string[] | undefined) =>
    `${symbols ? listed(symbols.slice(0, 7)) + (symbols.length > 7 ? ", …" : "") : "Numbers"}; ? if missing`,
  truth: (nouns: Nouns) => `True ${nouns.state} at each ${nouns.step} (optional)`,
  tooLongToEdit: "Too long to edit here.",
  fitInstead: "Fit a model to these data…",
  which: "Sequence",
  ofSequences: (sequences: number) => `of ${formatCount(sequences)}`,
  sequenceOption: (name: string | undefined, number: number, length: number | undefined) =>
    `${name ?? `Sequence ${number}`}${length === undefined ? "" : ` (${formatCount(length)})`}`,
};

export const importText = {
  heading: "Import data",
  drop: "Drop the file to import it",
  invitation: "Drop a file here, choose one, or paste below. Your data never leave this browser.",
  kinds: "Plain symbols, CSV, TSV, FASTA, running text, or a model or demo as JSON.",
  choose: "Choose a file…",
  chooseOther: "Other data…",
  paste: "Pasted data",
  readPasted: "Read",
  oneFile: "Only the first of the files was read.",
  reading: "Reading…",
  cancel: "Cancel",
  format: "Read as",
  formats: {
    list: "Symbols or numbers",
    table: "Table",
    fasta: "FASTA",
    letters: "Text, by letter",
    words: "Text, by word",
    json: "JSON",
  } satisfies Record<DataFormat, string>,
  keep: "Keep",
  kept: { letters: "Letters only", spaces: "Letters and spaces", everything: "Every character" },
  keepCase: "Tell capitals apart",
  header: "Has headings",
  decimal: "Decimal mark",
  marks: { guess: "Automatic", point: "Point: 1.5", comma: "Comma: 1,5" },
  roles: {
    column: "Observations",
    truthColumn: "True states",
    sequenceColumn: "Sequence",
    labelColumn: "Labels",
  },
  none: "None",
  firstRows: "The first rows",
  summary: (length: number, sequences: number, missing: number) =>
    counted(length, "observation") +
    (sequences > 1 ? ` in ${formatCount(sequences)} sequences` : "") +
    (missing > 0 ? `, ${formatCount(missing)} missing` : ""),
  symbols: (symbols: readonly string[]) => `${counted(symbols.length, "symbol")}: ${listed(symbols)}`,
  range: (least: number, most: number) => `Numbers from ${least} to ${most}`,
  misfit: "These data do not fit the current model.",
  use: "Use these data",
  fitNew: "Fit a new model…",
  keepModel: "Keep the current model",
  useCpg: "Look for CpG islands instead",
  demoProblems: "Parts of this model or demo could not be read:",
  openAnyway: "Open the rest",
  imported: (name: string) => `Imported ${name}.`,
};

export const segmentsText = {
  heading: (decoder: "viterbi" | "posterior", segments: number | undefined) =>
    `${segments === undefined ? "Segments" : counted(segments, "segment")} ` +
    (decoder === "viterbi" ? "of the Viterbi path" : "of the posterior decoding"),
  columns: (nouns: Nouns) => ["No.", capital(nouns.state), "From", "To", "Length"],
  show: (number: number) => `Show segment ${number}`,
  grouping: "Cut the path",
  byGroup: (groups: readonly string[]) => `Between ${groups.join(" and ")}`,
  byState: (nouns: Nouns) => `At every change of ${nouns.state}`,
  range: (first: number, last: number, all: number) =>
    `${formatCount(first)}–${formatCount(last)} of ${formatCount(all)}`,
  first: "First segments",
  previous: "Previous segments",
  next: "Next segments",
  last: "Last segments",
  toSelection: (nouns: Nouns) => `Find the selected ${nouns.step}`,
  csv: "CSV",
  bed: "BED",
  exportHeading: (format: string, sequences: number) =>
    `Segments as ${format}${sequences > 1 ? `, for all ${formatCount(sequences)} sequences` : ""}`,
  preparing: "Decoding…",
  download: "Download",
  fileTitle: (decoder: string) => `${decoder} segments`,
};
