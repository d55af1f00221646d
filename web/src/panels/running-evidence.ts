import { css, html, nothing, type TemplateResult } from "lit";
import { type EvidenceChart, paintEvidenceChart } from "../draw/evidence-chart.ts";
import type { Frame } from "../draw/marks.ts";
import { clamp } from "../draw/shapes.ts";
import type { Comparison } from "../engine/questions/evidence.ts";
import { formatCount, formatFixed, formatValue, toWide } from "../formula/format.ts";
import { type Sides, evidenceText as text } from "../text/evidence.ts";
import { buildTracks, markedSymbol } from "./overview/tracks.ts";
import { define, Panel } from "./panel.ts";
import "./picture.ts";
import { slider } from "./slider.ts";
import { sharedStyles } from "./styles.ts";

export const CLOSE_UP_LENGTH = 100;

function formatFactor(log10: number): string {
  const exponent = Math.floor(log10);
  return formatValue(
    Number.isFinite(log10) ? { mantissa: 10 ** (log10 - exponent), exponent } : toWide(10 ** log10),
  );
}

/** The Bayes factor position by position, with the controls that choose a position. Its slot follows the title. */
class RunningEvidencePanel extends Panel {
  static override properties = {
    comparison: { attribute: false },
    range: { attribute: false },
    position: { attribute: false },
    sides: { attribute: false },
    pick: { attribute: false },
    pointed: { state: true },
  };
  static override styles = [sharedStyles, css`input[type="number"] { width: 7em; }`];

  declare comparison: Comparison | undefined;
  /** What `comparison` covers. */
  declare range: { first: number; last: number; points: number } | undefined;
  declare position: number;
  declare sides: Sides;
  declare pick: (t: number | undefined) => void;
  declare pointed: number | undefined;

  private readonly summary = this.ask("summary", () => {
    const { range, store } = this;
    if (!range || !store.outcome) return undefined;
    return {
      first: range.first,
      last: range.last,
      bins: range.points,
      marked: markedSymbol(store, store.outcome),
    };
  });

  protected override render(): TemplateResult {
    const { comparison } = this;
    return html`<div class="stack">
      <div class="row"><h3>${text.chartTitle(this.store.nouns)}</h3><slot></slot>${comparison && this.controls()}</div>
      ${comparison && this.picture(comparison)}
    </div>`;
  }

  private controls(): TemplateResult | typeof nothing {
    const { position, store } = this;
    const length = store.outcome?.totals.length ?? 1;
    if (length === 1) return nothing;
    const typed = (event: Event) => {
      const t = Math.round((event.target as HTMLInputElement).valueAsNumber);
      if (t) this.pick(t - 1);
      (event.target as HTMLInputElement).value = String(clamp(t || position + 1, 1, length));
    };
    const toggle = () => store.update({ closeUp: !store.demo.closeUp }, { navigate: true });
    return html`<span class="row push">
      ${slider(text.position(store.nouns), position + 1, [1, length], (t) => this.pick(t - 1))}
      <input type="number" min="1" max=${length} aria-label=${text.positionNumber(store.nouns)}
        .value=${String(position + 1)} @change=${typed}>
      ${length > CLOSE_UP_LENGTH ? html`<button aria-pressed=${store.demo.closeUp} @click=${toggle}>${text.closeUp}</button>` : nothing}
    </span>`;
  }

  private picture({ positions, log10Factors }: Comparison): TemplateResult | typeof nothing {
    const { range, store } = this;
    if (!range) return nothing;
    const { nouns } = store;
    const summary = this.summary.value;
    const position = (t: number) => store.outcome?.labels?.[t] ?? formatCount(t + 1);
    const pointed = positions.indexOf(this.pointed ?? -1);
    const [above, below] = this.sides.map(text.favouring);
    const chart: EvidenceChart = {
      ...range,
      positions,
      log10Factors,
      tracks:
        summary && store.outcome ? buildTracks(store, store.outcome, summary, ["observations", "truth"]) : [],
      edges: summary?.edges ?? [],
      selected: store.demo.t === undefined ? undefined : this.position,
      pointed:
        pointed < 0
          ? undefined
          : {
              t: positions[pointed],
              text: text.readOut(position(positions[pointed]), formatFactor(log10Factors[pointed]), nouns),
            },
      names: { bands: text.bands, above, below, position },
    };
    const known = log10Factors.filter((value) => !Number.isNaN(value));
    const figures = [Math.min(...known), Math.max(...known), log10Factors[log10Factors.length - 1]];
    const label = text.chartSummary(
      figures.map((value) => formatFixed(value, 2)),
      position(range.last - 1),
      nouns,
    );
    const point = (t: number | undefined) => {
      this.pointed = t;
    };
    return html`<hmm-picture .store=${store} name=${text.chartName} label=${label} .onPick=${this.pick} .onPoint=${point}
      .paint=${(frame: Frame) => paintEvidenceChart(chart, frame)}></hmm-picture>`;
  }
}

define("hmm-running-evidence", RunningEvidencePanel);
