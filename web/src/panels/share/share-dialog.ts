import { html, nothing, type TemplateResult } from "lit";
import type { Demo } from "../../demo/demo.ts";
import { toFile } from "../../demo/file.ts";
import { oversizePart, quickCharacters, toLink } from "../../demo/link.ts";
import { noWork } from "../../demo/settings/practice.ts";
import { pageText } from "../../text/page.ts";
import { presetText } from "../../text/presets.ts";
import { exportText, linkText, shareText } from "../../text/share.ts";
import "../dialog.ts";
import { Panel } from "../panel.ts";
import { mostLinkCharacters, pageAddress, pageFile, wholeAddress } from "./address.ts";
import "./copy-box.ts";
import { download, fileName } from "./transfer.ts";

/** Older mail programs and course platforms stop at about this many characters. */
const safeLinkLength = 2000;

export function titleOf({ heading, preset }: Demo): string {
  return heading || (preset ? presetText[preset].title : pageText.ownModel);
}

export function demoFile(demo: Demo): Blob {
  return new Blob([toFile(demo)], { type: "application/json" });
}

/** A button whose file is made only when it is pressed. */
export function downloadButton(
  label: string,
  name: string,
  content: () => Blob | Promise<Blob>,
): TemplateResult {
  return html`<button type="button" @click=${async () => download(await content(), name)}>${label}</button>`;
}

export function pageButton(demo: Demo): TemplateResult {
  return downloadButton(shareText.downloadPage, fileName(titleOf(demo), "html"), () => pageFile(demo));
}

/** What the three dialogs share. Each fires `close`. */
export class ShareDialog extends Panel {
  private readonly compressed = this.ask(
    "link",
    () => {
      const { linked } = this;
      const isSlow = linked && oversizePart(linked, quickCharacters);
      return isSlow && !oversizePart(linked, mostLinkCharacters) ? linked : undefined;
    },
    { standalone: true },
  );

  /** The demo that this dialog gives a link to. */
  protected get linked(): Demo | undefined {
    return undefined;
  }

  /** Draws with the link, or with undefined if the demo is too large for one. The worker compresses a long one. */
  protected withLink(draw: (link: string | undefined) => unknown): unknown {
    const { linked, compressed } = this;
    if (compressed.pending) return html`<label>${exportText.preparing} <progress></progress></label>`;
    const fragment = linked && !oversizePart(linked, quickCharacters) ? toLink(linked) : compressed.value;
    return draw(fragment === undefined ? undefined : wholeAddress(fragment, this.store.host));
  }

  protected frame(heading: string, content: unknown): TemplateResult {
    return html`<hmm-dialog heading=${heading} @close=${() => this.dispatchEvent(new Event("close"))}>${content}</hmm-dialog>`;
  }

  /** An exercise is passed on without anyone's answers. */
  protected get shared(): Demo {
    return { ...this.store.demo, ...noWork };
  }

  /** Why a link may not work for others, followed by `remedy`. Undefined is a demo too large for a link. */
  protected linkWarnings(link: string | undefined, remedy: unknown = nothing): unknown {
    const { reach } = pageAddress(this.store.host);
    const warnings = reach === "public" ? [] : [linkText.reach[reach]];
    if (link === undefined) warnings.push(linkText.tooLarge);
    else if (link.length > safeLinkLength) warnings.push(linkText.long(link.length));
    if (!warnings.length) return nothing;
    return html`<div class="notice stack">${warnings.map((warning) => html`<p>${warning}</p>`)}${remedy}</div>`;
  }
}
