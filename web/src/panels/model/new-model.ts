import { css, html, nothing } from "lit";
import { newModel } from "../../demo/new-model.ts";
import { encodeObservations } from "../../library/encode.ts";
import { HmmError } from "../../library/errors.ts";
import { newModelText as text } from "../../text/model.ts";
import "../dialog.ts";
import type { Dialog } from "../dialog.ts";
import { define, Panel } from "../panel.ts";
import { sharedStyles } from "../styles.ts";

/** Asks for the names of a blank model. It fires `close`, whose `detail` says whether one was made. */
class NewModel extends Panel {
  static override properties = { refusal: { state: true } };
  static override styles = [
    sharedStyles,
    css`
      hmm-dialog { --dialog-width: 30em; }
      .stack label { display: grid; gap: 0.15em; grid-template-columns: minmax(0, 1fr); }
    `,
  ];

  declare refusal: string | undefined;
  private made = false;

  override render() {
    const closed = () => this.dispatchEvent(new CustomEvent("close", { detail: this.made }));
    return html`<hmm-dialog heading=${text.heading} @close=${closed}><div class="stack" @keydown=${this.keyPressed}>
      ${text.fields.map(
        ([label, example], index) =>
          html`<label>${label}<input placeholder=${example} ?autofocus=${index === 0} autocomplete="off" autocapitalize="off" spellcheck="false"></label>`,
      )}
      <p class="muted small">${text.help}</p>
      ${this.refusal ? html`<p class="error" role="alert">${this.refusal}</p>` : nothing}
      <div><button type="button" class="primary" @click=${this.make}>${text.make}</button></div>
    </div></hmm-dialog>`;
  }

  /** Not a form, which a sandboxed frame may not submit. */
  private keyPressed(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    this.make();
  }

  private make(): void {
    const [states, symbols, obs] = Array.from(this.renderRoot.querySelectorAll("input"), ({ value }) =>
      value.trim(),
    );
    try {
      const demo = newModel(this.store.demo, states, symbols, obs);
      encodeObservations(demo.model, obs);
      this.store.update(demo);
    } catch (error) {
      if (!(error instanceof HmmError)) throw error;
      this.refusal = error.message;
      return;
    }
    this.made = true;
    this.renderRoot.querySelector<Dialog>("hmm-dialog")?.close();
  }
}

define("hmm-new-model", NewModel);
