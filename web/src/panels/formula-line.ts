import { css, html, type TemplateResult } from "lit";
import { type Expression, row } from "../formula/expression.ts";
import { mathStyles, toMathml } from "../formula/mathml.ts";
import { flatten, pieces } from "../formula/pieces.ts";
import { type Operand, termRole } from "../formula/quantity.ts";
import type { Store } from "../store/store.ts";

export type TermExpression = Extract<Expression, { type: "term" }>;
type DrawTerm = (term: TermExpression) => TemplateResult;

const isMarked = (item: Expression) => ["term", "winner", "tied", "result"].includes(item.type);

/** Terms become HTML, so that they can be pointed at and focused; what lies between them stays MathML. */
function drawParts(expression: Expression, drawTerm: DrawTerm): TemplateResult[] {
  const groups: Expression[][] = [];
  for (const item of flatten(expression)) {
    const group = groups.at(-1);
    if (group?.[0] && !isMarked(group[0]) && !isMarked(item)) group.push(item);
    else groups.push([item]);
  }
  return groups.map((group) => {
    const [first] = group;
    if (first?.type === "term") return drawTerm(first);
    if (first && "body" in first && isMarked(first)) {
      return html`<span class=${first.type}>${drawParts(first.body, drawTerm)}</span>`;
    }
    return html`<span aria-hidden="true">${toMathml(row(...group))}</span>`;
  });
}

/** A line of mathematics as items of a wrapping flex row. */
export function drawLine(line: Expression, drawTerm: DrawTerm): TemplateResult[] {
  return pieces(line).map((piece) => html`<span class="piece">${drawParts(piece, drawTerm)}</span>`);
}

export function termClasses(store: Store, { quantity, foreign }: Operand): string {
  const { highlight } = store.transient;
  // A symbol with a running index stands for the operand at every state.
  const resolved = { ...quantity, i: quantity.i ?? highlight?.i, j: quantity.j ?? highlight?.j };
  return `term ${termRole(quantity) ?? ""} ${!foreign && store.isLit(resolved) ? "lit" : ""}`;
}

/** A handler that lights `operand` wherever it appears, or without one puts the light out. */
export function light(store: Store, operand?: Operand): () => void {
  return () => store.set({ highlight: operand?.foreign ? undefined : operand?.quantity });
}

/** A term that can be pointed at, but not opened. */
export function plainTerm(store: Store, { operand, body }: TermExpression): TemplateResult {
  return html`<span class=${termClasses(store, operand)} aria-hidden="true"
    @pointerenter=${light(store, operand)} @pointerleave=${light(store)}>${toMathml(body)}</span>`;
}

export const lineStyles = [
  mathStyles,
  css`
    .line { display: flex; flex-wrap: wrap; align-items: baseline; min-width: 0; }
    .piece, .winner, .tied { display: inline-flex; flex-wrap: wrap; align-items: baseline; max-width: 100%; }
    .piece > * { flex: none; }
    .term { border-radius: 0.25em; }
    button.term { min-width: 24px; min-height: 24px; padding: 0 0.08em; border: 0; background: none; }
    button.term:hover, button.term.lit { background: var(--lit); }
    .winner, .tied { margin-inline: 0.1em; padding-inline: 0.15em; border-radius: 0.3em; border-bottom: 2px solid var(--pointer); }
    .winner { background: color-mix(in srgb, var(--pointer) 9%, transparent); }
    .tied { border-bottom-style: dotted; }
    .result math { font-weight: 700; }
  `,
];
