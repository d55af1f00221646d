import { css, html, nothing } from "lit";
import type { Demo } from "../../demo/demo.ts";
import { elementCode, iframeCode, resizerCode, scriptCode } from "../../demo/embed-code.ts";
import { type EmbedLayout, embedLayouts } from "../../demo/embed-layouts.ts";
import { sameValue } from "../../demo/same-value.ts";
import { noWork } from "../../demo/settings/practice.ts";
import type { Store } from "../../store/store.ts";
import { embedText as text } from "../../text/share.ts";
import { choices } from "../controls.ts";
import { define } from "../panel.ts";
import { sharedStyles } from "../styles.ts";
import { pageAddress } from "./address.ts";
import { embedOptions } from "./embed-options.ts";
import { pageButton, ShareDialog, titleOf } from "./share-dialog.ts";

type Form = keyof typeof text.forms;

/** A step of this many pixels leaves a fixed frame some room for a line that wraps. */
const heightStep = 50;

/** What was set up when the dialog was last closed, and for which demo. */
const drafts = new WeakMap<Store, { from: Demo; draft: Demo }>();

/** The preview is a real element, and its demo is the embed's. */
class EmbedDialog extends ShareDialog {
  static override properties = { form: { state: true }, resizes: { state: true }, height: { state: true } };
  static override styles = [
    sharedStyles,
    css`
      hmm-dialog { --dialog-width: calc(700px + 25em); }
      .columns { display: flex; flex-wrap: wrap; gap: 1em 1.3em; align-items: start; }
      .options { flex: 1 1 17em; gap: 0.75em; }
      .result { flex: 999 1 30em; max-width: 702px; }
      .field { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.15em; font-weight: 650; }
      .field > * { font-weight: 400; resize: vertical; }
      fieldset { border: 0; margin: 0; padding: 0; min-width: 0; }
      fieldset select { width: 100%; }
      legend { padding: 0; margin-bottom: 0.15em; font-weight: 650; }
      .checks { display: grid; grid-template-columns: repeat(auto-fill, minmax(6.7em, 1fr)); }
      .checks label { min-height: 24px; white-space: nowrap; gap: 0.2em; }
      .layouts { display: grid; grid-template-columns: 1fr 1fr; gap: 0.35em; }
      .layouts button { padding-inline: 0.3em; }
      .chosen { display: flex; align-items: center; justify-content: space-between; overflow-wrap: anywhere; }
      .preview { height: 452px; max-height: 70dvh; background: var(--shade); border-radius: 0.75em; }
    `,
  ];

  declare form: Form;
  declare resizes: boolean;
  declare height: number;

  private readonly preview = document.createElement("hmm-trellis");
  private readonly measuring = new ResizeObserver(() => {
    this.height = Math.ceil(this.preview.offsetHeight / heightStep) * heightStep || this.height;
  });

  constructor() {
    super();
    this.form = "iframe";
    this.resizes = false;
    this.height = 450;
    this.preview.addEventListener("hmm-change", (event) => {
      // To the host page, the demo has not changed.
      event.stopPropagation();
      this.requestUpdate();
    });
  }

  private get draft(): Store {
    return this.preview.store;
  }

  protected override get linked(): Demo {
    return { ...this.draft.demo, ...noWork };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.preview.setAttribute("page", pageAddress(this.store.host).address);
    const { shared } = this;
    const { from, draft } = drafts.get(this.store) ?? {};
    const words = {
      heading: shared.heading || (draft?.heading ?? ""),
      note: shared.note || (draft?.note ?? ""),
    };
    this.change(draft && sameValue(from, shared) ? draft : { ...shared, ...words });
    this.measuring.observe(this.preview);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.measuring.disconnect();
    drafts.set(this.store, { from: this.shared, draft: this.draft.demo });
  }

  override render() {
    const layouts = Object.keys(embedLayouts) as EmbedLayout[];
    const forms = Object.entries(text.forms) as [Form, string][];
    const chooseForm = (form: Form) => {
      this.form = form;
    };
    return this.frame(
      text.heading,
      html`<div class="columns">
        <div class="options stack">
          <fieldset><legend>${text.startFrom}</legend><div class="layouts">${layouts.map(
            (name) =>
              html`<button type="button" @click=${() => this.startFrom(name)}>${text.layouts[name]}</button>`,
          )}</div></fieldset>
          ${embedOptions(this.draft.demo, (change) => this.change(change))}
        </div>
        <div class="result stack">
          <div class="row"><h3>${text.preview}</h3><span class="muted small">${text.previewHelp}</span></div>
          <div class="preview scroll" role="group" aria-label=${text.preview} tabindex="0">${this.preview}</div>
          <div class="row">${choices(text.form, forms, this.form, chooseForm)}<span class="muted small">${text.help[this.form]}</span></div>
          ${this.withLink((link) => this.output(link))}
        </div>
      </div>`,
    );
  }

  private change(change: Partial<Demo>): void {
    this.draft.open({ demo: { ...this.draft.demo, ...change }, problems: [] });
    this.requestUpdate();
  }

  private startFrom(layout: EmbedLayout): void {
    const { heading, note } = this.draft.demo;
    const demo = this.shared;
    const change: Partial<Demo> = embedLayouts[layout](demo);
    // What was selected or stepped in one view means something else in another.
    const fresh = change.view &&
      change.view !== demo.view && { quantity: undefined, layer: undefined, step: undefined };
    this.change({ ...demo, ...change, ...fresh, heading, note });
  }

  private output(link: string | undefined): unknown {
    const { host } = this.store;
    const demo = this.linked;
    if (!link) return this.linkWarnings(link, html`<div>${pageButton(demo)}</div>`);
    const box = (code: string, extra: unknown = nothing) =>
      html`<hmm-copy-box .content=${code} label=${text.code} rows="3">${pageButton(demo)}${extra}</hmm-copy-box>`;

    if (this.form === "element") {
      const { address, reach } = pageAddress(host);
      const script = scriptCode(address ? new URL("hmm-trellis.js", address).href : "hmm-trellis.js");
      const element = elementCode(demo, reach === "public" ? address : undefined);
      // Attributes have no limit on their length.
      return html`${box(`${script}\n${element}`)}${this.linkWarnings("")}`;
    }
    const frame = iframeCode(link, text.frameTitle(titleOf(demo)), this.height);
    const toggle = () => {
      this.resizes = !this.resizes;
    };
    const resizer = html`<label><input type="checkbox" .checked=${this.resizes} @change=${toggle}>${text.resizer}</label>`;
    return html`${box(this.resizes ? `${frame}\n${resizerCode}` : frame, resizer)}${this.linkWarnings(link)}`;
  }
}

define("hmm-embed-dialog", EmbedDialog);
