import { css, html, nothing, type TemplateResult } from "lit";
import { PRIOR_ODDS_RANGE } from "../demo/settings/evidence.ts";
import { clamp } from "../draw/shapes.ts";
import type { Comparison } from "../engine/questions/evidence.ts";
import {
  formatFixed,
  formatNumber,
  formatPercent,
  formatValue,
  formatWritten,
  logOf,
  splitValue,
  trimZeros,
} from "../formula/format.ts";
import type { Quantity } from "../formula/quantity.ts";
import { probabilityValue } from "../library/probability.ts";
import type { Wide } from "../library/types.ts";
import { type Sides, evidenceText as text } from "../text/evidence.ts";
import { numberButton } from "./controls.ts";
import { define, Panel } from "./panel.ts";
import { sharedStyles } from "./styles.ts";

/** From the two likelihoods to the Bayes factor, and from prior to posterior odds. */
class OddsPanel extends Panel {
  static override properties = {
    comparison: { attribute: false },
    sides: { attribute: false },
    selection: { attribute: false },
    choose: { attribute: false },
    refused: { state: true },
  };

  static override styles = [
    sharedStyles,
    css`
      .figures, dl { display: flex; flex-wrap: wrap; gap: 0.4em 1em; margin: 0; }
      .factor { flex: 3 1 28em; }
      .odds { flex: 2 1 20em; max-width: 26em; }
      dl > div { flex: 1 1 8em; display: grid; justify-items: start; align-content: start; }
      dt, dd { margin: 0; }
      dt, .detail { color: var(--muted); font-size: 0.9em; }
      .figure { display: flex; align-items: center; gap: 0.3em; min-height: 2em; font-size: 1.1em; white-space: nowrap; }
      button.number { margin-inline-start: -0.3em; max-width: none; }
      .figure input[type="text"] { width: 5.5em; min-height: 24px; padding-block: 0.1em; }
    `,
  ];

  declare comparison: Comparison;
  declare sides: Sides;
  declare selection: Quantity | undefined;
  declare choose: (quantity: Quantity) => void;
  /** The prior odds in force when something else was typed that is no odds. */
  declare refused: number | undefined;

  protected override render(): TemplateResult | typeof nothing {
    const { demo, outcome, nouns } = this.store;
    if (!outcome) return nothing;
    const { evidence, rival } = this.comparison;
    const { totals } = outcome;
    const forModel = evidence.log10Factor > 0;
    const failsAt = (forModel ? rival : totals).impossibleAt + 1;
    const likelihood = (kind: "likelihood" | "rivalLikelihood", value: Wide) =>
      this.figure(
        { kind },
        text[kind],
        formatValue(value),
        text.log10(formatFixed(logOf(value, "log10"), 2)),
      );
    const isDefined = evidence.strength !== "undefined";
    const { leadingOdds } = evidence;
    // Two digits would turn 1.04 : 1 into evens.
    const odds = formatWritten(
      trimZeros(splitValue(leadingOdds, "probability", leadingOdds.exponent ? 2 : 3)),
    );
    // Only an impossible sequence makes either side certain, however the double rounds.
    const chance =
      evidence.strength === "conclusive" ? evidence.probability : clamp(evidence.probability, 1e-9, 1 - 1e-9);
    const isRefused = this.refused === demo.priorOdds;
    return html`<div class="stack">
      <div class="figures"><dl class="factor">
        ${likelihood("likelihood", totals.likelihood)} ${likelihood("rivalLikelihood", rival.likelihood)}
        ${this.figure({ kind: "bayesFactor" }, text.factor, formatValue(evidence.factor), text.log10(formatFixed(evidence.log10Factor, 2)))}
      </dl><dl class="odds">
        <div><dt>${text.priorOdds}</dt><dd class="figure"><input type="text" aria-label=${text.priorOdds} aria-invalid=${isRefused}
          .value=${String(demo.priorOdds)} @change=${this.typePrior}>${text.toOne}</dd></div>
        ${isDefined ? this.figure({ kind: "posteriorOdds" }, text.posteriorOdds, text.odds(odds, evidence.probability >= 0.5), text.chance(formatPercent(chance, Number.isInteger(chance) ? 0 : 2), this.sides[0])) : nothing}
      </dl></div>
      ${isRefused ? html`<p class="error" role="alert">${text.priorOddsError(formatNumber(demo.priorOdds))}</p>` : nothing}
      <p>${text.verdict(evidence.strength, forModel, this.sides, failsAt, totals.length, nouns)}
        ${forModel && evidence.strength === "conclusive" && !demo.rival ? text.tryCopy : nothing}
        ${outcome.model.end && !demo.rival ? html`<span class="muted">${text.loneEnd(totals.length)}</span>` : nothing}</p>
    </div>`;
  }

  private figure(quantity: Quantity, name: string, value: string, detail: string): TemplateResult {
    return html`<div><dt>${name}</dt>
      <dd class="figure">${numberButton(this.store, quantity, value, text.valueOf(name, value), this)}</dd>
      <dd class="detail">${detail}</dd></div>`;
  }

  private typePrior(event: Event): void {
    const priorOdds = probabilityValue((event.target as HTMLInputElement).value.replace(":", "/"));
    const isValid = priorOdds >= PRIOR_ODDS_RANGE[0] && priorOdds <= PRIOR_ODDS_RANGE[1];
    this.refused = isValid ? undefined : this.store.demo.priorOdds;
    if (isValid) this.store.update({ priorOdds });
  }
}

define("hmm-odds", OddsPanel);
