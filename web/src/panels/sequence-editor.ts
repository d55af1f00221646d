import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { countObservations } from "../demo/data-keys.ts";
import { type Data, type GivenSequence, isShown } from "../demo/demo.ts";
import { noAttempts } from "../demo/new-data.ts";
import { sequenceText as text } from "../text/data.ts";
import { openImport } from "./import/index.ts";
import { define, Panel } from "./panel.ts";
import { sharedStyles } from "./styles.ts";

/** A text area holding more than this makes every keystroke slow. */
const MOST_CHARACTERS = 20_000;
const EXCERPT_CHARACTERS = 200;
/** Rolled data up to this long are offered for editing; longer ones leave the box empty. */
const MOST_PREFILLED = 2000;
/** A FASTA heading, a JSON object, or several lines. */
const LOOKS_LIKE_FILE = /^\s*[>{]|\S\s*[\r\n]\s*\S/;

const OBSERVATION_FAULTS = ["unknown-symbol", "invalid-observation", "ambiguous-data", "needs-separators"];

/** The chosen sequence and its true states as text. What is typed becomes the data at once, even if it is wrong. */
class SequenceEditor extends Panel {
  static override shadowRootOptions = { ...Panel.shadowRootOptions, delegatesFocus: true };
  static override styles = [
    sharedStyles,
    css`
      .stack { gap: 0.35em; }
      label { display: grid; gap: 0; grid-template-columns: minmax(0, 1fr); }
      textarea, .excerpt { font: 0.93em / 1.4 ui-monospace, Menlo, Consolas, monospace; }
      textarea { width: 100%; resize: vertical; padding: 0.35em 0.5em; }
      .excerpt { white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
      .error { display: grid; gap: 0.35em; justify-items: start; }
    `,
  ];

  private readonly rolled = this.ask("observationsText", () =>
    this.store.demo.data.kind === "rolled" ? { most: MOST_PREFILLED } : undefined,
  );
  /**
   * The sequence before this run of edits. Its true states and labels only make sense at its length,
   * so they are set aside while the length differs, unless the true states were typed here.
   */
  private editing:
    | { before: GivenSequence; length: number | undefined; truthTyped: boolean; data: Data }
    | undefined;

  private offered = false;

  private get index(): number {
    const { data, sequence } = this.store.demo;
    return data.kind === "given" ? Math.min(sequence, data.sequences.length) - 1 : 0;
  }

  private get sequence(): GivenSequence {
    const { data } = this.store.demo;
    return (data.kind === "given" && data.sequences[this.index]) || { obs: this.rolled.value ?? "" };
  }

  override render() {
    const { demo, nouns, error } = this.store;
    const { obs, truth = "" } = this.sequence;
    const fault =
      demo.data.kind === "given" && (error?.sequence ?? this.index + 1) === this.index + 1
        ? error
        : undefined;
    const badTruth = fault?.option === "truth";
    const badObservations = !!fault && !badTruth && OBSERVATION_FAULTS.includes(fault.code);
    const showsTruth = isShown(demo, "truth") && demo.view !== "practice";
    const fit = () => openImport(this.store, new Blob([obs]));
    const boxes =
      Math.max(obs.length, truth.length) > MOST_CHARACTERS
        ? html`<p class="excerpt">${obs.slice(0, EXCERPT_CHARACTERS)}</p><p class="small muted">${text.tooLongToEdit}</p>`
        : html`<textarea rows="2" spellcheck="false" autocapitalize="off" aria-label=${text.observations(nouns)}
              placeholder=${text.hint(demo.model.symbols)} aria-invalid=${badObservations}
              aria-describedby=${badObservations ? "fault" : nothing} .value=${live(obs)}
              @input=${(event: Event) => this.edit("obs", event)} @paste=${this.pasted}></textarea>
            ${
              showsTruth
                ? html`<label><span class="small muted">${text.truth(nouns)}</span><textarea rows="1" spellcheck="false"
                    autocapitalize="off" aria-invalid=${badTruth} aria-describedby=${badTruth ? "fault" : nothing}
                    .value=${live(truth)} @input=${(event: Event) => this.edit("truth", event)}></textarea></label>`
                : nothing
            }`;
    return html`<div class="stack">${boxes}${
      badObservations || badTruth
        ? html`<div class="error small"><span id="fault">${fault?.message}</span>
            ${fault?.code === "unknown-symbol" && obs.length > 20 ? html`<button type="button" @click=${fit}>${text.fitInstead}</button>` : nothing}</div>`
        : nothing
    }</div>`;
  }

  /** Rolls that are offered for editing come selected, so that typing replaces them. */
  override updated(): void {
    const { value } = this.rolled;
    if (value && !this.offered)
      this.renderRoot.querySelector<HTMLTextAreaElement>("textarea:focus")?.select();
    this.offered = value !== undefined;
  }

  private count(obs: string): number | undefined {
    return countObservations(this.store.demo.model, { kind: "given", sequences: [{ obs }] });
  }

  private edit(part: "obs" | "truth", event: Event): void {
    const { store, sequence, index } = this;
    const typed = (event.target as HTMLTextAreaElement).value;
    const old = store.demo.data;
    const isSameRun = this.editing?.data === old && this.editing.before.name === sequence.name;
    const editing = (isSameRun && this.editing) || {
      before: sequence,
      length: this.count(sequence.obs),
      truthTyped: false,
    };
    const truthTyped = editing.truthTyped || part === "truth";
    const obs = part === "obs" ? typed : sequence.obs;
    const carried = this.count(obs) === editing.length ? editing.before : undefined;
    const truth = part === "truth" ? typed : truthTyped ? sequence.truth : carried?.truth;
    const edited = { ...sequence, obs, truth: truth || undefined, labels: carried?.labels };
    const data: Data = {
      kind: "given",
      sequences: old.kind === "given" ? old.sequences.with(index, edited) : [edited],
    };
    this.editing = { ...editing, truthTyped, data };
    store.update({ data, zoom: undefined, ...noAttempts }, { merge: "sequence" });
  }

  /** A whole file's worth goes to the import dialog, which shows how it was read. */
  private pasted(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const isPlain =
      pasted.length <= MOST_CHARACTERS &&
      (!LOOKS_LIKE_FILE.test(pasted) || (!/\S[\t,;]\S/.test(pasted) && this.count(pasted) !== undefined));
    if (isPlain) return;
    event.preventDefault();
    openImport(this.store, new Blob([pasted]));
  }
}

define("hmm-sequence-editor", SequenceEditor);
