import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { isShown as isPartShown } from "../../demo/demo.ts";
import { Hint } from "../../demo/settings/practice.ts";
import type { Question, Sheet } from "../../engine/practice/sheet.ts";
import { toPlainText } from "../../formula/expression.ts";
import { equation } from "../../formula/lines.ts";
import { toMathml } from "../../formula/mathml.ts";
import { leaves, type Operand, type Quantity, sameQuantity } from "../../formula/quantity.ts";
import { symbolToSpeech, toSpeech } from "../../formula/speech.ts";
import { define, Panel } from "../../panels/panel.ts";
import "../../panels/picture.ts";
import { sharedStyles } from "../../panels/styles.ts";
import { practiceText as text } from "../../text/practice.ts";
import { drawTables, tableStyles } from "./draw-table.ts";
import { fillInStyles } from "./fill-in-styles.ts";
import { paintSheet } from "./picture.ts";
import { isFinished, isSettled, isShown, nounsOf, resultOf } from "./progress.ts";
import { type Entry, exerciseTables, isSameEntry, solutionOf, type Table } from "./tables.ts";
import {
  drawEquation,
  operandSymbol,
  stateNames,
  subjectOf,
  workingLines,
  workingStyles,
} from "./working.ts";

type Field = HTMLInputElement | HTMLSelectElement;

/** A taller picture would push the fields off the screen. */
const MOST_DRAWN_STATES = 4;
const signs = { blank: "", unreadable: "!", right: "✓", coarse: "≈", carried: "↳", wrong: "✗" };

/** A copy of `list` with one item changed, and no blanks at its end. */
function withItem<Item>(list: readonly Item[], index: number, item: Item, blank: Item): Item[] {
  const items = Array.from({ length: Math.max(list.length, index + 1) }, (_, k) =>
    k === index ? item : (list[k] ?? blank),
  );
  return items.slice(0, items.findLastIndex((other) => other !== blank) + 1);
}

/** A trellis to fill in, with marks, diagnoses and hints. */
class FillIn extends Panel {
  static override properties = {
    sheet: { attribute: false },
    modelTables: { attribute: false },
    current: { state: true },
  };
  static override styles = [sharedStyles, tableStyles, workingStyles, fillInStyles];

  declare sheet: Sheet;
  /** Empty when the model panel is beside the exercise. */
  declare modelTables: readonly Table[];
  /** The question that hints are about. */
  declare current: number | undefined;

  private get index(): number {
    const { questions } = this.sheet;
    return Math.min(
      this.current ??
        Math.max(
          0,
          questions.findIndex((one) => !isSettled(one)),
        ),
      questions.length - 1,
    );
  }

  private get operands(): Operand[] {
    const { working } = this.sheet.questions[this.index];
    return working ? leaves(working.tree).filter(({ quantity }) => quantity.kind !== "constant") : [];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.store.set({ operands: [] });
  }

  protected override updated(changed: PropertyValues): void {
    const { sheet, store } = this;
    // The model panel finds an emission's column in the demo's observations, which are not a variant's.
    const quantities = this.operands
      .map(({ quantity }) => quantity)
      .filter(({ kind }) => kind !== "emission" || !sheet.variant);
    store.set({ operands: this.modelTables.length ? [] : quantities });

    const before: Sheet | undefined = changed.get("sheet");
    const news = sheet.questions.flatMap((question, k) => {
      const { answer, hint } = before?.questions[k] ?? question;
      const said =
        hint !== question.hint
          ? this.hintSpeech(question)
          : answer !== question.answer && this.feedback(question);
      return said ? `${this.spoken(question)}: ${said}` : [];
    });
    if (news.length) store.set({ announcement: isFinished(sheet) ? this.progress : news.join(" ") });
  }

