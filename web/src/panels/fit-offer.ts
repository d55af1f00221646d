import { css, html, nothing } from "lit";
import type { GivenSequence } from "../demo/demo.ts";
import { showingData } from "../demo/new-data.ts";
import { paintDiagram } from "../draw/diagram.ts";
import { byMerit, type Candidate, FIT_RESTARTS } from "../engine/learning/fit-data.ts";
import { formatCount, formatFixed } from "../formula/format.ts";
import { HmmError } from "../library/errors.ts";
import { familyOf } from "../library/family.ts";
import { limits } from "../library/limits.ts";
import { fitText as text } from "../text/fit.ts";
import { numberField } from "./number-field.ts";
import { define, Panel } from "./panel.ts";
import "./picture.ts";
import { sharedStyles } from "./styles.ts";

/** Fits a model to data that are being imported, and makes the two the demo. It then fires `hmm-done`. */
class FitOffer extends Panel {
  static override properties = {
    sequences: { attribute: false },
    symbols: { attribute: false },
    states: { attribute: false },
    count: { state: true },
    candidates: { state: true },
    picked: { state: true },
    progress: { state: true },
    refusal: { state: true },
  };
  static override styles = [
    sharedStyles,
    css`
      input[type="number"] { width: 4.6em; }
      progress { flex: 1; }
      .found { align-items: start; gap: 0.6em 1.2em; }
      .found > .stack { flex: 3 1 26em; min-width: 0; }
      hmm-picture { flex: 1 1 15em; }
      table { width: 100%; }
      table.data tbody th { color: var(--ink); font-weight: 400; padding-inline-start: 0; white-space: normal; }
      table.data :is(th, td) { padding-inline: 0.4em; }
      label { min-height: 24px; }
    `,
  ];

  declare sequences: readonly GivenSequence[];
  declare symbols: readonly string[] | undefined;
  /** The names that the true states use. */
  declare states: readonly string[];
  declare count: number | undefined;
  declare candidates: readonly Candidate[] | undefined;
  declare picked: Candidate | undefined;
  declare progress: number | undefined;
  declare refusal: string | undefined;

  private running: AbortController | undefined;
  private readonly curves = this.ask(
    "densities",
    () => (this.shown && !this.shown.model.symbols ? { model: this.shown.model } : undefined),
    { standalone: true },
  );

  private get wanted(): number {
    const known = this.states.length;
    return this.count ?? (known > 1 && known <= limits.states ? known : 2);
  }

  private get best(): Candidate | undefined {
    return this.candidates?.toSorted(byMerit)[0];
  }

  private get shown(): Candidate | undefined {
    return this.picked ?? this.best;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.running?.abort();
  }

  override render() {
    const { wanted, progress, shown } = this;
    const busy = progress !== undefined;
    const setCount = (count: number) => {
      this.count = count;
    };
    return html`<div class="stack">
      <div class="row">
        ${numberField(text.states, wanted, { min: 1, max: limits.states }, setCount)}
        <button type="button" class=${shown || busy ? "" : "primary"} @click=${busy ? () => this.running?.abort() : this.fit}>${
          busy ? text.cancel : text.fit(wanted)
        }</button>
        ${busy ? html`<progress aria-label=${text.fitting} value=${progress}></progress>` : nothing}
      </div>
      ${this.refusal ? html`<p class="error" role="alert">${this.refusal}</p>` : nothing}
      ${shown ? this.findings(shown) : html`<p class="small muted">${text.method(FIT_RESTARTS)}</p>`}
    </div>`;
  }

  private findings(shown: Candidate) {
    const { candidates = [], states } = this;
    const curves = this.curves.params?.model === shown.model ? this.curves.value : undefined;
    const notes = [
      text.advice,
      candidates.some(({ collapsed }) => collapsed) && text.collapsed,
      states.length > 0 && !shown.hasTrueNames && text.dropsTruth(states.length),
    ];
    return html`<div class="row found">
      <div class="stack">
        <div class="scroll"><table class="data small" aria-label=${text.tried}>
          <thead><tr>${text.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
          <tbody>${candidates.map((candidate) => this.row(candidate))}</tbody>
        </table></div>
        <p class="small muted">${notes.filter(Boolean).join(" ")}</p>
        <p><button type="button" class="primary" @click=${() => this.adopt(shown)}>${text.use}</button></p>
      </div>
      <hmm-picture .store=${this.store} label=${text.diagram} .paint=${paintDiagram({ model: shown.model, curves })}></hmm-picture>
    </div>`;
  }

  private row(candidate: Candidate) {
    const { model, logLikelihood, parameters, aic, bic, collapsed } = candidate;
    const pick = () => {
      this.picked = candidate;
    };
    const figures = [
      formatFixed(bic, 1),
      formatFixed(aic, 1),
      formatFixed(logLikelihood, 2),
      formatCount(parameters),
    ];
    return html`<tr><th scope="row"><label><input type="radio" name="fit" .checked=${candidate === this.shown} @change=${pick}>
      ${text.candidate(model.states.length, text.families[familyOf(model)])}${collapsed ? " †" : ""}
      ${candidate === this.best ? html`<b>${text.best}</b>` : nothing}</label></th>
      ${figures.map((figure) => html`<td>${figure}</td>`)}</tr>`;
  }

  private async fit(): Promise<void> {
    const { sequences, symbols, states: truthNames, wanted: states } = this;
    const onProgress = (share: number) => {
      this.progress = share;
    };
    this.running = new AbortController();
    const { signal } = this.running;
    this.refusal = undefined;
    this.progress = 0;
    try {
      const found = await this.store.call(
        "fitData",
        { sequences, symbols, truthNames, states },
        { signal, onProgress },
      );
      if (!found) return;
      const others = this.candidates?.filter(({ model }) => model.states.length !== states) ?? [];
      this.candidates = [...others, ...found].sort((a, b) => a.model.states.length - b.model.states.length);
      this.picked = found.toSorted(byMerit)[0];
      await this.updateComplete;
      this.renderRoot.querySelector<HTMLElement>("p .primary")?.focus();
    } catch (error) {
      if (!(error instanceof HmmError)) throw error;
      this.refusal = error.message;
    } finally {
      this.progress = undefined;
    }
  }

  private adopt({ model, hasTrueNames }: Candidate): void {
    const { store } = this;
    const sequences = hasTrueNames ? this.sequences : this.sequences.map(({ truth: _, ...rest }) => rest);
    store.update({
      ...showingData(store.demo, { kind: "given", sequences }),
      model,
      preset: undefined,
      sliders: [],
      state: undefined,
      to: undefined,
      rival: undefined,
      rivalState: undefined,
    });
    this.dispatchEvent(new Event("hmm-done"));
  }
}

define("hmm-fit-offer", FitOffer);
