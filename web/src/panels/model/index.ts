import { css, html, noChange, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { setAsTyped } from "../../demo/edit-model.ts";
import {
  gridNames,
  hasFittingTables,
  type Parameter,
  parameterValue,
  sameParameter,
  withFittingTables,
} from "../../demo/parameter.ts";
import { type DiagramTarget, paintDiagram } from "../../draw/diagram.ts";
import type { Quantity } from "../../formula/quantity.ts";
import { familyOf } from "../../library/family.ts";
import { limits } from "../../library/limits.ts";
import { families } from "../../library/tables.ts";
import type { Model } from "../../library/types.ts";
import { modelText as text } from "../../text/model.ts";
import { dropDown } from "../controls.ts";
import { iconButton } from "../icons.ts";
import { define, Panel } from "../panel.ts";
import "../picture.ts";
import type { PointerHandler } from "../picture.ts";
import { sharedStyles } from "../styles.ts";
import { Editor } from "./editor.ts";
import type { GridContext } from "./grid.ts";
import { type Observed, parametersOf, quantityOf } from "./lights.ts";
import "./new-model.ts";
import "./section.ts";
import type { Section } from "./section.ts";

/** The state diagram and the editable tables. */
class ModelPanel extends Panel {
  static override properties = {
    heading: {},
    selected: { state: true },
    pointed: { state: true },
    unfolded: { state: true },
    naming: { state: true },
  };
  static override styles = [
    sharedStyles,
    css`
      .card { padding-top: 0.4em; }
      .top { gap: 0; flex-wrap: nowrap; margin-inline-end: -0.45em; white-space: nowrap; }
      .top h2 { flex: 1; }
      .top button.quiet { min-height: max(24px, 1.9em); padding: 0 0.4em; }
      .options { margin-block: 0.3em 0.6em; padding: 0.6em; border-radius: 0.5em; background: var(--shade); gap: 0.3em; }
      .options label { min-height: 24px; }
      .options select { min-width: 0; }
      .notice, .error { margin-block: 0.3em; }
      .notice button { min-height: 24px; padding-block: 0; }
    `,
  ];

  /** Tells a second model, such as a rival, from the demo's. */
  declare heading: string | undefined;
  /** A cell, or with −1 for its row or column, a name. */
  declare selected: Parameter | undefined;
  declare pointed: Parameter | undefined;
  declare unfolded: boolean | undefined;
  /** Whether the dialog for a new model is open. */
  declare naming: boolean | undefined;

  private readonly editor = new Editor(this);
  private readonly review = this.ask(
    "reviewModel",
    () => (hasFittingTables(this.model) ? { model: this.toReview() } : undefined),
    { standalone: true },
  );
  private readonly curves = this.ask(
    "densities",
    () => (this.model.symbols || !hasFittingTables(this.model) ? undefined : { model: this.model }),
    {
      standalone: true,
    },
  );
  private readonly histogram = this.ask("histogram", () => (this.model.symbols ? undefined : {}));
  private readonly seen = this.ask("observedAt", () => ({ positions: this.emissionPositions() }));

  private get model() {
    return this.store.demo.model;
  }

  private get observed(): Observed {
    const { params, value } = this.seen;
    return new Map(params && value && !this.store.error ? params.positions.map((t, k) => [t, value[k]]) : []);
  }

  override render() {
    const { store, model, editor, selected, pointed } = this;
    if (!hasFittingTables(model)) return this.misshapen();
    const { highlight, operands } = store.transient;
    const { observed } = this;
    const cellsOf = (quantity: Quantity) => parametersOf(model, quantity, observed);
    const lit = pointed ? [pointed] : highlight ? cellsOf(highlight) : [];
    const context: GridContext = {
      editor,
      selected,
      lit,
      operands: store.error ? [] : operands.flatMap(cellsOf),
      select: (place) => (this.selected = place),
      point: (parameter) => this.point(parameter),
      enter: (grid) => this.show({ grid, row: 0, column: 0 }, true),
    };
    const review =
      this.review.params?.model.states.length === model.states.length ? this.review.value : undefined;
    return html`<section class="card" aria-label=${this.heading ?? text.title}>
      <div class="top row">
        <h2>${this.heading ?? text.title}</h2>
        ${this.heading ? nothing : html`<button type="button" class="quiet" aria-haspopup="dialog" @click=${() => (this.naming = true)}>${text.newModel}</button>`}
        <button type="button" class="quiet" @click=${() => this.add("states")}>${text.addState}</button>
        ${model.symbols ? html`<button type="button" class="quiet" @click=${() => this.add("symbols")}>${text.addSymbol}</button>` : nothing}
        ${iconButton("settings", text.options, () => (this.unfolded = !this.unfolded), "quiet")}
      </div>
      ${this.naming ? html`<hmm-new-model .store=${store} @close=${this.named}></hmm-new-model>` : nothing}
      ${this.unfolded ? this.options() : nothing}
      ${editor.refusal && !editor.refusal.grid ? html`<p class="error small" role="alert">${editor.refusal.message}</p>` : nothing}
      ${this.diagram(selected && parameterValue(model, selected) !== undefined ? [...lit, selected] : lit)}
      ${model.asTyped ? this.typedNotice() : nothing}
      ${gridNames.map(
        (grid) =>
          html`<hmm-model-section .store=${store} .grid=${grid} .context=${context} .review=${review}></hmm-model-section>`,
      )}
    </section>`;
  }

  override updated(): void {
    this.renderRoot
      .querySelector(".top button:last-child")
      ?.setAttribute("aria-expanded", String(!!this.unfolded));
  }

  /** A million emissions are slow to send, and have no faults while the engine takes the model as it is. */
  private toReview(): Model {
    const { model, store } = this;
    const isSound = !this.heading && !store.error && !store.outcome?.notices.length;
    return isSound ? { ...model, symbols: ["1"], emissions: model.states.map(() => [1]) } : model;
  }

  private diagram(lit: Parameter[]) {
    const { store, model } = this;
    const active = store.error ? undefined : store.transient.active;
    const [curves, histogram] = [this.curves.value, this.histogram.value];
    const paint = guard([model, curves, histogram, active, JSON.stringify(lit)], () =>
      paintDiagram({ model, curves, histogram, active, lit }),
    );
    const onPoint: PointerHandler<DiagramTarget> = (target, point) => this.point(point && target?.(point));
    const onPick: PointerHandler<DiagramTarget> = (target, point) => {
      onPoint(target, point);
      this.show(this.pointed);
    };
    return html`<hmm-picture .store=${store} .paint=${paint} name=${text.diagram(this.heading)} label=${text.diagramLabel(model)}
      .onPoint=${onPoint} .onPick=${onPick}></hmm-picture>`;
  }

  private options() {
    const { model, editor } = this;
    const checkbox = (label: string, checked: boolean, set: (checked: boolean) => unknown) =>
      html`<label><input type="checkbox" .checked=${live(editor.busy ? noChange : checked)}
        @change=${(event: Event) => set((event.target as HTMLInputElement).checked)}>${label}</label>`;
    const options = families.map((family) => [family, text.families[family]] as const);
    return html`<div class="options stack small">
      <label>${text.family} ${dropDown(text.family, options, familyOf(model), (family) => editor.request(["setFamily", family]))}</label>
      ${checkbox(text.endState, Boolean(model.end), (hasEnd) => editor.request(["setEndState", hasEnd]))}
      ${checkbox(text.asTyped, Boolean(model.asTyped), (asTyped) => editor.apply((demo) => setAsTyped(demo, asTyped)))}
      <p class="muted">${text.help}</p>
    </div>`;
  }

  private misshapen() {
    const { store, model } = this;
    // Padding names past the limit would build tables that the core refuses anyway.
    const fixable =
      model.states.length <= limits.states &&
      model.states.length * (model.symbols?.length ?? 1) <= limits.emissionEntries;
    const fit = () => store.update({ model: withFittingTables(model) });
    return html`<section class="card stack" aria-label=${this.heading ?? text.title}>
      <h2>${this.heading ?? text.title}</h2>
      <p class="notice">${text.misshapen} ${fixable ? html`<button type="button" @click=${fit}>${text.fitTables}</button>` : nothing}</p>
    </section>`;
  }

  private typedNotice() {
    return html`<p class="notice small">${text.typedNotice}
      <button type="button" @click=${() => this.editor.apply((demo) => setAsTyped(demo, false))}>${text.checkSums}</button></p>`;
  }

  /** Where the formula, the highlight and the selection meet an emission, whose column is the symbol seen there. */
  private emissionPositions(): number[] {
    const { operands, highlight } = this.store.transient;
    const emitted = [...operands, highlight].filter((quantity) => quantity?.kind === "emission");
    return [...new Set([this.store.selection, ...emitted].flatMap((quantity) => quantity?.t ?? []))];
  }

  private point(parameter: Parameter | undefined): void {
    if (parameter === this.pointed || sameParameter(parameter, this.pointed)) return;
    this.pointed = parameter;
    this.store.set({ highlight: parameter && quantityOf(this.model, parameter, this.observed) });
  }

  /** Selects a place, and scrolls its table to it. */
  private show(place: Parameter | undefined, focus = false): void {
    this.selected = place;
    if (!place) return;
    const section =
      this.renderRoot.querySelectorAll<Section>("hmm-model-section")[gridNames.indexOf(place.grid)];
    void section.table?.reveal(place, focus);
  }

  private named({ detail: made }: CustomEvent<boolean>): void {
    this.naming = false;
    if (made) this.show({ grid: "start", row: 0, column: 0 }, true);
  }

  /** The new name takes the focus, ready to be typed over. */
  private async add(list: "states" | "symbols"): Promise<void> {
    if (!(await this.editor.request([list === "states" ? "addState" : "addSymbol"]))) return;
    const names = this.model[list] ?? [];
    this.store.set({ announcement: text.added(names[names.length - 1]) });
    const last = names.length - 1;
    this.show(
      list === "states"
        ? { grid: "transitions", row: last, column: -1 }
        : { grid: "emissions", row: -1, column: last },
      true,
    );
  }
}

define("hmm-model", ModelPanel);
