import { readingText } from "../../text/reading.ts";
import { alphabetOf, fold, type NameKind, UNKNOWN } from "../encode-alphabet.ts";
import { isMissingWord } from "../encode-tokens.ts";
import { HmmError } from "../errors.ts";
import { findCell, looksLikeDna } from "./coders.ts";
import type { Collector } from "./collector.ts";
import { isNumberCell } from "./number-cells.ts";
import type { ColumnChoice, Roles } from "./types.ts";

const heading = (words: string) => new RegExp(`^(?:${words})s?$`);
const HEADINGS = {
  observation: heading("obs|observ(ation|ed)|symbol|emission|roll|face|value|count|base|word|token|letter"),
  truth: heading("truth|true.*|(hidden.?)?state|hidden|die|dice|tag|regime"),
  sequence: heading("seq(uence)?|(.*[ _.]|seq)?id|subject|record|sentence|chr(om)?|series|track|trial"),
  label: heading("label|year|date|time|timestamp|day|week|month|quarter|t|step|index|pos(ition)?"),
};

/** Whether a cell is one of the usual names of a column. */
export const isUsualHeading = (cell: string) =>
  Object.values(HEADINGS).some((words) => words.test(fold(cell)));

export const isPresent = (cell: string | undefined): cell is string => !!cell && !isMissingWord(cell);

export const isDate = (cell: string) =>
  /^\d{1,4}([-/.]\d\d?[-/.]|[- ]\p{L}{3,9}\.?[- ])\d|^\p{L}{3,9}[- ]\d{4}$|^\d{4}[- ]?([QM]\d|-\d\d$)|^\d\d?:\d\d/u.test(
    cell,
  );

export function share(cells: readonly string[], test: (cell: string) => boolean): number {
  return cells.filter(test).length / (cells.length || 1);
}

/** The share of cells that are among these names. */
export function shareKnown(
  cells: readonly string[],
  names: readonly string[] | undefined,
  kind: NameKind,
): number {
  const alphabet = names && alphabetOf(names, kind);
  return alphabet ? share(cells, (cell) => findCell(alphabet, cell) !== UNKNOWN) : 0;
}

/** Whether numbers all rise or all fall. Observations seldom do for long, and years need no length to be sure. */
function isInOrder(cells: readonly string[]): boolean {
  const [way, ...rest] = cells.slice(1).map((cell, row) => Math.sign(Number(cell) - Number(cells[row])));
  const isLong =
    rest.length > 5 || (rest.length > 0 && cells.every((cell) => /^(1[5-9]|20)\d\d(\.|$)/.test(cell)));
  return isLong && Math.abs(way) === 1 && rest.every((step) => step === way);
}

/** Whether a column is dates, numbers that go up in equal steps as row numbers do, or a first column in order. */
export function isAxis(cells: readonly string[], index: number): boolean {
  if (share(cells, isDate) > 0.5 || (index === 0 && isInOrder(cells))) return true;
  const steps = cells.slice(1).map((cell, row) => (Number(cell) - Number(cells[row])).toPrecision(6));
  const areYears = /^[12]\d{3}$/.test(cells[0]) && Number(steps[0]) === 1;
  return (
    (steps.length > 1 || areYears) && Number(steps[0]) > 0 && share(steps, (step) => step === steps[0]) > 0.8
  );
}

/** Whether each cell is a whole DNA sequence. */
export const holdsSequences = (cells: readonly string[]) =>
  cells.every((cell) => cell.length >= 8) && looksLikeDna(cells.join(""));

function indexOf(choice: ColumnChoice, headings: readonly string[], option: keyof Roles): number {
  const name = String(choice).trim();
  let index = typeof choice === "number" ? choice : headings.indexOf(name);
  if (index < 0) index = headings.findIndex((other) => fold(other) === fold(name));
  if (headings[index] !== undefined) return index;
  throw new HmmError("unknown-column", readingText.unknownColumn(choice, headings), { option });
}

/** Settles what each column is for: as the options say, or by its heading and its first cells. */
export function chooseColumns(collector: Collector, headings: readonly string[], sample: string[][]): Roles {
  const { options } = collector;
  const columns = headings.map((name, index) => {
    const cells = sample.map((row) => row[index]).filter(isPresent);
    const named = (role: keyof typeof HEADINGS) => HEADINGS[role].test(fold(name));
    const isNumeric = share(cells, isNumberCell) > 0.5;
    const areStates = shareKnown(cells, options.model?.states, "state") >= 0.5;
    const fits = options.model?.symbols
      ? shareKnown(cells, options.model.symbols, "symbol") > 0.5
      : isNumeric;
    const isTruth = options.model ? areStates && (named("truth") || !(isNumeric || fits)) : named("truth");
    const isLabel = named("label") || isAxis(cells, index);
    const isSequence = named("sequence") && new Set(cells).size < cells.length;
    const isOther = named("label") || named("sequence") || named("truth") || isTruth;
    const clues: [holds: boolean, weight: number][] = [
      [holdsSequences(cells), 12],
      [fits, options.model ? 4 : 1],
      [named("observation"), 2],
      [isAxis(cells, index), -3],
      [isOther, -5],
      [cells.length === 0, -20],
    ];
    const score = clues.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0);
    const onlyCounts = cells.every((cell, row) => cell === String(row + 1));
    return {
      index,
      name,
      cells,
      score,
      isTruth,
      isSequence,
      isLabel: isLabel && !onlyCounts,
      isCounter: isLabel && onlyCounts,
      named,
    };
  });

  const chosen = (option: keyof Roles) => {
    const choice = options[option];
    return choice == null ? choice : indexOf(choice, headings, option);
  };
  const taken = new Set((["column", "truthColumn", "sequenceColumn", "labelColumn"] as const).map(chosen));
  const free = () => columns.filter(({ index }) => !taken.has(index));

  function guessObservations(): number {
    const ranked = (free().length ? free() : columns).toSorted((a, b) => b.score - a.score);
    const rivals = ranked.filter(({ score }) => score === ranked[0].score).map(({ name }) => name);
    if (rivals.length > 1) collector.notice("column-guessed", readingText.columnGuessed(rivals));
    if (ranked[0].named("label") || (ranked.length > 1 && ranked[0].isCounter))
      collector.notice("column-doubtful", readingText.columnDoubtful(ranked[0].name));
    return ranked[0].index;
  }

  function settle(option: keyof Roles, suits: (column: (typeof columns)[number]) => boolean): number | null {
    const index = chosen(option) === undefined ? free().find(suits)?.index : chosen(option);
    taken.add(index);
    return index ?? null;
  }

  const column = chosen("column") ?? guessObservations();
  taken.add(column);
  const rowsAreSequences = holdsSequences(columns[column].cells);
  const truthColumn = settle("truthColumn", ({ isTruth }) => isTruth && !rowsAreSequences);
  const sequenceColumn = settle(
    "sequenceColumn",
    ({ isSequence, isLabel }) => isSequence || (rowsAreSequences && !isLabel),
  );
  const labelColumn = settle("labelColumn", ({ isLabel }) => isLabel && !rowsAreSequences);
  const unused = free().find(({ named }) => named("truth"));
  if (unused && truthColumn === null && options.truthColumn === undefined) {
    collector.notice("truth-unused", readingText.truthUnused(unused.name));
  }
  return { column, truthColumn, sequenceColumn, labelColumn };
}