  protected override render(): TemplateResult {
    const { sheet, store, index } = this;
    const { notation } = store.demo;
    const question = sheet.questions[index];
    const [given, asked] = exerciseTables(sheet, notation);
    const draw = (entry: Entry) => this.entry(entry);
    const pick = (target?: Quantity) =>
      this.focusOn(sheet.questions.findIndex(({ subject }) => sameQuantity(subject.quantity, target)));
    const picture = html`<hmm-picture .store=${store} label=${text.trellis} .onPick=${pick}
      .paint=${paintSheet(sheet, question, nounsOf(store).state === "die")}></hmm-picture>`;
    const hasPicture = sheet.kind !== "update" && sheet.model.states.length <= MOST_DRAWN_STATES;
    const remarks = sheet.questions.flatMap((other, k) =>
      k !== index && ((other.hint > 0 && !isShown(other)) || !["blank", "right"].includes(other.verdict))
        ? this.remark(other, k)
        : [],
    );
    return html`<div class="stack">
      ${drawTables(this.modelTables, draw)}
      ${hasPicture && isPartShown(store.demo, "trellis") ? picture : nothing}
      ${drawTables(given, draw)}
      <div @keydown=${this.press}>${drawTables(asked, draw)}</div>
      <div class="help stack">
        <div class="row">
          ${toMathml(subjectOf(sheet, notation, question))}
          <span class="says">${this.feedback(question)}</span>
          <button type="button" aria-disabled=${isSettled(question)} @click=${() => this.takeHint(index)}>${text.nextHint[Math.min(question.hint, Hint.numbers)]}</button>
        </div>
        ${this.hint(question)}
      </div>
      ${remarks.length ? html`<ul>${remarks}</ul>` : nothing}
      <div class="row">
        <b class=${isFinished(sheet) ? "done" : ""}>${this.progress}</b>
        <span class="small muted says">${text.howTo}</span>
        <button type="button" class="quiet" aria-disabled=${isFinished(sheet)} @click=${this.showAll}>${text.showAll}</button>
      </div>
    </div>`;
  }

  private get progress(): string {
    const { right, questions } = resultOf(this.sheet);
    return (isFinished(this.sheet) ? text.finished : text.progress)(right, questions);
  }

  private spoken(question: Question): string {
    return symbolToSpeech(subjectOf(this.sheet, this.store.demo.notation, question));
  }

  private feedback(question: Question): string {
    return [text.feedback(question.verdict, question.slips), isShown(question) ? text.shown : ""]
      .join(" ")
      .trim();
  }

  private hintWords(question: Question): string {
    const { sheet, operands } = this;
    if (question.hint === Hint.cells || !operands.length) {
      const symbols = operands.map((operand) =>
        toPlainText(operandSymbol(sheet, this.store.demo.notation, operand)),
      );
      return text.uses([...new Set(symbols)].join(", "));
    }
    const hasGap =
      question.hint === Hint.numbers && operands.some(({ value }) => Number.isNaN(value.mantissa));
    const backtrace =
      question.ask === "bestPath" ? text.backtrace(stateNames(sheet, question).join(", ")) : "";
    return `${hasGap ? text.unsolvedOperand : ""} ${backtrace}`;
  }

  private hintSpeech(question: Question): string {
    const lines = workingLines(this.sheet, this.store.demo.notation, question);
    return `${lines ? `${toSpeech(equation(lines))}.` : ""} ${this.hintWords(question)}`;
  }

  private hint(question: Question): unknown {
    const lines = workingLines(this.sheet, this.store.demo.notation, question);
    if (!question.hint) return nothing;
    return html`<div><p class="unseen">${this.hintSpeech(question)}</p>
      ${lines && drawEquation(equation(lines))}<p aria-hidden="true">${this.hintWords(question)}</p></div>`;
  }

  private remark(question: Question, k: number): TemplateResult {
    const hints = question.hint > 0 && !isShown(question) ? text.hintsTaken(question.hint) : "";
    return html`<li><button type="button" class="number" @click=${() => this.focusOn(k)}><span class="unseen">${this.spoken(question)}</span><span aria-hidden="true">${toMathml(
      subjectOf(this.sheet, this.store.demo.notation, question),
    )}</span></button> ${this.feedback(question)} ${hints}</li>`;
  }

