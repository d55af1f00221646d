import { css, html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { isShown } from "../demo/demo.ts";
import { sameValue } from "../demo/same-value.ts";
import { LONGEST_GUESS, noWork } from "../demo/settings/practice.ts";
import type { Sheet } from "../engine/practice/sheet.ts";
import { define } from "../panels/panel.ts";
import { guessText, practiceText as text } from "../text/practice.ts";
import { exerciseControls, nextExercise } from "./practice/controls.ts";
import "./practice/dialogs.ts";
import { drawTables, tableStyles } from "./practice/draw-table.ts";
import "./practice/fill-in.ts";
import "./practice/guess.ts";
import { toPlainText } from "../formula/expression.ts";
import { mathStyles } from "../formula/mathml.ts";
import { guessedStates, instructions, isFinished, nounsOf, resultOf, setupOf } from "./practice/progress.ts";
import { modelTables } from "./practice/tables.ts";
import { View, viewStyles } from "./view.ts";

class PracticeView extends View {
  static override properties = { dialog: { state: true } };
  static override styles = [
    ...viewStyles,
    tableStyles,
    mathStyles,
    css`input[type="number"] { width: 4em; padding-inline: 0.5em 0.1em; color: var(--ink); }`,
  ];

  declare dialog: "work" | "worksheet" | undefined;

  private readonly marked = this.ask("exercise", () => {
    const { demo } = this.store;
    const { values, answers, hints } = demo;
    const revealed = demo.revealed ? guessedStates(demo, LONGEST_GUESS) : undefined;
    return { setup: setupOf(demo), values, work: { answers, hints, revealed } };
  });
  /** The exercise last seen unfinished. One that opens finished was not finished here, and is not reported. */
  private unfinished: unknown;

  protected override updated(): void {
    const { value: sheet, params } = this.marked;
    const { store } = this;
    if (!sheet || this.marked.pending) return;
    const exercise = [params?.setup, store.opened];
    const isNews = isFinished(sheet) && sameValue(exercise, this.unfinished);
    this.unfinished = isFinished(sheet) ? undefined : exercise;
    if (!isNews) return;
    if (sheet.kind === "guess") store.set({ announcement: guessText.outcome(sheet.scores) });
    store.host.dispatchEvent(
      new CustomEvent("hmm-exercise", { detail: resultOf(sheet), bubbles: true, composed: true }),
    );
  }

  protected override render(): TemplateResult {
    const { store, dialog } = this;
    const { value: sheet, error } = this.marked;
    const opener = (name: typeof dialog, label: string) =>
      html`<button type="button" aria-haspopup="dialog" @click=${() => (this.dialog = name)}>${label}</button>`;
    const close = () => (this.dialog = undefined);
    const card = html`<section class="card stack" aria-label=${text.exercise}>
        ${exerciseControls(store, sheet)}
        ${error ? html`<p class="error" role="alert">${error.message}</p>` : nothing}
        ${sheet ? this.exercise(sheet) : nothing}
      </section>
      <div class="row" ?hidden=${!sheet}>
        <button type="button" class=${sheet && isFinished(sheet) ? "primary" : ""}
          @click=${() => store.update(nextExercise(store.demo, sheet?.variant ?? 0))}>${text.another}</button>
        <button type="button" @click=${() => store.update(noWork)}>${text.restart}</button>
        ${opener("work", text.copyWork)}
        ${store.demo.worksheets ? opener("worksheet", text.print) : nothing}
      </div>
      ${dialog === "work" ? html`<hmm-work-dialog .store=${store} @close=${close}></hmm-work-dialog>` : nothing}
      ${dialog === "worksheet" ? html`<hmm-worksheet-dialog .store=${store} @close=${close}></hmm-worksheet-dialog>` : nothing}`;
    return this.layOut(text.question, text.sentences(nounsOf(store)), { after: card });
  }

  private exercise(sheet: Sheet): TemplateResult {
    const { store } = this;
    const { demo, transient } = store;
    const hasModelBeside =
      demo.exerciseModel === undefined && isShown(demo, "model") && !transient.narrow && !demo.present;
    const model = hasModelBeside ? [] : modelTables(sheet, demo.notation);
    // A new exercise gets new fields, so that nothing half typed stays behind.
    const work = keyed(
      JSON.stringify(this.marked.params?.setup),
      sheet.kind === "guess"
        ? html`<hmm-guess .store=${store} .sheet=${sheet}></hmm-guess>
            ${drawTables(model, (entry) => "given" in entry && toPlainText(entry.given))}`
        : html`<hmm-fill-in .store=${store} .sheet=${sheet} .modelTables=${model}></hmm-fill-in>`,
    );
    return html`<p>${instructions(sheet, nounsOf(store))}</p>${work}`;
  }
}

define("hmm-view-practice", PracticeView);
