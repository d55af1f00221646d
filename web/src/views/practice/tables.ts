import type { Question, Sheet } from "../../engine/practice/sheet.ts";
import { type Expression, name, row, sign, toPlainText, variable } from "../../formula/expression.ts";
import { formatNumber, splitValue, trimZeros } from "../../formula/format.ts";
import { type Notation, type SymbolKind, symbol } from "../../formula/notation.ts";
import { type Operand, type Quantity, sameQuantity } from "../../formula/quantity.ts";
import { isTable } from "../../library/family.ts";
import type { Probability } from "../../library/types.ts";
import { practiceText as text } from "../../text/practice.ts";
import { isShown } from "./progress.ts";
import { asNew, inValues, pointerText, stateNames } from "./working.ts";

/** Something printed, or a question by its number. A path's question has an entry at each `position`. */
export type Entry = { readonly given: Expression; readonly quantity?: Quantity } | Blank;
type Blank = { readonly question: number; readonly position?: number };

export interface Heading {
  readonly name: string;
  /** What was seen at this position. */
  readonly seen?: string;
}

/** The page, the printed sheet and the LaTeX all lay an exercise out from these. A lone number has no columns. */
export interface Table {
  readonly title: Expression;
  readonly columns: readonly Heading[];
  readonly rows: readonly { readonly name: string; readonly cells: readonly (readonly Entry[])[] }[];
}

const GIVEN_DIGITS = 4;
const MOST_SYMBOLS = 12;

/** Tables in the order of their first entries. Rows and columns are put at an index, and gaps close up. */
class Tables {
  private readonly drafts = new Map<string, { title: Expression; columns: Heading[]; rows: DraftRow[] }>();

  put(title: Expression, [i, name]: [number, string], [j, heading]: [number, Heading?], entry: Entry): void {
    const key = toPlainText(title);
    const draft = this.drafts.get(key) ?? { title, columns: [], rows: [] };
    this.drafts.set(key, draft);
    if (heading) draft.columns[j] = heading;
    draft.rows[i] ??= { name, cells: [] };
    draft.rows[i].cells[j] = [...(draft.rows[i].cells[j] ?? []), entry];
  }

  get all(): Table[] {
    return [...this.drafts.values()].map(({ title, columns, rows }) => ({
      title,
      columns: columns.filter(Boolean),
      rows: rows.filter(Boolean).map((draft) => ({ ...draft, cells: draft.cells.filter(Boolean) })),
    }));
  }
}

type DraftRow = { name: string; cells: Entry[][] };

const named = (names: readonly string[], index: number): [number, Heading] => [index, { name: names[index] }];

function tableTitle(notation: Notation, kind: keyof typeof text.tables): Expression {
  return row(name(`${text.tables[kind]}\u00a0`), symbol(notation, { kind }));
}

/** The model's tables. Of a large alphabet, only the symbols that occur. */
export function modelTables({ model, observed }: Sheet, notation: Notation): Table[] {
  const { states, symbols = [], emissions } = model;
  const tables = new Tables();
  const entry = (cell: Probability, quantity?: Quantity): Entry => ({
    given: name(typeof cell === "string" ? cell : formatNumber(cell, 6)),
    ...(quantity && { quantity }),
  });
  for (const [i, state] of states.entries()) {
    tables.put(
      tableTitle(notation, "startTable"),
      [0, ""],
      named(states, i),
      entry(model.start[i], { kind: "start", i }),
    );
    for (const [j, cell] of [...model.transitions[i], ...(model.end ? [model.end[i]] : [])].entries()) {
      const quantity: Quantity = j < states.length ? { kind: "transition", i, j } : { kind: "end", i };
      tables.put(
        tableTitle(notation, "transitionTable"),
        [i, state],
        named([...states, text.end], j),
        entry(cell, quantity),
      );
    }
    const [names, cells] = isTable(emissions)
      ? [symbols, emissions[i]]
      : emissions.family === "poisson"
        ? [[text.rate], [emissions.rates[i]]]
        : [
            [text.mean, text.sd],
            [emissions.means[i], emissions.sds[i]],
          ];
    for (const [j, cell] of cells.entries()) {
      const t = isTable(emissions) ? observed.indexOf(names[j]) : -1;
      if (t < 0 && names.length > MOST_SYMBOLS) continue;
      tables.put(
        tableTitle(notation, "emissionTable"),
        [i, state],
        named(names, j),
        entry(cell, t < 0 ? undefined : { kind: "emission", t, i }),
      );
    }
  }
  return tables.all;
}

