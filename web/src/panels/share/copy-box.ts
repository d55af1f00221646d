import { css, html, LitElement, nothing, type PropertyValues } from "lit";
import { shareText as text } from "../../text/share.ts";
import { define } from "../panel.ts";
import { sharedStyles } from "../styles.ts";
import { copyText } from "./transfer.ts";

/** A text area slows down past about this many bytes. */
const mostShown = 300_000;
const excerptLength = 4000;

const sizeOf = (content: string | Blob) => (typeof content === "string" ? content.length : content.size);

/** Text that can be selected by hand, since a frame may block the clipboard and downloads. More buttons go in its slot. */
class CopyBox extends LitElement {
  static override properties = {
    content: { attribute: false },
    label: {},
    rows: { type: Number },
    shown: { state: true },
    copied: { state: true },
  };
  static override styles = [
    sharedStyles,
    css`
      textarea { width: 100%; resize: vertical; font: 0.87em / 1.45 ui-monospace, Menlo, Consolas, monospace;
        background: var(--page); word-break: break-all; padding: 0.5em 0.7em; }
      :host([code]) textarea { white-space: pre; }
    `,
  ];

  declare content: string | Blob;
  declare label: string;
  declare rows: number;
  declare shown: string | undefined;
  /** Whether the last copy worked; undefined until one is tried. */
  declare copied: boolean | undefined;

  private async copy(): Promise<void> {
    const { content } = this;
    this.copied = await copyText(typeof content === "string" ? content : await content.text());
    await this.updateComplete;
    if (this.copied) return;
    const area = this.renderRoot.querySelector("textarea");
    area?.focus();
    area?.select();
  }

  override willUpdate(changed: PropertyValues): void {
    if (!changed.has("content")) return;
    const { content } = this;
    this.copied = undefined;
    const end = sizeOf(content) > mostShown ? excerptLength : mostShown;
    this.shown = typeof content === "string" ? content.slice(0, end) : "";
    if (typeof content === "string") return;
    void content
      .slice(0, end)
      .text()
      .then((beginning) => {
        if (content === this.content) this.shown = beginning;
      });
  }

  override firstUpdated(): void {
    if (this.hasAttribute("at-once")) void this.copy();
  }

  override render() {
    return html`<div class="stack">
      <textarea readonly spellcheck="false" rows=${this.rows} aria-label=${this.label} .value=${this.shown ?? ""}></textarea>
      ${sizeOf(this.content) > mostShown ? html`<p class="small muted">${text.excerpt}</p>` : nothing}
      <div class="row">
        <button type="button" class="primary" @click=${() => this.copy()}>${text.copy}</button>
        <slot></slot>
        <span role="status">${this.copied === undefined ? "" : this.copied ? text.copied : text.notCopied}</span>
      </div>
    </div>`;
  }
}

define("hmm-copy-box", CopyBox);
