import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { encode } from "uqr";
import type { Demo } from "../../demo/demo.ts";
import { shareText, linkText as text } from "../../text/share.ts";
import { define } from "../panel.ts";
import { sharedStyles } from "../styles.ts";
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
  private opened: Demo | undefined;

  /** As it was when the dialog opened, since a trellis may go on playing behind it. */
  protected override get linked(): Demo {
    this.opened ??= this.shared;
    return this.opened;
  }

  override willUpdate(): void {
    this.toggleAttribute("enlarged", Boolean(this.enlarged));
  }

  override render() {
    return this.frame(
      text.heading,
      guard([this.enlarged, this.lanes.some((lane) => lane.busy)], () =>
        this.withLink((link) => this.content(link)),
      ),
    );
  }

  private content(link: string | undefined) {
    const { enlarged, linked: demo } = this;
    const qr = link && link.length <= mostQrBytes ? qrCode(link) : undefined;
    const toggle = () => {
      this.enlarged = !enlarged;
    };
    const box = html`<p>${text.restores}</p>
      <hmm-copy-box at-once .content=${link} label=${text.link} rows="4"></hmm-copy-box>
      ${qr ? nothing : html`<p class="muted">${text.noQr}</p>`}`;
    const code = html`<div class="code stack">
      ${qr}<button type="button" @click=${toggle}>${enlarged ? text.shrink : text.enlarge}</button>
    </div>`;
    const files = html`<div class="row">
      ${pageButton(demo)}${downloadButton(shareText.downloadFile, fileName(titleOf(demo), "json"), () => demoFile(demo))}
    </div>`;
    return html`<div class="columns">
        <div class="words stack" ?hidden=${enlarged}>${link ? box : nothing}${this.linkWarnings(link, files)}</div>
        ${qr ? code : nothing}
      </div>`;
  }
}

define("hmm-link-dialog", LinkDialog);
