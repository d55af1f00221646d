import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Demo, Opened } from "../../demo/demo.ts";
import { showingData, switchedTo } from "../../demo/new-data.ts";
import type { Imported, ImportedData } from "../../engine/import-file.ts";
import { isDna } from "../../library/encode-alphabet.ts";
import { limits } from "../../library/limits.ts";
import { presets } from "../../library/presets/index.ts";
import type { ReadOptions } from "../../library/read/types.ts";
import type { Store } from "../../store/store.ts";
import { importText as text } from "../../text/data.ts";
import type { Dialog } from "../dialog.ts";
import "../dialog.ts";
import "../fit-offer.ts";
import { define, Panel } from "../panel.ts";
import { sharedStyles } from "../styles.ts";
import { dataSummary, firstRows, readingChoices } from "./preview.ts";
import { Receiver } from "./receive.ts";
import { importStyles } from "./styles.ts";

interface Source {
  file: Blob;
  /** Tells one file from the next, since blobs have no fields to compare. */
  number: number;
  name: string;
  hadCompany: boolean;
}

/** Reads a file and shows how it was read. The demo changes only when the reader accepts the result. */
class ImportPanel extends Panel {
  static override properties = {
    isOpen: { state: true },
    source: { state: true },
    options: { state: true },
    wantsNewModel: { state: true },
  };
  static override styles = [sharedStyles, importStyles];

  declare isOpen: boolean;
  declare source: Source | undefined;
  declare options: ReadOptions;
  declare wantsNewModel: boolean;

  private files = 0;
  private readonly receiver = new Receiver(this, (files) => this.open(files));
  private readonly reading = this.ask(
    "readFile",
    () =>
      this.source && {
        file: this.source.file,
        number: this.source.number,
        options: { ...this.options, model: this.wantsNewModel ? undefined : this.store.demo.model },
      },
    { standalone: true },
  );

  open([file, ...others]: readonly Blob[]): void {
    const name = file instanceof File ? file.name : text.paste;
    this.source = file && { file, number: ++this.files, name, hadCompany: others.length > 0 };
    this.options = {};
    this.wantsNewModel = false;
    this.isOpen = true;
  }

  private get imported(): Imported | undefined {
    return this.source && this.reading.params?.number === this.source.number ? this.reading.value : undefined;
  }

  override updated(): void {
    const opened = this.imported?.opened;
    if (opened?.problems.length === 0) this.openDemo(opened);
    // The button that had the focus may have gone with the previous stage.
    const control = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
    if (!this.reading.pending && !this.shadowRoot?.activeElement)
      (control(".primary") ?? control("button"))?.focus();
  }

  override render() {
    const closed = () => {
      this.isOpen = false;
      this.source = undefined;
    };
    if (!this.isOpen)
      return this.receiver.hovering ? html`<div class="veil"><p>${text.drop}</p></div>` : nothing;
    return html`<hmm-dialog heading=${text.heading} @close=${closed}>
      <div class="stack">${this.source ? this.preview(this.source) : this.invitation()}</div>
    </hmm-dialog>`;
  }

  private invitation() {
    const picker = () => this.renderRoot.querySelector("input");
    const typed = () => this.renderRoot.querySelector("textarea")?.value ?? "";
    const pasted = (event: ClipboardEvent) => {
      const clip = event.clipboardData?.getData("text/plain");
      if (!clip || typed()) return;
      event.preventDefault();
      this.open([new Blob([clip])]);
    };
    return html`<div class="invitation stack">
        <p>${text.invitation}</p>
        <button type="button" class="primary" autofocus @click=${() => picker()?.click()}>${text.choose}</button>
        <input type="file" hidden @change=${() => this.open([...(picker()?.files ?? [])])}>
        <p class="small muted">${text.kinds}</p>
      </div>
      <textarea rows="4" spellcheck="false" aria-label=${text.paste} placeholder=${text.paste} @paste=${pasted}></textarea>
      <div class="row actions"><button type="button" @click=${() => this.open([new Blob([typed()])])}>${text.readPasted}</button></div>`;
  }

