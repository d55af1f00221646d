import { css, html, nothing } from "lit";
import { shareText as text } from "../../text/share.ts";
import { define, Panel } from "../panel.ts";
import { sharedStyles } from "../styles.ts";
import "./embed-dialog.ts";
import "./export-dialog.ts";
import "./link-dialog.ts";

type DialogName = "export" | "embed" | "copyLink";

/** Export, Embed and Copy link. */
class Share extends Panel {
  static override properties = { open: { state: true } };
  static override styles = [sharedStyles, css`.row button { white-space: nowrap; } :host { flex: none; }`];

  declare open: DialogName | undefined;

  override render() {
    const { store, open } = this;
    const button = (name: DialogName, look = "") =>
      html`<button type="button" class=${look} aria-haspopup="dialog" @click=${() => this.show(name)}>${text[name]}</button>`;
    return html`<div class="row">${button("export")}${button("embed")}${button("copyLink", "primary")}</div>
      <div @close=${{ handleEvent: this.closed, capture: true }}>
        ${open === "export" ? html`<hmm-export-dialog .store=${store}></hmm-export-dialog>` : nothing}
        ${open === "embed" ? html`<hmm-embed-dialog .store=${store}></hmm-embed-dialog>` : nothing}
        ${open === "copyLink" ? html`<hmm-link-dialog .store=${store}></hmm-link-dialog>` : nothing}
      </div>`;
  }

  private readonly closed = () => this.show(undefined);

  /** What is shared must stand still. */
  private show(name: DialogName | undefined): void {
    if (name) this.store.set({ playing: false });
    this.open = name;
  }
}

define("hmm-share", Share);
