import { css, html, nothing, type TemplateResult } from "lit";
import { formatValue, isLog, wideAt } from "../formula/format.ts";
import { mathStyles } from "../formula/mathml.ts";
import type { Quantity } from "../formula/quantity.ts";
import type { Wide } from "../library/types.ts";
import type { Asked } from "../panels/asked.ts";
import { numberButton } from "../panels/controls.ts";
import { inlineSymbol } from "../panels/symbol.ts";
import "../panels/overview/index.ts";
import type { TrackName } from "../panels/overview/index.ts";
import "../panels/trellis/index.ts";
import type { Outcome } from "../store/results.ts";
import { courseOf, selectedCell } from "../store/selection.ts";
import { trellisText } from "../text/trellis.ts";
import { View, viewStyles } from "./view.ts";

export interface LessonParts {
  question: string;
  sentences: string;
  tracks: readonly TrackName[];
  /** The view's results in one line, each number opening its formula. */
  facts: readonly unknown[];
  /** Switches that sit in the trellis's toolbar. */
  switches?: unknown;
  /** What follows the trellis. */
  more?: unknown;
}

export const lessonStyles = [
  ...viewStyles,
  mathStyles,
  css`
    .facts { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1.3em; margin: -0.25em 0; padding: 0 0.2em; list-style: none; }
    .facts li { overflow-wrap: anywhere; }
  `,
];

/** A view built on the overview and the trellis. */
export abstract class Lesson extends View {
  static override styles = lessonStyles;

  protected abstract parts(outcome: Outcome): LessonParts;

  override render() {
    const { store } = this;
    if (!store.outcome) return nothing;
    const { question, sentences, tracks, facts, switches, more } = this.parts(store.outcome);
    const listed = facts.filter(Boolean).map((fact) => html`<li>${fact}</li>`);
    const before = [
      this.ifShown("overview", () => html`<hmm-overview .store=${store} .tracks=${tracks}></hmm-overview>`),
      this.ifShown("chart", () => (listed.length > 0 ? html`<ul class="facts">${listed}</ul>` : nothing)),
    ];
    return this.layOut(question, sentences, {
      // The facts open their formulas in the trellis, so they stay next to it.
      before: this.leadsFirst ? before.reverse() : before,
      lead: html`<hmm-trellis-panel .store=${store}>${switches}</hmm-trellis-panel>`,
      after: this.ifShown("chart", () => more),
    });
  }

  /** A result is not given away while the trellis is still being stepped towards it. */
  protected unlessStepping(result: string): string {
    const { demo, outcome } = this.store;
    return outcome && demo.step !== undefined && demo.step < courseOf(demo, outcome).terminated
      ? "?"
      : result;
  }

  /** "P(O) = 0.00491", as a probability or a log as the display says. */
  protected fact(words: string, quantity: Quantity, value: Wide): TemplateResult {
    const { values } = this.store.demo;
    const log = isLog(values) ? trellisText.valueNames[values] : "";
    return html`${words} ${log} ${inlineSymbol(this.store, quantity)} =${numberButton(this.store, quantity, this.unlessStepping(formatValue(value, values, 4)))}`;
  }

  /** The selected column of a layer, scaled: under "alpha" that is the filtered probabilities. */
  protected askSelected(layer: "alpha" | "gamma"): Asked<"trellisWindow"> {
    return this.ask("trellisWindow", () => {
      const { demo, outcome } = this.store;
      const first = outcome && Math.min(selectedCell(demo, outcome).t, outcome.totals.length - 1);
      return first === undefined ? undefined : { first, count: 1, layer, scaled: true };
    });
  }

  /** The selected state's entry in such a column. */
  protected selectedFact(
    words: string,
    kind: "filtered" | "gamma",
    { value: column }: Asked<"trellisWindow">,
  ) {
    const { demo, outcome } = this.store;
    if (!column || !outcome || demo.step !== undefined) return undefined;
    const { i } = selectedCell(demo, outcome);
    const value = wideAt(column.cells, i);
    return Number.isNaN(value.mantissa) ? undefined : this.fact(words, { kind, t: column.first, i }, value);
  }
}