  private preview({ name, hadCompany }: Source) {
    const { imported, reading } = this;
    const choose = (change: ReadOptions) => {
      this.options = change.format ? change : { ...this.options, ...change };
    };
    const refusal = reading.error ?? imported?.refusal;
    const busy = html`<div class="row"><label for="progress">${text.reading}</label>
      <progress id="progress" value=${reading.progress ?? 0}></progress>
      <button type="button" @click=${this.close}>${text.cancel}</button></div>`;
    return html`<div class="row"><p class="name">${name}</p>
        <button type="button" class="quiet" @click=${() => this.open([])}>${text.chooseOther}</button></div>
      ${hadCompany ? html`<p class="notice small">${text.oneFile}</p>` : nothing}
      ${imported ? readingChoices(imported, this.options, choose) : nothing}
      ${imported?.table ? firstRows(imported.table) : nothing}
      ${reading.pending ? busy : refusal ? html`<p class="error" role="alert">${refusal.message}</p>` : this.result(imported)}`;
  }

  private result({ opened, data, misfit }: Imported = {}) {
    if (opened) {
      return html`<div class="error" role="alert">${text.demoProblems}<ul>${opened.problems.map((problem) => html`<li>${problem}</li>`)}</ul></div>
        <div class="row actions"><button type="button" @click=${() => this.openDemo({ ...opened, problems: [] })}>${text.openAnyway}</button></div>`;
    }
    if (!data) return nothing;
    const toggle = () => {
      this.wantsNewModel = !this.wantsNewModel;
    };
    if (!misfit && !this.wantsNewModel) {
      return html`${dataSummary(data)}<div class="row actions">
        <button type="button" @click=${toggle}>${text.fitNew}</button>
        <button type="button" class="primary" @click=${() => this.use(data)}>${text.use}</button></div>`;
    }
    const { model } = presets.cpg;
    const suitsCpg =
      misfit &&
      isDna(data.symbols ?? []) &&
      data.symbols?.includes("T") &&
      data.length * model.states.length <= limits.cells;
    const useCpg = () => this.use(data, switchedTo("cpg", this.store.demo));
    return html`${dataSummary(data)}<div class="offer stack">
      ${misfit ? html`<p><b>${text.misfit}</b> <span class="muted">${misfit.message}</span></p>` : nothing}
      ${keyed(
        data,
        html`<hmm-fit-offer .store=${this.store} .sequences=${data.sequences} .symbols=${data.symbols}
          .states=${data.states} @hmm-done=${this.finish}></hmm-fit-offer>`,
      )}
      ${suitsCpg ? html`<div><button type="button" @click=${useCpg}>${text.useCpg}</button></div>` : nothing}
      ${misfit ? nothing : html`<div><button type="button" @click=${toggle}>${text.keepModel}</button></div>`}
    </div>`;
  }

  private use({ sequences }: ImportedData, demo: Demo = this.store.demo): void {
    this.finish();
    // Closing the dialog lays out the whole page, and so does the new view: as one task they would stall it.
    setTimeout(() => this.store.update({ ...demo, ...showingData(demo, { kind: "given", sequences }) }));
  }

  private openDemo(opened: Opened): void {
    this.store.open(opened);
    this.finish();
  }

  private finish(): void {
    this.store.set({ announcement: text.imported(this.source?.name ?? "") });
    this.close();
    // The button that opened the dialog lies below the results.
    const { host } = this.store;
    if (host.getBoundingClientRect().top < 0) host.scrollIntoView();
  }

  private close(): void {
    this.source = undefined;
    this.renderRoot.querySelector<Dialog>("hmm-dialog")?.close();
  }
}

/** Opens the element's import dialog, reading `file` if there is one. */
export function openImport(store: Store, file?: Blob): void {
  for (const follower of store.followers)
    if (follower instanceof ImportPanel) follower.open(file ? [file] : []);
}

define("hmm-import", ImportPanel);
