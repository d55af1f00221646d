import { css, html, nothing, type TemplateResult } from "lit";
import { clamp } from "../draw/shapes.ts";
import type { Rival } from "../engine/questions/evidence.ts";
import type { Quantity, QuantityKind } from "../formula/quantity.ts";
import { isTable } from "../library/family.ts";
import { dropDown, type Option } from "../panels/controls.ts";
import "../panels/formula.ts";
import "../panels/model/index.ts";
import "../panels/odds.ts";
import { define } from "../panels/panel.ts";
import { CLOSE_UP_LENGTH } from "../panels/running-evidence.ts";
import { rivalStore } from "../store/rival-store.ts";
import type { Store } from "../store/store.ts";
import { evidenceText as text } from "../text/evidence.ts";
import { View, viewStyles } from "./view.ts";

const CHART_POINTS = 600;
const AT_RANDOM = -1;
const COPY = -2;

const positionKinds: readonly QuantityKind[] = ["bayesFactor", "rivalScale", "rivalPrefix"];
const wholeKinds: readonly QuantityKind[] = ["rivalLikelihood", "priorOdds", "posteriorOdds"];
const isOwn = ({ kind }: Quantity) => positionKinds.includes(kind) || wholeKinds.includes(kind);

/** Is the casino cheating? */
class EvidenceView extends View {
  static override styles = [
    ...viewStyles,
    css`
      hmm-formula { padding-top: 0.5em; border-top: 1px solid var(--line); }
      hmm-formula:first-child { padding-top: 0; border-top: 0; }
      label, select { min-width: 0; }
      .contest { display: flex; flex-wrap: wrap; gap: 0.6em; align-items: start; }
      .contest > .card { flex: 100 1 36em; }
      .rival { flex: 1 1 22em; max-width: 30em; min-width: 0; }
    `,
  ];

  private readonly comparison = this.ask("evidence", () => ({
    ...this.contest,
    ...this.range,
    points: CHART_POINTS,
  }));
  private readonly ownExplanation = this.ask("explainEvidence", () => {
    const quantity = this.selection;
    return isOwn(quantity) ? { ...this.contest, quantity } : undefined;
  });
  private readonly modelExplanation = this.ask("explain", () => {
    const quantity = this.selection;
    return isOwn(quantity) ? undefined : { quantity, scaled: this.store.demo.values === "scaled" };
  });

  private rivalStore: Store | undefined;

  private get length(): number {
    return this.store.outcome?.totals.length ?? 1;
  }

  private get states(): readonly string[] {
    return this.store.outcome?.model.states ?? [];
  }

  /** The first state that can give every symbol. Where none can, a lone state would be no contest. */
  private get usualChoice(): number {
    const emissions = this.store.outcome?.numeric.emissions;
    const state = emissions && isTable(emissions) ? emissions.findIndex((row) => !row.includes(0)) : 0;
    return state < 0 && this.states.length > 1 ? AT_RANDOM : Math.max(0, state);
  }

  private get choice(): number {
    const { rival, rivalState } = this.store.demo;
    const state = this.states.indexOf(rivalState ?? "");
    return rival ? COPY : state < 0 ? this.usualChoice : state;
  }

  private get contest(): { rival: Rival; priorOdds: number } {
    const { choice, store } = this;
    const { rival = choice === AT_RANDOM ? [...this.states.keys()] : [choice], priorOdds } = store.demo;
    return { rival, priorOdds };
  }

  /** The selected position, from 0: the last one until the reader picks another. */
  private get position(): number {
    return Math.min(this.store.demo.t ?? this.length, this.length) - 1;
  }

  private get range(): { first: number; last: number } {
    const { length } = this;
    if (!this.store.demo.closeUp || length <= CLOSE_UP_LENGTH) return { first: 0, last: length };
    // In steps of half its width, so that the chart stays still while the selection moves within it.
    const half = CLOSE_UP_LENGTH / 2;
    const first = clamp((Math.round(this.position / half) - 1) * half, 0, length - CLOSE_UP_LENGTH);
    return { first, last: first + CLOSE_UP_LENGTH };
  }

