import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { type Expression, row, sign, toPlainText } from "../formula/expression.ts";
import { isLog } from "../formula/format.ts";
import { linesToLatex } from "../formula/latex.ts";
import { equation, formulaLines, type Lines, valuesOf } from "../formula/lines.ts";
import { toMathml } from "../formula/mathml.ts";
import {
  type Explanation,
  operands,
  operationsIn,
  type Quantity,
  sameQuantity,
  termRole,
} from "../formula/quantity.ts";
import { symbolOf } from "../formula/recurrence.ts";
import { symbolToSpeech, toSpeech } from "../formula/speech.ts";
import type { Exportable } from "../store/store.ts";
import { sentence, formulaText as text } from "../text/formula.ts";
import { drawLine, light, lineStyles, plainTerm, type TermExpression, termClasses } from "./formula-line.ts";
import { define, Panel } from "./panel.ts";
import { sharedStyles } from "./styles.ts";

/** Operands with nothing further behind them. */
const plainKinds = ["constant", "correct", "length", "stateCount"];
/** Past this, writing out every term would freeze the page; each can still be reached through its cell. */
const MOST_EXPANDED_TERMS = 1024;
/** A longer left-hand side would leave too little room beside it, so the lines start under it. */
const LONGEST_ALIGNED_SUBJECT = 30;
const logBases = { ln: ["ln", "e"], log2: ["log₂", "2"], log10: ["log₁₀", "10"] } as const;

/** Where a number came from: the recurrence, the same line in numbers, and a sentence. */
export class FormulaPanel extends Panel {
  static override properties = {
    explanation: { attribute: false },
    choose: { attribute: false },
    expanded: { state: true },
  };

  static override styles = [
    sharedStyles,
    lineStyles,
    css`
      :host { container-type: inline-size; position: relative; }
      .lines { display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: baseline; font-size: 1.25em; line-height: 1.5;
        position: relative; overflow: auto; padding: 2px; margin: -2px; }
      .lines > :first-child { grid-row: span 2; }
      .pointer { color: var(--pointer); }
      .piece:has(+ .pointer) { margin-inline-end: 1.5em; }
      .sentence button.quiet { min-height: 24px; padding-block: 0; color: var(--focus); }
      .expanded { max-height: 16em; }
      .flowing { display: flex; flex-wrap: wrap; }
      .numbers { width: 100%; }
      .flowing > .symbols { display: contents; }
      @container (width < 34em) {
        .lines { display: flex; flex-wrap: wrap; font-size: 1.15em; }
        .symbols { display: contents; }
      }
    `,
  ];

  declare explanation: Explanation | undefined;
  /** Opens an operand's own formula, in place of `store.select`. Null makes the operands plain text. */
  declare choose: ((quantity: Quantity) => void) | null | undefined;
  declare expanded: boolean;

  /** The formulas walked through by choosing operands, oldest first; the last is the one wanted now. */
  private trail: { quantity: Quantity; symbol: string }[] = [];
  private hadFocus = false;
  private shown: { explanation: Explanation; key: string; lines: Lines } | undefined;

  /** The formula as a screen reader says it, for announcing a step. */
  get speech(): string {
    const { explanation, lines } = this;
    return explanation && lines
      ? `${toSpeech(equation(lines))}. ${sentence(explanation, this.store.nouns)}`
      : "";
  }

  override exportable(): Exportable | undefined {
    const { lines } = this;
    return lines && { kind: "latex", title: text.title, latex: () => linesToLatex(lines) };
  }

