import { css, html, nothing } from "lit";
import { encode } from "uqr";
import { shareText, linkText as text } from "../../text/share.ts";
import { define } from "../panel.ts";
import { sharedStyles } from "../styles.ts";
import { wholeAddress } from "./address.ts";
import type { CopyBox } from "./copy-box.ts";
import { demoFile, downloadButton, pageButton, ShareDialog, titleOf } from "./share-dialog.ts";
import { fileName } from "./transfer.ts";

/** What the largest QR code holds. */
const mostQrBytes = 2953;

function qrCode(link: string) {
  const { size, data } = encode(link, { border: 4, boostEcc: true });
  const modules = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${text.qr}><path d=${modules}></path></svg>`;
}

/** Copies the link as it opens, and shows it as text and as a QR code. */
class LinkDialog extends ShareDialog {
  static override properties = { enlarged: { state: true } };
  static override styles = [
    sharedStyles,
    css`
      hmm-dialog { --dialog-width: 50em; }
      :host([enlarged]) hmm-dialog { --dialog-width: calc(100dvh - 6.5em); }
      .columns { display: flex; flex-wrap: wrap; gap: 1em; align-items: start; justify-content: center; }
      .words { flex: 1 1 20em; }
      .code { flex: 0 1 14.5em; }
      :host([enlarged]) .code { flex: 1; }
      /* Scanners expect dark on light, whatever the theme. */
      .qr { background: #fff; fill: #000; forced-color-adjust: none; shape-rendering: crispEdges;
        border: 1px solid var(--line); border-radius: 0.5em; }
    `,
  ];

  declare enlarged: boolean;
  private link: string | undefined;
  private qr: unknown;

  override willUpdate(): void {
    this.toggleAttribute("enlarged", Boolean(this.enlarged));
    if (this.hasUpdated) return;
    const link = wholeAddress(this.shared, this.store.host);
    this.link = link;
    this.qr = link && link.length <= mostQrBytes ? qrCode(link) : undefined;
  }

  override firstUpdated(): void {
    void this.renderRoot.querySelector<CopyBox>("hmm-copy-box")?.copy();
  }

  override render() {
    const { link, qr, enlarged } = this;
    const toggle = () => {
      this.enlarged = !enlarged;
    };
    const box = html`<p>${text.restores}</p>
      <hmm-copy-box .content=${link} label=${text.link} rows="4"></hmm-copy-box>
      ${qr ? nothing : html`<p class="muted">${text.noQr}</p>`}`;
    const code = html`<div class="code stack">
      ${qr}<button type="button" @click=${toggle}>${enlarged ? text.shrink : text.enlarge}</button>
    </div>`;
    const demo = this.shared;
    const files = html`<div class="row">
      ${pageButton(demo)}${downloadButton(shareText.downloadFile, fileName(titleOf(demo), "json"), () => demoFile(demo))}
    </div>`;
    return this.frame(
      text.heading,
      html`<div class="columns">
        <div class="words stack" ?hidden=${enlarged}>${link ? box : nothing}${this.linkWarnings(link, files)}</div>
        ${qr ? code : nothing}
      </div>`,
    );
  }
}

define("hmm-link-dialog", LinkDialog);
