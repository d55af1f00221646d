import { css, html, LitElement } from "lit";
import { pageText } from "../text/page.ts";
import { iconButton } from "./icons.ts";
import { define } from "./panel.ts";
import { sharedStyles } from "./styles.ts";

/** A modal dialog, open for as long as it is rendered. It fires `close` when the reader dismisses it. */
export class Dialog extends LitElement {
  static override properties = { heading: {} };
  static override styles = [
    sharedStyles,
    css`
      :host { display: contents; }
      dialog { width: min(var(--dialog-width, 40em), 100vw - 1em); max-width: none; max-height: calc(100dvh - 1em);
        padding: 0.8em 1.1em 1.1em; color: var(--ink); background: var(--surface); font: inherit;
        border: 1px solid var(--line); border-radius: 0.9em; box-shadow: 0 1em 3em #0004; overscroll-behavior: contain; }
      dialog::backdrop { background: #10151c80; }
      .top { display: flex; align-items: center; justify-content: space-between; gap: 1em; margin-bottom: 0.6em; }
      h2 { font-size: 1.2em; }
    `,
  ];

  declare heading: string;

  private get dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector("dialog");
  }

  /** Closes it as Escape does, which returns the focus to where it was. */
  close(): void {
    this.dialog?.close();
  }

  override render() {
    return html`<dialog aria-labelledby="heading" @close=${() => this.dispatchEvent(new Event("close"))}>
      <div class="top"><h2 id="heading">${this.heading}</h2>${iconButton("close", pageText.close, () => this.close(), "quiet")}</div>
      <slot></slot>
    </dialog>`;
  }

  override firstUpdated(): void {
    if (this.isConnected) this.dialog?.showModal();
  }
}

define("hmm-dialog", Dialog);