  private get selection(): Quantity {
    const { quantity: kind = "bayesFactor", t } = this.store.demo;
    if (kind === "bayesFactor" && t === undefined) return { kind };
    if (kind === "rivalScale" && t === this.length + 1) return { kind, t: this.length };
    if (positionKinds.includes(kind)) return { kind, t: this.position };
    return wholeKinds.includes(kind) ? { kind } : (this.store.selection ?? { kind });
  }

  private readonly choose = (quantity: Quantity): void => {
    const { kind, t } = quantity;
    if (kind === "bayesFactor") {
      this.store.update({ quantity: undefined, t: t === undefined ? t : t + 1 }, { navigate: true });
    } else {
      // A trellis cell is named outright, since this view has no trellis whose cell it could be.
      this.store.select(quantity);
      this.store.update({ quantity: kind, layer: undefined }, { navigate: true });
    }
  };

  private readonly pick = (t: number | undefined): void => {
    if (t !== undefined) this.choose({ kind: "bayesFactor", t: clamp(t, 0, this.length - 1) });
  };

  protected override render(): TemplateResult {
    const { store, selection, choice } = this;
    const lone: string | undefined = this.states[choice];
    const { value: comparison, error } = this.comparison;
    const explanation = isOwn(selection) ? this.ownExplanation.value : this.modelExplanation.value;
    const formula = this.ifShown(
      "formula",
      () =>
        html`<hmm-formula .store=${store} .explanation=${explanation} .choose=${this.choose}></hmm-formula>`,
    );
    const sides = text.sides(store.nouns, lone);
    const chart = this.ifShown(
      "chart",
      () => html`<hmm-running-evidence .store=${store} .comparison=${comparison} .range=${this.comparison.params}
        .position=${this.position} .sides=${sides} .pick=${this.pick}>${this.rivalChoice()}</hmm-running-evidence>`,
    );
    const odds = this.ifShown(
      "table",
      () =>
        comparison &&
        html`<hmm-odds .store=${store} .comparison=${comparison} .sides=${sides} .selection=${selection} .choose=${this.choose}></hmm-odds>`,
    );
    const editor = choice === COPY ? this.ifShown("model", () => this.rivalEditor()) : nothing;
    const card = html`<section class="card stack">
      ${chart}${error ? html`<p class="error" role="alert">${text.rivalError(error.message)}</p>` : html`${odds}${formula}`}
    </section>`;
    return this.layOut(
      text.question(store.nouns, lone),
      text.introduction(store.nouns, lone, choice === AT_RANDOM),
      {
        lead: html`<div class="contest">${card}${editor}</div>`,
      },
    );
  }

  private rivalEditor(): TemplateResult {
    this.rivalStore ??= rivalStore(this.store, () => this.comparison.error);
    const copy = () => this.store.update({ rival: this.store.outcome?.model });
    return html`<div class="stack rival">
      <hmm-model .store=${this.rivalStore} heading=${text.copyTitle}></hmm-model>
      <p><button @click=${copy}>${text.copyAgain}</button></p>
    </div>`;
  }

  private rivalChoice(): TemplateResult {
    const { usualChoice } = this;
    const options = [
      ...(usualChoice === AT_RANDOM ? [[AT_RANDOM, text.atRandom(this.store.nouns)] as const] : []),
      ...this.states.map((state, index): Option<number> => [index, text.alone(state)]),
      [COPY, text.copy] as const,
    ];
    const choose = (choice: number) =>
      this.store.update({
        rival: choice === COPY ? this.store.outcome?.model : undefined,
        rivalState: choice === usualChoice ? undefined : this.states[choice],
      });
    return html`<label><span class="muted small">${text.against}</span>
      ${dropDown(text.againstRival, options, this.choice, choose)}</label>`;
  }
}

define("hmm-view-evidence", EvidenceView);
