import { Hint } from "../../demo/settings/practice.ts";
import type { Values } from "../../formula/format.ts";
import { Problem, type Setup } from "../practice/problem.ts";
import { markedSheet, type Sheet, type Work } from "../practice/sheet.ts";
import type { Session } from "../session.ts";

export function exercise(
  session: Session,
  { setup, values, work }: { setup: Setup; values: Values; work: Work },
) {
  const problem = session.kept.keep("exercise", setup, () => new Problem(session, setup));
  return markedSheet(problem, setup.exercise, values, work);
}

export interface WorksheetParams {
  setup: Setup;
  values: Values;
  variants: readonly number[];
  withKey: boolean;
}

export function* worksheets(session: Session, { setup, values, variants, withKey }: WorksheetParams) {
  const sheets: Sheet[] = [];
  for (const variant of variants) {
    const problem = new Problem(session, { ...setup, variant });
    const blank = markedSheet(problem, setup.exercise, values, { answers: [], hints: [] });
    const givenUp = { answers: [], hints: blank.questions.map(() => Hint.answer), revealed: [] };
    sheets.push(withKey ? markedSheet(problem, setup.exercise, values, givenUp) : blank);
    problem.dispose();
    yield;
  }
  return sheets;
}
