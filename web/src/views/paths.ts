import { css, html, nothing, type TemplateResult } from "lit";
import { paintCostChart } from "../draw/cost-chart.ts";
import type { Frame } from "../draw/marks.ts";
import type { Cost } from "../engine/questions/paths.ts";
import { formatWritten, splitCount } from "../formula/format.ts";
import type { Quantity, QuantityKind } from "../formula/quantity.ts";
import "../panels/formula.ts";
import { numberButton } from "../panels/controls.ts";
import { define } from "../panels/panel.ts";
import { slider } from "../panels/slider.ts";
import "../panels/path-list.ts";
import "../panels/picture.ts";
import { PAGE_SIZE } from "../panels/path-list.ts";
import { pathsText as text } from "../text/paths.ts";
import { View, viewStyles } from "./view.ts";

const CHART_LENGTHS = Array.from({ length: 30 }, (_, index) => index + 1);
const costKinds = ["pathCount", "enumerationCost", "forwardCost"] as const;
const parameterKinds: readonly QuantityKind[] = ["start", "transition", "emission", "end"];

const isCost = (kind: QuantityKind | undefined): kind is keyof Cost =>
  costKinds.some((cost) => cost === kind);

/** Why not try every history? */
class PathsView extends View {
  static override styles = [
    ...viewStyles,
    css`
      :host { container-type: inline-size; }
      .costs { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0.4em 1.5em; align-items: center; }
      table.data tbody th { white-space: normal; }
      table.data td { padding-inline: 0.2em; }
      hmm-formula { padding-top: 0.5em; border-top: 1px solid var(--line); }
      hmm-formula:first-child { padding-top: 0; border-top: 0; }
      @container (width < 46em) { .costs { grid-template-columns: minmax(0, 1fr); } table.data { width: 100%; } }
      @container (width < 34em) {
        table.data tr { display: grid; grid-template-columns: 1fr 1fr; border-bottom: 1px solid var(--line); }
        table.data :is(th, td) { padding: 0.1em 0; border: 0; }
        table.data thead th { white-space: normal; }
        table.data tr > :first-child { grid-column: span 2; }
      }
    `,
  ];

  private readonly list = this.ask("pathList", () => {
    const { listed, listPage } = this.store.demo;
    return { length: listed, page: listPage - 1, pageSize: PAGE_SIZE };
  });
  private readonly curves = this.ask("pathCosts", () => ({ lengths: CHART_LENGTHS }));
  private readonly costs = this.ask("pathCosts", () => ({ lengths: this.costLengths }));
  private readonly explanation = this.ask("explain", () => this.selection && { quantity: this.selection });

  /** The length marked on the chart, and that of the whole sequence. */
  private get costLengths(): [number, number] {
    const { demo, outcome } = this.store;
    return [demo.horizon ?? this.list.value?.length ?? demo.listed, outcome?.totals.length ?? 1];
  }

  private get selection(): Quantity | undefined {
    const list = this.list.value;
    const { quantity: kind, history, wholeCost } = this.store.demo;
    if (!list) return undefined;
    const t = list.length - 1;
    if (isCost(kind)) return { kind, t: this.costLengths[wholeCost ? 1 : 0] - 1 };
    if (kind && parameterKinds.includes(kind)) return this.store.selection;
    if (kind === "pathProduct") return { kind, t, i: Math.min(history ?? 1, list.paths) - 1 };
    return { kind: kind === "pathMaximum" ? kind : "pathSum", t };
  }

  private readonly choose = (quantity: Quantity): void => {
    const { kind, t, i } = quantity;
    if (parameterKinds.includes(kind)) {
      this.store.select(quantity);
      return;
    }
    const wholeCost = isCost(kind) && t !== this.costLengths[0] - 1;
    const history = i === undefined ? undefined : i + 1;
    this.store.update(
      { quantity: kind === "pathSum" ? undefined : kind, history, wholeCost },
      { navigate: true },
    );
  };

  protected override render(): TemplateResult {
    const { nouns, outcome } = this.store;
    const sentences = `${text.introduction(nouns)} ${text.growth(outcome?.model.states.length ?? 0, nouns)}`;
    const list = this.ifShown(
      "table",
      () =>
        html`<hmm-path-list .store=${this.store} .list=${this.list.value} .selection=${this.selection} .choose=${this.choose}></hmm-path-list>`,
    );
    const chart = this.ifShown("chart", () => this.costSection());
    const formula = this.ifShown(
      "formula",
      () =>
        html`<hmm-formula .store=${this.store} .explanation=${this.explanation.value} .choose=${this.choose}></hmm-formula>`,
    );
    // The formula opens next to the number that was chosen.
    const isUnderChart = chart !== nothing && isCost(this.selection?.kind);
    const card = (content: unknown, below: unknown) =>
      content === nothing && below === nothing
        ? nothing
        : html`<section class="card stack">${content}${below}</section>`;
    return this.layOut(text.question, sentences, {
      lead: card(list, isUnderChart ? nothing : formula),
      after: card(chart, isUnderChart ? formula : nothing),
    });
  }

  private costSection(): TemplateResult {
    const { nouns } = this.store;
    const [length] = this.costLengths;
    const curves = this.curves.value;
    const setLength = (horizon: number | undefined) =>
      horizon && this.store.update({ horizon }, { navigate: true });
    const chart = curves && {
      tried: curves.map((cost) => cost.enumerationCost),
      forward: curves.map((cost) => cost.forwardCost),
      names: { tried: text.curves.enumerationCost, forward: text.curves.forwardCost, axis: text.axis(nouns) },
      length,
    };
    const [tried, forward] = [chart?.tried, chart?.forward].map((costs) => {
      const cost = costs?.at(-1);
      return cost ? formatWritten(splitCount(cost)) : "";
    });
    return html`<div class="costs">
      <hmm-picture .store=${this.store} name=${text.chartName} .onPick=${setLength}
        label=${text.chartSummary(CHART_LENGTHS.length, tried, forward, nouns)}
        .paint=${chart && ((frame: Frame) => paintCostChart(chart, frame))}></hmm-picture>
      <div class="stack">
        <div class="row"><h3>${text.costTitle}</h3>
          <span class="push">${slider(text.horizon(nouns), length, [1, CHART_LENGTHS.length], setLength)}</span></div>
        ${this.costTable()}
      </div>
    </div>`;
  }

  private costTable(): TemplateResult | typeof nothing {
    const { value: costs, params } = this.costs;
    if (!costs || !params) return nothing;
    const { nouns } = this.store;
    const [chosen, whole] = params.lengths;
    const headings =
      chosen === whole ? [text.whole(whole, nouns)] : [text.chosen(chosen, nouns), text.whole(whole, nouns)];
    const cell = (kind: keyof Cost, column: number) => {
      const quantity = { kind, t: params.lengths[column] - 1 };
      const count = formatWritten(splitCount(costs[column][kind]));
      return html`<td>${numberButton(this.store, quantity, count, undefined, { selection: this.selection, choose: this.choose })}</td>`;
    };
    return html`<table class="data">
      <thead><tr><td></td>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${costKinds.map(
        (kind) =>
          html`<tr><th scope="row">${text.costs[kind]}</th>${headings.map((_, column) => cell(kind, column))}</tr>`,
      )}</tbody>
    </table>`;
  }
}

define("hmm-view-paths", PathsView);
