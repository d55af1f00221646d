import { listed, quote } from "./encoding.ts";

/** Messages about files of data. Lines, columns and sequences arrive counted from 1. */
export const readingText = {
  binary:
    "This is a workbook or another binary file, not UTF-8 text. Save it as CSV (UTF-8), or copy its cells and paste them.",
  notUtf8:
    "Some characters could not be read, because the file is not UTF-8. Save it as UTF-8 if they matter.",
  noData: "There are no observations in these data.",
  notNumbers: "These data are text, and the model emits numbers.",
  badJson: (reason: string) =>
    `This is not valid JSON, which allows no comments, NaN or trailing commas: ${reason.replace(/\s+/g, " ")}`,
  jsonShape:
    'This JSON holds no data. Give a list, a list of records, or an object with "observations" or "sequences".',
  atLine: (line: number) => `Line ${line}`,
  inSequence: (name: string | undefined, number: number) => `Sequence ${name ? quote(name) : number}`,
  column: (number: number) => `Column ${number}`,
  unclosedQuote: (line: number) => `Line ${line}: a quoted cell has no closing quote, or text after it.`,
  tooManyCells: (cells: number, columns: number) =>
    `${cells} cells are more than the table's ${columns} columns. Put quotes around a cell that holds the separator, ` +
    "such as a number with a decimal comma.",
  unknownColumn: (choice: string | number, headings: readonly string[]) =>
    `There is no column ${typeof choice === "number" ? `with index ${choice}` : quote(choice)}. ` +
    `The columns are ${listed(headings)}.`,
  ambiguousNumber: (cell: string) =>
    `${quote(cell)} could have three decimals or a thousands separator. Choose the decimal mark.`,
  mixedMarks: (cell: string, mark: "." | ",") =>
    `${quote(cell)} does not fit the decimal ${mark === "." ? "point" : "comma"} used for this column.`,
  commentsSkipped: "The lines that start with # were left out.",
  rowsJoined:
    "The lines were read one after another as one sequence. Read them as a table if they are columns.",
  decimalCommas: "Commas were read as decimal marks.",
  caseFolded: (spelling: string, name: string) =>
    `Letter case is ignored: ${quote(spelling)} was read as ${quote(name)}.`,
  ambiguousBase: (code: string) => `Gaps and uncertain bases, such as ${quote(code)}, were read as missing.`,
  qualitiesIgnored: "This is FASTQ: its quality scores were left out.",
  emptySequence: (name: string | undefined) =>
    `An empty sequence${name ? `, ${quote(name)},` : ""} was left out.`,
  columnGuessed: (names: readonly string[]) =>
    `The observations were taken from ${quote(names[0])}, but ${listed(names.slice(1))} could hold them too.`,
  columnDoubtful: (name: string) =>
    `The observations were taken from ${quote(name)}, which looks more like labels.`,
  truthUnused: (name: string) =>
    `${quote(name)} does not hold this model's states, so it was not used as the true states.`,
  headingGuessed: (name: string) => `${quote(name)} was read as a heading.`,
  rowSkipped: (line: number, text: string) => `Line ${line}, ${quote(text)}, is not data and was left out.`,
  emptyRow: (line: number) =>
    `Empty lines, the first at line ${line}, were left out. Write ? for a missing value.`,
};

/** About the arguments of `readData`. */
export const readOptionText = {
  notAFile: "readData takes a Blob or a File. Wrap text or bytes as new Blob([data]).",
  oneOf: (words: readonly unknown[]) => `one of ${words.map((word) => JSON.stringify(word)).join(", ")}`,
  model: "a model, such as hmm.model or presets.casino.model",
  column: "a heading, or an index from 0",
};
