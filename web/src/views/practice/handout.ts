import type { Demo } from "../../demo/demo.ts";
import type { Sheet } from "../../engine/practice/sheet.ts";
import { type Expression, name, row, sign } from "../../formula/expression.ts";
import { splitValue } from "../../formula/format.ts";
import { equation } from "../../formula/lines.ts";
import type { Notation } from "../../formula/notation.ts";
import { shortNames } from "../../formula/quantity.ts";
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
  readonly working: readonly Expression[];
  readonly closing: readonly string[];
}

/** About as many characters of a guess's tables as fit across a page, counting two for each cell's margins. */
const LINE_CHARACTERS = 60;

const printed = (word: string): Entry[] => [{ given: name(word) }];

function guessTables({ observed, scores, model }: Sheet): Table[] {
  const states = shortNames(model.states);
  const longest = Math.max(...[...observed, ...states].map((word) => word?.length ?? 1));
  const width = Math.ceil(LINE_CHARACTERS / (longest + 2));
  const known = scores.filter((score) => score.name !== "guess");
  const lines = Array.from({ length: Math.ceil(observed.length / width) }, (_, line): Table => {
    const positions = [...observed.keys()].slice(line * width, (line + 1) * width);
    const track = (title: string, word: (t: number) => string) => ({
      name: title,
      cells: positions.map(word).map(printed),
    });
    const paths = known.map((score) => track(guessText.names[score.name], (t) => states[score.path[t]]));
    return {
      title: row(),
      columns: positions.map((t) => ({ name: `${t + 1}` })),
      rows: [
        track(practiceText.seen, (t) => observed[t] ?? "?"),
        ...(paths.length ? paths : [track(guessText.names.guess, () => "")]),
      ],
    };
  });
  const scoreboard: Table = {
    title: row(),
    columns: [{ name: guessText.right }, { name: guessText.joint }],
    rows: known.map((score) => ({
      name: guessText.names[score.name],
      cells: [printed(`${score.correct}`), [{ given: { type: "number", ...splitValue(score.joint) } }]],
    })),
  };
  return known.length ? [...lines, scoreboard] : lines;
}

/** One line a number. A pointer goes on the line whose max it comes from. */
function workedLines(sheet: Sheet, notation: Notation): Expression[] {
  const worked: Expression[] = [];
  for (const question of sheet.questions) {
    const lines = workingLines(sheet, notation, question);
    if (!lines) continue;
    const before = question.states && worked.pop();
    const pointer: Expression = { type: "result", body: row(lines.subject, sign("="), lines.result) };
    worked.push(before ? row(before, sign(","), pointer) : equation(lines));
  }
  return worked;
}

export function handoutOf(
  sheet: Sheet,
  { heading, note, notation }: Demo,
  nouns: Nouns,
  isKey: boolean,
): Handout {
  const { kind, observed, questions } = sheet;
  const title = text.title(exerciseTitles[kind], sheet.variant, isKey);
  const isGuess = kind === "guess";
  const path = questions.find(({ ask, states }) => ask === "bestPath" && states);
  return {
    title: heading ? `${heading}. ${title}` : title,
    isKey,
    paragraphs: [
      note,
      isKey ? "" : `${instructions(sheet, nouns)} ${isGuess ? "" : text.digits}`,
      isGuess ? "" : text.observations(observed.map((seen) => seen ?? "?")),
    ].filter(Boolean),
    tables: [
      modelTables(sheet, notation),
      ...(isGuess ? guessTables(sheet).map((table) => [table]) : exerciseTables(sheet, notation)),
    ],
    content: (entry) => ("given" in entry ? entry.given : solutionOf(sheet, entry)),
    working: workedLines(sheet, notation),
    closing: path ? [practiceText.backtrace(stateNames(sheet, path).join(", "))] : [],
  };
}