/** What is given beyond the model, and what is asked. */
export function exerciseTables(sheet: Sheet, notation: Notation): [given: Table[], asked: Table[]] {
  const { states } = sheet.model;
  const tables = new Tables();
  const general = (kind: SymbolKind) => symbol(notation, { kind });
  const position = (t: number): [number, Heading] => [
    t,
    { name: text.position(t), seen: sheet.observed[t] ?? "?" },
  ];

  function putUpdated(
    { quantity: { kind, t = 0, i = 0, j = states.length }, observed }: Operand,
    entry: Entry,
  ): void {
    if (kind === "start" || kind === "constant") {
      tables.put(
        asNew(kind === "start" ? general("startTable") : variable("λ")),
        [0, ""],
        named(states, i),
        entry,
      );
    } else if (kind === "emission") {
      tables.put(asNew(general("emissionTable")), [i, states[i]], [t, { name: observed ?? "" }], entry);
    } else {
      tables.put(asNew(general("transitionTable")), [i, states[i]], named([...states, text.end], j), entry);
    }
  }

  function put({ quantity: { kind, t, i = 0, j = 0 } }: Operand, entry: Entry): void {
    const title = inValues(sheet, general(kind));
    if (t === undefined) {
      tables.put(title, [0, ""], [0], entry);
    } else if (kind === "joint") {
      const step = t < sheet.path.length && {
        ...position(t)[1],
        name: `${text.position(t)}, ${states[sheet.path[t]]}`,
      };
      tables.put(title, [0, ""], [t, step || { name: text.end }], entry);
    } else if (kind === "xi") {
      tables.put(
        title,
        [i * states.length + j, text.move(states[i], states[j])],
        [t, { name: text.position(t) }],
        entry,
      );
    } else {
      tables.put(
        kind === "delta" ? row(title, sign(","), general("pointer")) : title,
        [i, states[i]],
        position(t),
        entry,
      );
    }
  }

  function putQuestion({ ask, subject }: Question, question: number): void {
    if (ask === "updated") putUpdated(subject, { question });
    else if (ask !== "bestPath") put(subject, { question });
    else
      for (const t of sheet.observed.keys())
        tables.put(name(text.bestPath), [0, ""], position(t), { question, position: t });
  }

  for (const given of sheet.givens) {
    const written = trimZeros(splitValue(given.value, sheet.values, GIVEN_DIGITS));
    put(given, { given: { type: "number", ...written }, quantity: given.quantity });
  }
  const given = tables.all;
  sheet.questions.forEach(putQuestion);
  return [given, tables.all.slice(given.length)];
}

/** What belongs in a blank, once the question's answer is shown. */
export function solutionOf(sheet: Sheet, { question: k, position }: Blank): Expression | undefined {
  const question = sheet.questions[k];
  if (!question.working || !isShown(question)) return undefined;
  if (position !== undefined) return name(stateNames(sheet, question)[position]);
  if (question.ask === "pointer") return name(text.pointsTo(pointerText(sheet, question)));
  return {
    type: "number",
    ...trimZeros(splitValue(question.working.tree.value, sheet.values, GIVEN_DIGITS)),
  };
}

/** Whether an operand is read from this entry. Positions that show the same symbol share their emissions. */
export function isSameEntry({ observed }: Sheet, operand: Quantity, entry: Quantity | undefined): boolean {
  if (operand.kind !== "emission" || entry?.kind !== "emission") return sameQuantity(operand, entry);
  return operand.i === entry.i && observed[operand.t ?? 0] === observed[entry.t ?? 0];
}
