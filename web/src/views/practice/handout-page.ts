import { adoptStyles, css, html, nothing, render } from "lit";
import { toPlainText } from "../../formula/expression.ts";

import { worksheetText as text } from "../../text/practice.ts";
import { drawTables, tableStyles } from "./draw-table.ts";
import type { Handout } from "./handout.ts";
import type { Entry } from "./tables.ts";
import { drawEquation, workingStyles } from "./working.ts";

const styles = [
  tableStyles,
  ...workingStyles,
  css`
    article { all: initial; display: block; font: 10pt / 1.4 system-ui, sans-serif; color: #000; break-after: page;
      --ink: #000; --muted: #222; --border: #000; --pointer: #000; }
    article:last-of-type { break-after: auto; }
    h1 { font-size: 1.5em; margin: 0 0 0.6em; }
    h2 { font-size: 1.15em; break-after: avoid; }
    p { white-space: pre-line; }
    .name { width: 24em; padding-top: 0.6em; border-bottom: 1px solid; }
    .tables { margin-block: 0.9em; }
    .sheet-table, .line { break-inside: avoid; }
    .sheet-table { overflow: visible; }
    .sheet-table td:has(.entries) { border: 1px solid #888; padding-inline: 0.5em; }
    .entries { flex-direction: column; gap: 0; min-height: 1.4em; min-width: 1.4em; white-space: normal; }
    .blank { width: 6.5em; height: 2.6em; }
    tbody:has(th:nth-child(7)) .blank { width: 4em; }
    .blank + .blank { height: auto; padding-block: 0.3em; text-align: start; color: #555; border-top: 1px dotted; }
    .lone .blank { height: 2em; border-bottom: 1px solid; }
    .line { margin-block: 0.2em; font-size: 1.05em; padding-inline-start: 2em; }
    .line > :first-child { margin-inline-start: -2em; }
  `,
];

/** While the handouts are in the document, they are all that it prints. */
const onlyHandouts = css`
  @media screen { hmm-handouts { display: none; } }
  @media print {
    @page { margin: 16mm; }
    html, body { all: revert !important; margin: 0 !important; font-size: 0 !important; color-scheme: light !important; }
    body > :not(hmm-handouts) { display: none !important; }
    hmm-handouts { display: block; }
  }
`;

function page(handout: Handout) {
  const { title, isKey, paragraphs, tables, working, closing } = handout;
  const paragraph = (words: string) => html`<p>${words}</p>`;
  const entry = (one: Entry, place: number) => {
    const content = handout.content(one);
    if (!content) return html`<span class="blank">${place ? text.pointerBlank : ""}</span>`;
    return "given" in one || place
      ? html`<span>${toPlainText(content)}</span>`
      : html`<b>${toPlainText(content)}</b>`;
  };
  return html`<article><h1>${title}</h1>
    ${isKey ? nothing : html`<p class="name">${text.name}</p>`}
    ${paragraphs.map(paragraph)}${tables.map((group) => drawTables(group, entry))}
    ${working.length ? html`<h2>${text.working}</h2>` : nothing}
    ${working.map(drawEquation)}${closing.map(paragraph)}
  </article>`;
}

/**
 * Handouts as the document's printed form. They sit at the end of its body, since
 * no rule can lift one part out of a shadow tree while hiding the host page around it.
 */
export class Printout {
  private readonly host = document.createElement("hmm-handouts");
  private readonly root = this.host.attachShadow({ mode: "open" });

  show(handouts: readonly Handout[]): void {
    render(handouts.map(page), this.root);
    if (this.host.isConnected || !onlyHandouts.styleSheet) return;
    adoptStyles(this.root, styles.flat());
    document.body.append(this.host);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, onlyHandouts.styleSheet];
  }

  remove(): void {
    this.host.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
      (sheet) => sheet !== onlyHandouts.styleSheet,
    );
  }

  /** False where a sandboxed frame ignores the request. */
  print(): boolean {
    let began = false;
    const notice = () => {
      began = true;
    };
    addEventListener("beforeprint", notice);
    window.print();
    removeEventListener("beforeprint", notice);
    return began;
  }

  /** The same pages as a file of their own. */
  toFile(): Blob {
    const head = `<!doctype html><html lang="en"><meta charset="utf-8"><title>${text.heading}</title>`;
    const body = this.root.innerHTML.replace(/<!--[^>]*-->/g, "");
    return new Blob([`${head}<style>${styles.flat().join("")}</style>${body}`], { type: "text/html" });
  }
}