  /** Pointing redraws every panel, so the lines are kept until what they say changes. */
  private get lines(): Lines | undefined {
    const { explanation, expanded } = this;
    if (!explanation) return undefined;
    const { notation, values } = this.store.demo;
    const key = [notation, values, expanded].join();
    if (this.shown?.explanation !== explanation || this.shown.key !== key) {
      this.shown = { explanation, key, lines: formulaLines(explanation, { notation, values, expanded }) };
    }
    return this.shown.lines;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const before: Explanation | undefined = changed.get("explanation");
    if (!before || sameQuantity(before.quantity, this.explanation?.quantity)) return;
    this.expanded = false;
    if (!sameQuantity(this.trail.at(-1)?.quantity, this.explanation?.quantity)) this.trail = [];
    this.hadFocus = this.matches(":focus-within");
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.store.set({ operands: [], highlight: undefined });
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("explanation"))
      this.store.set({ operands: this.explanation ? operands(this.explanation) : [] });
    const buttons = this.operandButtons();
    const focused = buttons.find((button) => button.matches(":focus"));
    for (const button of buttons) button.tabIndex = button === (focused ?? buttons[0]) ? 0 : -1;
    if (this.hadFocus && !this.matches(":focus-within")) {
      this.renderRoot.querySelector("button")?.focus({ preventScroll: true });
    }
    this.hadFocus = false;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { explanation, lines } = this;
    if (!explanation || !lines) return nothing;
    const { subject, recurrence, numbers, result, pointer } = lines;
    const equals = (...sides: (Expression | undefined)[]) =>
      row(...sides.flatMap((side) => (side ? [sign("="), side] : [])));
    return html`
      <p class="unseen">${toSpeech(equation(lines))}.</p>
      <div class="lines ${toPlainText(subject).length > LONGEST_ALIGNED_SUBJECT ? "flowing" : ""} ${this.expanded ? "expanded" : ""}">
        <span class=${termRole(explanation.quantity) ?? ""} aria-hidden="true">${toMathml(subject)}</span>
        ${recurrence && html`<div class="line symbols" aria-hidden="true">${drawLine(equals(recurrence), (term) => plainTerm(this.store, term))}</div>`}
        <div class=${numbers ? "line numbers" : "line symbols"} role="toolbar" aria-label=${text.operands} @keydown=${this.move}>
          ${drawLine(equals(numbers, result), (term) => this.operandTerm(term))}
          ${pointer && html`<span class="pointer" aria-hidden="true">${toMathml(pointer)}</span>`}
        </div>
      </div>
      <p class="sentence muted small">
        ${sentence(explanation, this.store.nouns)} ${this.notes(explanation)}
        ${this.expander(explanation)} ${this.backButton()}
      </p>
    `;
  }

  private notes(explanation: Explanation): string {
    const values = valuesOf(explanation, this.store.demo.values);
    const operations = operationsIn(explanation.tree);
    const long = this.expanded ? undefined : operations.find((operation) => operation.abridged);
    const addsLogs = isLog(values) && operations.some(({ op, terms }) => op === "sum" && terms.length > 1);
    const [log, base] = isLog(values) ? logBases[values] : ["", ""];
    return [long && text.hidden(long), addsLogs && text.logSumExp(log, base)].filter(Boolean).join(" ");
  }

  private expander({ tree }: Explanation): TemplateResult | typeof nothing {
    const long = operationsIn(tree).filter((operation) => operation.abridged);
    const terms = long.reduce((count, operation) => count + operation.terms.length, 0);
    if (!terms || terms > MOST_EXPANDED_TERMS) return nothing;
    const toggle = () => {
      this.expanded = !this.expanded;
    };
    return html`<button class="quiet" @click=${toggle}>${this.expanded ? text.showFewer : text.showAll(terms)}</button>`;
  }

  private backButton(): TemplateResult | typeof nothing {
    const previous = this.trail.at(-2);
    if (!previous) return nothing;
    const back = () => {
      this.trail.pop();
      this.show(previous.quantity);
    };
    return html`<button class="quiet" @click=${back}>${text.back(previous.symbol)}</button>`;
  }

  private operandTerm(term: TermExpression): TemplateResult {
    const { operand, body, symbol } = term;
    if (this.choose === null || operand.foreign || plainKinds.includes(operand.quantity.kind))
      return plainTerm(this.store, term);
    return html`<button class=${termClasses(this.store, operand)} title=${toPlainText(symbol)}
      @click=${() => this.open(term)}
      @pointerenter=${light(this.store, operand)} @pointerleave=${light(this.store)}
      @focus=${light(this.store, operand)} @blur=${light(this.store)}>
      <span aria-hidden="true">${toMathml(body)}</span><span class="unseen">${toSpeech(body)}, ${symbolToSpeech(symbol)}</span></button>`;
  }

  private open({ operand: { quantity }, symbol }: TermExpression): void {
    const { explanation, lines } = this;
    if (!explanation || !lines) return;
    if (!this.trail.length) {
      const own = symbolOf(explanation, explanation, this.store.demo.notation);
      this.trail.push({ quantity: explanation.quantity, symbol: toPlainText(own) });
    }
    this.trail.push({ quantity, symbol: toPlainText(symbol) });
    this.show(quantity);
  }

  private show(quantity: Quantity): void {
    this.store.set({ highlight: undefined });
    if (this.choose) this.choose(quantity);
    else this.store.select(quantity);
  }

  private operandButtons(): HTMLButtonElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLButtonElement>("button.term")];
  }

  /** The operands are one tab stop, and the arrow keys move among them. */
  private move(event: KeyboardEvent): void {
    const buttons = this.operandButtons();
    const at = buttons.findIndex((button) => button.matches(":focus"));
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: buttons.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    buttons[to]?.focus();
  }
}

define("hmm-formula", FormulaPanel);
