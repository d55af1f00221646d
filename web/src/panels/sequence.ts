import { css, html, nothing } from "lit";
import { type Data, defaultRoll, type GivenData, type RolledData } from "../demo/demo.ts";
import { noAttempts, noPositions } from "../demo/new-data.ts";
import { HmmError } from "../library/errors.ts";
import { checkLength, limits } from "../library/limits.ts";
import { sequenceText as text } from "../text/data.ts";
import { dropDown } from "./controls.ts";
import { openImport } from "./import/index.ts";
import { define, Panel } from "./panel.ts";
import "./sequence-editor.ts";
import { sharedStyles } from "./styles.ts";

const LARGEST_SEED = 2 ** 32 - 1;
/** Past this many sequences, a number is easier to choose by than a list. */
const MOST_LISTED = 300;

type Field = "length" | "seed" | "sequence";

/** Where the data come from: rolled by a model, typed, or imported. */
class SequencePanel extends Panel {
  static override properties = { typing: { state: true }, refused: { state: true } };
  static override styles = [
    sharedStyles,
    css`
      .card { gap: 0.45em; }
      .roll { column-gap: 0.35em; align-items: end; flex-wrap: nowrap; }
      .roll label { display: grid; gap: 0; flex: 1; min-width: 0; }
      .roll .seed { flex: 1.25; }
      .roll input { width: 100%; padding-inline: 0.3em; }
      .roll button { white-space: nowrap; padding-inline: 0.5em; }
      select { text-overflow: ellipsis; }
      .which input { width: 6em; }
      .links { margin-inline: -0.45em; column-gap: 0.2em; }
      .links button { min-height: 24px; padding-block: 0; text-decoration: underline; text-underline-offset: 0.2em; }
      .notice { display: grid; gap: 0.35em; justify-items: start; }
    `,
  ];

  declare typing: boolean;
  /** What was typed into a field and could not be used, for as long as the data stay the same. */
  declare refused: { field: Field; typed: string; message: string; data: Data } | undefined;
  /** What "Roll with this model" returns to from given data. */
  private lastRoll = defaultRoll;

  override willUpdate(): void {
    const { data } = this.store.demo;
    if (data.kind === "rolled") this.lastRoll = data;
    if (this.refused?.data !== data) this.refused = undefined;
  }

  override render() {
    const { store } = this;
    const { data } = store.demo;
    const given = data.kind === "given";
    const length = store.outcome?.data === data && !store.error ? store.outcome.totals.length : undefined;
    return html`<section class="card stack" aria-labelledby="heading">
      <div class="row"><h2 id="heading">${text.heading(store.nouns)}</h2>
        ${given && length ? html`<span class="push small muted">${text.size(length, store.nouns)}</span>` : nothing}</div>
      ${given ? this.chooser(data) : this.rolling(data, length)}
      ${this.refused ? html`<p class="error small" id="refusal" role="alert">${this.refused.message}</p>` : nothing}
      ${given || this.typing ? html`<hmm-sequence-editor .store=${store}></hmm-sequence-editor>` : nothing}
      <div class="row links small">
        ${
          given
            ? html`<button type="button" class="quiet" @click=${() => this.roll(this.lastRoll.seed)}>${text.rollWithModel}</button>`
            : html`<button type="button" class="quiet" aria-expanded=${!!this.typing} @click=${this.toggleTyping}>${text.typeOwn}</button>`
        }
        <button type="button" class="quiet" @click=${() => openImport(store)}>${text.importFile}</button>
      </div>
    </section>`;
  }

  private rolling(data: RolledData, length: number | undefined) {
    const { store } = this;
    const { nouns, outcome } = store;
    const { states, end } = data.model ?? store.demo.model;
    const setLength = (length: number) => {
      checkLength(length, Math.max(states.length, store.demo.model.states.length));
      store.update({ data: { ...data, length }, zoom: undefined, ...noAttempts });
    };
    const setSeed = (seed: number) => store.update({ data: { ...data, seed }, ...noAttempts });
    return html`<div class="row roll">
        ${this.field("length", end ? text.longest : text.length, data.length, [1, limits.observations], setLength)}
        ${this.field("seed", text.seed, data.seed, [0, LARGEST_SEED], setSeed)}
        <button type="button" class="primary" @click=${() => this.roll((data.seed + 1) % (LARGEST_SEED + 1))}>${text.rollAgain}</button>
      </div>
      ${
        length && outcome?.ended !== undefined
          ? html`<p class="small muted">${(outcome.ended ? text.ended : text.cutOff)(length, nouns)}</p>`
          : nothing
      }
      ${
        data.model
          ? html`<div class="notice small">${text.otherModel(nouns)}
              <button type="button" @click=${() => this.roll(data.seed)}>${text.rollWithModel}</button></div>`
          : nothing
      }`;
  }

  private chooser({ sequences }: GivenData) {
    const { store } = this;
    const chosen = Math.min(store.demo.sequence, sequences.length);
    const choose = (sequence: number) => store.update({ ...noPositions, sequence });
    const name = sequences[chosen - 1]?.name;
    const named = name ? html`<p class="small muted">${name}</p>` : nothing;
    if (sequences.length < 2) return named;
    if (sequences.length > MOST_LISTED) {
      return html`<div class="row which">${this.field("sequence", text.which, chosen, [1, sequences.length], choose)}
        <span class="small muted">${text.ofSequences(sequences.length)}</span></div>${named}`;
    }
    const lengths = store.outcome?.data === store.demo.data ? store.outcome.lengths : [];
    const options = sequences.map(
      ({ name }, k) => [k + 1, text.sequenceOption(name, k + 1, lengths[k])] as const,
    );
    return dropDown(text.which, options, chosen, choose);
  }

  private field(
    field: Field,
    label: string,
    value: number,
    [least, most]: number[],
    use: (value: number) => void,
  ) {
    const changed = (event: Event) => {
      const typed = (event.target as HTMLInputElement).value;
      const number = Number(typed.trim().replace(/[ ,_](?=\d{3}(?!\d))/g, "") || Number.NaN);
      const refuse = (message: string) => {
        this.refused = { field, typed, message, data: this.store.demo.data };
      };
      this.refused = undefined;
      try {
        // A length past the limit is refused by `use`, which names the limit.
        if (Number.isInteger(number) && number >= least && (number <= most || field === "length"))
          use(number);
        else refuse(text.wholeNumber(label, least, most));
      } catch (error) {
        if (!(error instanceof HmmError)) throw error;
        refuse(error.message);
      }
    };
    const typed = this.refused?.field === field ? this.refused.typed : undefined;
    return html`<label class=${field}><span class="small muted">${label}</span><input inputmode="numeric" autocomplete="off"
      .value=${typed ?? String(value)} aria-invalid=${typed !== undefined}
      aria-describedby=${typed === undefined ? nothing : "refusal"} @change=${changed}></label>`;
  }

  private roll(seed: number): void {
    const { store } = this;
    const wasGiven = store.demo.data.kind === "given";
    if (wasGiven) this.typing = false;
    const data: RolledData = { kind: "rolled", length: this.lastRoll.length, seed };
    store.update({ ...(wasGiven && noPositions), data, sequence: 1, ...noAttempts });
  }

  private async toggleTyping(): Promise<void> {
    this.typing = !this.typing;
    await this.updateComplete;
    const editor = this.renderRoot.querySelector<Panel>("hmm-sequence-editor");
    await editor?.updateComplete;
    editor?.focus();
  }
}

define("hmm-sequence", SequencePanel);
