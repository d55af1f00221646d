import { type Demo, viewNames } from "../../demo/demo.ts";
import { elementCode } from "../../demo/embed-code.ts";
import { hostQuery, oversizePart, quickCharacters, toLink } from "../../demo/link.ts";
import { oneFilePage } from "../../engine/own-source.ts";
import type { Store } from "../../store/store.ts";

/** Browsers refuse an address of more than 2 MB. */
export const mostLinkCharacters = 2_000_000;

/** Empty under a bundler and for an inline script. It can be read only while the script first runs. */
const ownScript = document.currentScript instanceof HTMLScriptElement ? document.currentScript.src : "";

export interface PageAddress {
  /** Of the full page, with no fragment; empty when unknown. */
  readonly address: string;
  /** Whether other people can open it. */
  readonly reach: "public" | "local" | "guessed" | "unknown";
}

function located(href: string, reach: PageAddress["reach"]): PageAddress {
  // An anchor resolves a relative address, and never throws.
  const link = Object.assign(document.createElement("a"), { href });
  if (!/^(https?|file):$/.test(link.protocol)) return { address: "", reach: "unknown" };
  const isLocal =
    link.protocol === "file:" || /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(link.hostname);
  return {
    address: link.href.replace(/[?#].*/, "") + hostQuery(link.search),
    reach: isLocal ? "local" : reach,
  };
}

/** The address that `host` was given, or is itself open at. */
function statedPage(host: HTMLElement): string | null {
  return host.getAttribute("page") || ("isPage" in host && host.isPage ? location.href : null);
}

/** Where the full page is, as seen from this element. */
export function pageAddress(host: HTMLElement): PageAddress {
  const stated = statedPage(host);
  if (stated) return located(stated, "public");
  const [, folder] = /^([^?#]*\/)hmm-trellis\.js(?:[?#]|$)/.exec(ownScript) ?? [];
  return folder ? located(`${folder}index.html`, "guessed") : { address: "", reach: "unknown" };
}

/** A link for other people; undefined when it would be too long. */
export function wholeAddress(fragment: string, host: HTMLElement): string | undefined {
  const address = `${pageAddress(host).address}#${fragment}`;
  return address.length <= mostLinkCharacters ? address : undefined;
}

/** The whole product as one HTML file with this demo inside. */
export function pageFile(demo: Demo): Blob {
  // A function, so that `$&` in a note is not read as a pattern.
  const page = oneFilePage((html) => html.replace("<hmm-trellis></hmm-trellis>", () => elementCode(demo)));
  return new Blob([page], { type: "text/html" });
}

/** The last page made for "Open in full". */
let madePage: { demo: Demo; address: string } | undefined;

/**
 * Where "Open in full" leads. A host may have copied nothing but the script,
 * so without a stated page, or for a demo too large to compress at once, the page is made here.
 */
export function fullAddress({ demo, host }: Store): string {
  const full = { ...demo, hide: [], show: undefined, views: viewNames };
  const isLinked = statedPage(host) && pageAddress(host).address && !oversizePart(full, quickCharacters);
  const link = isLinked && wholeAddress(toLink(full), host);
  if (link) return link;
  if (madePage?.demo !== demo) {
    if (madePage) URL.revokeObjectURL(madePage.address);
    madePage = { demo, address: URL.createObjectURL(pageFile(full)) };
  }
  return madePage.address;
}
