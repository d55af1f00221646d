import { css, html, nothing } from "lit";
import { MOST_OVERLAID_PATHS, type TrellisLayer } from "../demo/settings/lesson.ts";
import { MOST_CIRCLES } from "../draw/trellis/layout.ts";
import { formatCount, formatPercent } from "../formula/format.ts";
import { shortened } from "../formula/mathml.ts";
import { plainLetter } from "../formula/notation.ts";
import { choices, numberButton } from "../panels/controls.ts";
import { define } from "../panels/panel.ts";
import "../panels/segments.ts";
import { slider } from "../panels/slider.ts";
import { positionText } from "../panels/trellis/source.ts";
import { moveTo, showsTruth } from "../store/navigation.ts";
import type { Outcome } from "../store/results.ts";
import { cellKind } from "../store/selection.ts";
import { posteriorText as text } from "../text/posterior.ts";
import { Lesson, type LessonParts, lessonStyles } from "./lesson.ts";

const layers = ["alpha", "beta", "gamma", "xi"] as const;

class PosteriorView extends Lesson {
  static override styles = [
    ...lessonStyles,
    css`
      .decoders { align-items: start; gap: 0.6em 3em; }
      caption { text-align: start; white-space: nowrap; }
      .agrees { font-weight: 650; }
    `,
  ];

  private readonly filtered = this.askSelected("alpha");
  private readonly posterior = this.askSelected("gamma");

  protected parts(outcome: Outcome): LessonParts {
    const { store } = this;
    const { demo, nouns } = store;
    const { forbiddenSteps, firstForbidden } = outcome.totals;
    const letter = (layer: TrellisLayer) => plainLetter(demo.notation, layer);
    // Durbin's book has no letters for γ and ξ.
    const options = layers.map(
      (layer) => [layer, letter(layer).length > 2 ? text.layers[layer] : letter(layer)] as const,
    );
    const choose = (layer: string) => {
      const chosen = layers.find((name) => name === layer && name !== "gamma");
      store.update({ layer: chosen, quantity: undefined, step: undefined }, { navigate: true });
    };
    const showForbidden = () =>
      moveTo(store, { t: firstForbidden + 1, quantity: undefined, layer: undefined });
    return {
      question: text.question(nouns),
      sentences: text.sentences(nouns, letter("alpha"), letter("beta")),
      tracks: ["observations", "filtered", "posterior", "truth", "viterbi", "decoded"],
      facts: [
        this.selectedFact(text.filtered, "filtered", this.filtered),
        this.selectedFact(text.posterior, "gamma", this.posterior),
        forbiddenSteps > 0 &&
          html`<button type="button" class="number warn" @click=${showForbidden}>${text.forbidden(nouns, forbiddenSteps, positionText(outcome, firstForbidden))}</button>`,
      ],
      switches: choices<string>(text.layer, options, cellKind(demo), choose),
      more: outcome.impossible
        ? nothing
        : html`${this.samples()}${this.decoders(outcome)}<hmm-segments .store=${store} decoder="posterior"></hmm-segments>`,
    };
  }

  private samples() {
    const { store } = this;
    const { samples, sampleSeed } = store.demo;
    const draw = () =>
      store.update({ step: undefined, ...(samples ? { sampleSeed: sampleSeed + 1 } : { samples: 10 }) });
    return html`<div class="card stack">
      <div class="row"><h3>${text.samples}</h3><span class="push row">
        ${slider(text.count, samples, [0, MOST_OVERLAID_PATHS], (samples) => store.update({ samples }, { merge: "samples" }))}
        <button type="button" @click=${draw}>${samples ? text.drawAgain : text.draw}</button>
      </span></div>
      <p class="muted">${text.whySamples(store.nouns)}</p>
    </div>`;
  }

  private decoders(outcome: Outcome) {
    const { demo, nouns } = this.store;
    const { totals } = outcome;
    const scored = showsTruth(demo, outcome);
    return html`<div class="card stack">
      <div class="row"><h3>${text.decoders}</h3>
        <p class="muted">${text.disagreements(nouns, totals.disagreements, totals.length)} ${scored ? nothing : text.noTruth(nouns)}</p></div>
      ${
        scored
          ? html`<div class="row decoders">${this.confusion(outcome, text.viterbi, "viterbiAccuracy", totals.viterbiConfusion)}
              ${this.confusion(outcome, text.decoded, "posteriorAccuracy", totals.posteriorConfusion)}</div>`
          : nothing
      }
    </div>`;
  }

  private confusion(
    { model: { states }, totals }: Outcome,
    decoder: string,
    kind: "viterbiAccuracy" | "posteriorAccuracy",
    counts: Int32Array,
  ) {
    const score = html`${decoder}:${numberButton(this.store, { kind }, formatPercent(totals[kind], 1))}${text.right}`;
    if (states.length > MOST_CIRCLES) return html`<p>${score}</p>`;
    const numbered = states.join("").length > 30;
    const row = (truth: string, i: number) =>
      html`<tr><th scope="row">${numbered ? `${i + 1}. ${shortened(truth)}` : truth}</th>${states.map(
        (_, j) =>
          html`<td class=${i === j ? "agrees" : ""}>${formatCount(counts[i * states.length + j])}</td>`,
      )}</tr>`;
    return html`<div class="scroll" tabindex="0" role="group" aria-label=${text.confusion(decoder)}><table class="data">
      <caption>${score}</caption>
      <thead><tr><td class="muted small">${text.corner}</td>${states.map((state, j) => html`<th scope="col" title=${state}>${numbered ? j + 1 : state}</th>`)}</tr></thead>
      <tbody>${states.map(row)}</tbody>
    </table></div>`;
  }
}

define("hmm-view-posterior", PosteriorView);