  private entry(entry: Entry): TemplateResult {
    const { sheet } = this;
    const litIf = (quantity?: Quantity) =>
      this.operands.some((operand) => isSameEntry(sheet, operand.quantity, quantity)) ? "lit" : "";
    if ("given" in entry)
      return html`<span class="given ${litIf(entry.quantity)}">${toPlainText(entry.given)}</span>`;

    const { question: k, position } = entry;
    const question = sheet.questions[k];
    const answer = this.store.demo.answers[k] ?? "";
    const verdict = answer === question.answer ? question.verdict : "blank";
    const label = `${this.spoken(question)}${position === undefined ? "" : `, ${text.position(position)}`}`;
    const solution = solutionOf(sheet, entry);
    const isInvalid = verdict !== "blank" && verdict !== "right";
    const description = verdict === "blank" ? nothing : this.feedback(question);
    const change = () => this.commit(k);
    const chosen = answer[position ?? 0];
    const field =
      question.ask === "value" || question.ask === "updated"
        ? html`<input data-question=${k} aria-label=${label} aria-description=${description} aria-invalid=${isInvalid} .value=${answer}
            autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="next" maxlength="200" @change=${change}>`
        : html`<select data-question=${k} aria-label=${label} aria-description=${description} aria-invalid=${isInvalid} @change=${change}>
            <option value="0">${position === undefined ? text.from : ""}</option>
            ${sheet.model.states.map((state, i) => html`<option value=${i + 1} .selected=${chosen === `${i + 1}`}>${state}</option>`)}
          </select>`;
    return html`<span class="field ${verdict} ${k === this.index ? "current" : ""} ${question.ask === "value" ? litIf(question.subject.quantity) : ""}"
      @focusin=${() => (this.current = k)}>${field}<i aria-hidden="true">${signs[verdict]}</i>${
        solution && html`<small>${toPlainText(solution)}</small>`
      }</span>`;
  }

  private fieldsOf(k: number): Field[] {
    return [...this.renderRoot.querySelectorAll<Field>(`[data-question="${k}"]`)];
  }

  private focusOn(k: number): void {
    const [field] = this.fieldsOf(k);
    field?.focus();
    if (field instanceof HTMLInputElement) field.select();
  }

  private commit(k: number): void {
    const fields = this.fieldsOf(k);
    const typed = fields.map(({ value }) => value.trim()).join("");
    const isEmpty = fields.every((field) => field instanceof HTMLSelectElement && field.value === "0");
    this.store.update({ answers: withItem(this.store.demo.answers, k, isEmpty ? "" : typed, "") });
  }

  /** Enter moves on in the order of working, which the order of the tables' rows is not. */
  private press(event: KeyboardEvent): void {
    const { index } = this;
    if (event.key !== "Enter" && event.key !== "?") return;
    event.preventDefault();
    this.commit(index);
    const fields = this.fieldsOf(index);
    const next = fields[fields.indexOf(event.target as Field) + 1];
    if (event.key === "?") this.takeHint(index);
    else if (event.shiftKey) this.focusOn(index - 1);
    else if (next) next.focus();
    else this.focusOn(index + 1);
  }

  private takeHint(k: number): void {
    const { hints } = this.store.demo;
    this.current = k;
    if (isSettled(this.sheet.questions[k])) return;
    this.store.update(
      { hints: withItem(hints, k, Math.min((hints[k] ?? 0) + 1, Hint.answer), 0) },
      { navigate: true },
    );
  }

  private showAll(): void {
    if (isFinished(this.sheet)) return;
    this.store.update({
      hints: this.sheet.questions.map((question) => (isSettled(question) ? question.hint : Hint.answer)),
    });
  }
}

define("hmm-fill-in", FillIn);
