import type { Demo } from "../../demo/demo.ts";
import type { Sheet } from "../../engine/practice/sheet.ts";
import { type Expression, name } from "../../formula/expression.ts";
import { formatValue } from "../../formula/format.ts";
import type { Lines } from "../../formula/lines.ts";
import { exerciseTitles, guessText, practiceText, worksheetText as text } from "../../text/practice.ts";
import type { Nouns } from "../../text/presets.ts";
import { instructions } from "./progress.ts";
import { type Entry, exerciseTables, modelTables, solutionOf, type Table } from "./tables.ts";
import { stateNames, workingLines } from "./working.ts";

/** One variant's worksheet or key, ready to be set as a page or as LaTeX. */
export interface Handout {
  readonly title: string;
  readonly isKey: boolean;
  readonly paragraphs: readonly string[];
  /** Each group begins a new line. */
  readonly tables: readonly (readonly Table[])[];
  /** What an entry prints; nothing where it is left to be filled in. */
  content(entry: Entry): Expression | undefined;
  readonly working: readonly Lines[];
  readonly closing: readonly string[];
}

/** About as many characters of a guess's tables as fit across a page. */
const LINE_CHARACTERS = 60;

function guessTables({ observed, scores, model }: Sheet): Table[] {
  const { states } = model;
  const longest = Math.max(...[...observed, ...states].map((word) => word?.length ?? 1));
  const width = Math.max(1, Math.floor(LINE_CHARACTERS / Math.max(4, longest)));
  const given = (word: string): Entry[] => [{ given: name(word) }];
  return Array.from({ length: Math.ceil(observed.length / width) }, (_, line) => {
    const positions = [...observed.keys()].slice(line * width, (line + 1) * width);
    const track = (title: string, cell: (t: number) => Entry[]) => ({
      name: title,
      cells: positions.map(cell),
    });
    const paths = scores
      .slice(1)
      .map((score) => track(guessText.names[score.name], (t) => given(states[score.path[t]])));
    return {
      title: name(""),
      columns: positions.map((t) => ({ name: `${t + 1}` })),
      rows: [
        track(practiceText.seen, (t) => given(observed[t] ?? "?")),
        ...(paths.length ? paths : [track(guessText.names.guess, () => given(""))]),
      ],
    };
  });
}

export function handoutOf(
  sheet: Sheet,
  { heading, note, notation }: Demo,
  nouns: Nouns,
  isKey: boolean,
): Handout {
  const { kind, observed, questions, scores } = sheet;
  const title = text.title(exerciseTitles[kind], sheet.variant, isKey);
  const isGuess = kind === "guess";
  const path = questions.find(({ ask, states }) => ask === "bestPath" && states);
  return {
    title: heading ? `${heading}. ${title}` : title,
    isKey,
    paragraphs: [
      note,
      `${instructions(sheet, nouns)} ${isGuess || isKey ? "" : text.digits}`,
      isGuess ? "" : text.observations(observed.map((seen) => seen ?? "?")),
    ].filter(Boolean),
    tables: [
      modelTables(sheet, notation),
      ...(isGuess ? guessTables(sheet) : exerciseTables(sheet, notation)).map((table) => [table]),
    ],
    content: (entry) => ("given" in entry ? entry.given : solutionOf(sheet, entry)),
    working: questions.flatMap((question) => {
      const lines = workingLines(sheet, notation, question);
      // The line before has already underlined the winner.
      return lines && question.states
        ? { ...lines, recurrence: undefined, numbers: undefined }
        : (lines ?? []);
    }),
    closing: [
      ...(path ? [practiceText.backtrace(stateNames(sheet, path).join(", "))] : []),
      ...scores
        .slice(1)
        .map((score) =>
          text.score(guessText.names[score.name], score.correct, observed.length, formatValue(score.joint)),
        ),
    ],
  };
}
