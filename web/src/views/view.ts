import { css, html, nothing, type TemplateResult } from "lit";
import { isShown, type Part } from "../demo/demo.ts";
import { Panel } from "../panels/panel.ts";
import { sharedStyles } from "../panels/styles.ts";

export const viewStyles = [
  sharedStyles,
  css`
    :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; align-content: start; }
    .intro h2 { display: inline; font-size: 1.07em; margin-inline-end: 0.2em; }
    .intro p { display: inline; }
  `,
];

/** One question about the model, answered by a few panels. */
export class View extends Panel {
  static override styles = viewStyles;

  /** Leaves `content` out when the demo hides that part. */
  protected ifShown(part: Part, content: () => unknown): unknown {
    return isShown(this.store.demo, part) ? content() : nothing;
  }

  /** Whether the trellis goes first, since little else fits on the screen with it and its formula. */
  protected get leadsFirst(): boolean {
    const { transient, outcome, opened } = this.store;
    if (transient.narrow || !outcome) return transient.narrow;
    // Long data are there for their overview, unless the link is about one cell.
    return outcome.model.states.length > 3 && (outcome.totals.length <= 100 || opened.t !== undefined);
  }

  /**
   * The question, its two or three sentences, and the panels. On a phone or a projector, a link to one cell puts
   * `lead` straight under the question, so that the cell and its formula are on the first screen.
   */
  protected layOut(question: string, sentences: unknown, { before, lead, after }: Sections): TemplateResult {
    const { demo, transient } = this.store;
    const leadFirst = this.leadsFirst && lead !== undefined;
    const intro = (heading: boolean, body: boolean) =>
      this.ifShown(
        "text",
        () =>
          html`<div class="intro">${heading ? html`<h2>${question}</h2> ` : nothing}${
            body ? html`<p>${sentences}</p>` : nothing
          }</div>`,
      );
    const pointed =
      leadFirst &&
      transient.narrow &&
      (this.store.opened.t !== undefined || demo.note !== "" || demo.present);
    const unseen = isShown(demo, "text") ? nothing : html`<h2 class="unseen">${question}</h2>`;
    return html`${unseen}${intro(true, !pointed)}${leadFirst ? nothing : before}${lead}${pointed ? intro(false, true) : nothing}${
      leadFirst ? before : nothing
    }${after}`;
  }
}

export interface Sections {
  before?: unknown;
  lead?: unknown;
  after?: unknown;
}
