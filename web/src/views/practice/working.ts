import { css, html, type TemplateResult } from "lit";
import { Hint } from "../../demo/settings/practice.ts";
import type { Question, Sheet } from "../../engine/practice/sheet.ts";
import { logSign } from "../../formula/arithmetic.ts";
import { type Expression, name, parse, row, sign } from "../../formula/expression.ts";
import { isLog } from "../../formula/format.ts";
import { formulaLines, type Lines } from "../../formula/lines.ts";
import { toMathml } from "../../formula/mathml.ts";
import { type Notation, symbol } from "../../formula/notation.ts";
import { type Operand, termRole } from "../../formula/quantity.ts";
import { drawLine, lineStyles } from "../../panels/formula-line.ts";
import { practiceText as text } from "../../text/practice.ts";

const word = (letters: string): Expression => ({ type: "word", text: letters });

export const asNew = (parameter: Expression): Expression => row(word(text.new), parameter);

export function inValues({ values }: Sheet, subject: Expression): Expression {
  return isLog(values) ? row(logSign(values), subject) : subject;
}

export function operandSymbol(
  { model }: Sheet,
  notation: Notation,
  { quantity, observed }: Operand,
): Expression {
  return symbol(notation, quantity, {
    states: model.states,
    slots: observed === undefined ? {} : { o: name(observed ?? "?") },
    // The only constant with a name is a Poisson rate.
    template: quantity.kind === "constant" ? "λ_$i" : undefined,
  });
}

/** What a question asks for, such as "δ₂(Fair)". */
export function subjectOf(sheet: Sheet, notation: Notation, { ask, subject }: Question): Expression {
  if (ask === "bestPath") return word(text.bestPath);
  if (ask === "pointer") return symbol(notation, { ...subject.quantity, kind: "pointer" }, sheet.model);
  const own = operandSymbol(sheet, notation, subject);
  return ask === "updated" ? asNew(own) : inValues(sheet, own);
}

/** The names of the states that answer a pointer or a path, once that answer is shown. */
export function stateNames({ model }: Sheet, { states = [] }: Question): string[] {
  return states.map((state) => model.states[state]);
}

export function pointerText(sheet: Sheet, question: Question): string {
  return stateNames(sheet, question).join(text.or) || text.anyState;
}

/** As much of the working as the hints taken allow. */
export function workingLines(sheet: Sheet, notation: Notation, question: Question): Lines | undefined {
  const { ask, hint, working } = question;
  if (!working || hint < Hint.formula) return undefined;
  const lines = formulaLines(working, { notation, values: sheet.values });
  const isState = ask === "pointer" || ask === "bestPath";
  const side = (expression?: Expression) =>
    isState && expression ? row(parse("'arg'"), expression) : expression;
  const state = ask === "pointer" ? pointerText(sheet, question) : (stateNames(sheet, question).at(-1) ?? "");
  return {
    subject:
      ask === "bestPath" ? symbol(notation, { kind: "lastPointer" }) : subjectOf(sheet, notation, question),
    recurrence: side(lines.recurrence),
    numbers: hint < Hint.numbers ? undefined : side(lines.numbers),
    result: hint < Hint.answer ? sign("?") : isState ? { type: "result", body: name(state) } : lines.result,
    // A pointer is a question of its own.
    pointer: undefined,
  };
}

export function drawEquation(equation: Expression): TemplateResult {
  return html`<div class="line" aria-hidden="true">${drawLine(
    equation,
    ({ operand, body }) =>
      html`<span class="term ${termRole(operand.quantity) ?? ""}">${toMathml(body)}</span>`,
  )}</div>`;
}

export const workingStyles = [lineStyles, css`.line { font-size: 1.15em; line-height: 1.6; }`];
