import { html, nothing, type TemplateResult } from "lit";
import type { Demo } from "../../demo/demo.ts";
import type { Sheet } from "../../engine/practice/sheet.ts";
import { choices } from "../../panels/controls.ts";
import { define } from "../../panels/panel.ts";
import { downloadButton, pageButton, ShareDialog } from "../../panels/share/share-dialog.ts";
import { fileName } from "../../panels/share/transfer.ts";
import { practiceText, worksheetText as text } from "../../text/practice.ts";
import { handoutOf } from "./handout.ts";
import { handoutsToLatex } from "./handout-latex.ts";
import { Printout } from "./handout-page.ts";
import { nounsOf, setupOf } from "./progress.ts";

/** The core keeps the variants of each set of this many apart. */
const VARIANTS_IN_SET = 30;

/** "Copy my work": the one link that keeps the student's answers. */
class WorkDialog extends ShareDialog {
  protected override get linked(): Demo {
    return this.store.demo;
  }

  override render(): TemplateResult {
    const content = (link: string | undefined) => html`<div class="stack"><p>${practiceText.handIn}</p>
      ${link && html`<hmm-copy-box at-once .content=${link} label=${practiceText.workLink} rows="4"></hmm-copy-box>`}
      ${this.linkWarnings(link, html`<div>${pageButton(this.linked)}</div>`)}</div>`;
    return this.frame(practiceText.copyWork, this.withLink(content));
  }
}

/** Prints a worksheet or its key, for one variant or a set of them. */
class WorksheetDialog extends ShareDialog {
  static override properties = {
    withKey: { state: true },
    isSet: { state: true },
    isBlocked: { state: true },
  };

  declare withKey: boolean;
  declare isSet: boolean;
  declare isBlocked: boolean;

  private readonly printout = new Printout();
  private readonly sheets = this.ask("worksheets", () => {
    const { demo } = this.store;
    const variants = this.isSet
      ? Array.from({ length: VARIANTS_IN_SET }, (_, k) => this.firstOfSet + k)
      : [demo.variant];
    return { setup: setupOf(demo), values: demo.values, variants, withKey: this.withKey };
  });
  private made: { sheets: readonly Sheet[]; latex: string; name: string } | undefined;

  constructor() {
    super();
    this.withKey = this.isSet = this.isBlocked = false;
  }

  private get firstOfSet(): number {
    return Math.floor(Math.max(0, this.store.demo.variant - 1) / VARIANTS_IN_SET) * VARIANTS_IN_SET + 1;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.printout.remove();
  }

  private prepare(): void {
    const { value: sheets, params } = this.sheets;
    if (!sheets || !params || sheets === this.made?.sheets) return;
    const handouts = sheets.map((sheet) =>
      handoutOf(sheet, this.store.demo, nounsOf(this.store), params.withKey),
    );
    this.printout.show(handouts);
    this.made = {
      sheets,
      latex: handoutsToLatex(handouts),
      name: text.fileName(params.setup.exercise, params.withKey),
    };
  }

  override render(): TemplateResult {
    this.prepare();
    const { firstOfSet, sheets } = this;
    const { latex = "", name = "", sheets: all = [] } = this.made ?? {};
    const different = new Set(all.map(({ observed }) => JSON.stringify(observed))).size;
    const documents = [
      [false, text.worksheet],
      [true, text.key],
    ] as const;
    const counts = [
      [false, text.one],
      [true, text.many(firstOfSet, firstOfSet + VARIANTS_IN_SET - 1)],
    ] as const;
    return this.frame(
      text.heading,
      html`<div class="stack">
        <div class="row">
          ${choices(text.document, documents, this.withKey, (withKey) => (this.withKey = withKey))}
          ${choices(text.variants, counts, this.isSet, (isSet) => (this.isSet = isSet))}
        </div>
        <p class="muted">${text.about}</p>
        ${sheets.error ? html`<p class="error" role="alert">${sheets.error.message}</p>` : nothing}
        ${different < all.length ? html`<p class="notice">${text.repeats(different)}</p>` : nothing}
        <div class="stack" ?inert=${sheets.pending || !sheets.value} aria-busy=${sheets.pending}>
          <div class="row">
            <button type="button" class="primary" @click=${() => (this.isBlocked = !this.printout.print())}>${text.print}</button>
            ${downloadButton(text.downloadPage, fileName(name, "html"), () => this.printout.toFile())}
          </div>
          ${this.isBlocked ? html`<p class="notice" role="alert">${text.blocked}</p>` : nothing}
          <h3>${text.latex}</h3>
          <hmm-copy-box code .content=${latex} label=${text.latex} rows="6">
            ${downloadButton(text.downloadLatex, fileName(name, "tex"), () => new Blob([latex]))}
          </hmm-copy-box>
        </div>
      </div>`,
    );
  }
}

define("hmm-work-dialog", WorkDialog);
define("hmm-worksheet-dialog", WorksheetDialog);
