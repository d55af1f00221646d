import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { isShown } from "../../demo/demo.ts";
import type { Exportable } from "../../store/store.ts";
import { shareText, exportText as text } from "../../text/share.ts";
import { define } from "../panel.ts";
import { sharedStyles } from "../styles.ts";
import { demoFile, downloadButton, ShareDialog, titleOf } from "./share-dialog.ts";
import { fileName } from "./transfer.ts";

const computed = ["csv", "python"] as const;
type Choice = Exportable | "json" | (typeof computed)[number];

/** Lists what is on screen and the whole-demo files, and shows the chosen one as text. */
class ExportDialog extends ShareDialog {
  static override properties = { choice: { state: true } };
  static override styles = [
    sharedStyles,
    css`
      hmm-dialog { --dialog-width: 58em; }
      .columns { display: flex; flex-wrap: wrap; gap: 1em 1.3em; align-items: start; }
      .menu { flex: 1 1 13em; gap: 0.1em; }
      .menu h3 { color: var(--muted); font-size: 0.9em; }
      .menu button + h3 { margin-top: 0.7em; }
      .menu button { text-align: start; overflow-wrap: anywhere; }
      .menu button[aria-pressed="false"]:not(:hover) { border-color: transparent; }
      .chosen { flex: 999 1 24em; min-height: 26em; }
      .picture { border: 1px solid var(--line); border-radius: 0.5em; padding: 0.5em; }
      img { display: block; width: 100%; max-height: 18em; object-fit: contain; }
    `,
  ];

  declare choice: Choice;
  private onScreen: Exportable[] = [];
  private readonly csv = this.ask("positionsCsv", () => (this.wants("csv") ? this.tableParams : undefined));
  private readonly python = this.ask("hmmlearnScript", () => (this.wants("python") ? {} : undefined));

  override connectedCallback(): void {
    super.connectedCallback();
    this.onScreen = this.isCurrent ? this.store.exportables() : [];
    this.choice = this.onScreen.find(({ kind }) => kind === "picture") ?? "json";
  }

  override render() {
    const ofKind = (kind: Exportable["kind"]) => this.onScreen.filter((item) => item.kind === kind);
    const item = (choice: Choice) => {
      const choose = () => {
        this.choice = choice;
      };
      return html`<button type="button" aria-pressed=${choice === this.choice} @click=${choose}>${this.titleOfChoice(choice)}</button>`;
    };
    const group = (heading: string, items: readonly Choice[]) =>
      items.length ? html`<h3>${heading}</h3>${items.map(item)}` : nothing;
    const { choice } = this;
    return this.frame(
      text.heading,
      html`<div class="columns">
        <div class="menu stack" role="group" aria-label=${text.what}>
          ${group(text.groups.pictures, ofKind("picture"))}
          ${group(text.groups.latex, ofKind("latex"))}
          ${group(text.groups.data, [...computed, "json"])}
        </div>
        <div class="chosen stack">
          <p class="muted">${text.help[typeof choice === "string" ? choice : choice.kind]}</p>
          ${choice === "csv" || choice === "python" ? this.fromEngine(choice) : guard([choice], () => this.ready(choice))}
        </div>
      </div>`,
    );
  }

  private get isCurrent(): boolean {
    return Boolean(this.store.outcome) && !this.store.error;
  }

  private get tableParams() {
    return { labels: this.store.outcome?.labels, withTruth: isShown(this.store.demo, "truth") };
  }

  private wants(choice: Choice): boolean {
    return choice === this.choice && this.isCurrent && this.store.demo.view !== "practice";
  }

  private titleOfChoice(choice: Choice): string {
    return typeof choice === "string" ? text[choice] : choice.title;
  }

  private box(content: string | Blob, extension: string, rows = 15, extra: unknown = nothing) {
    const { choice } = this;
    const name = fileName(
      `${titleOf(this.store.demo)} ${typeof choice === "string" ? "" : choice.title}`,
      extension,
    );
    const label = extension === "svg" ? text.svg : shareText.download;
    return html`<hmm-copy-box ?code=${extension !== "svg"} .content=${content} label=${this.titleOfChoice(choice)} rows=${rows}>
      ${downloadButton(label, name, () => new Blob([content]))}${extra}
    </hmm-copy-box>`;
  }

  private ready(choice: Exportable | "json") {
    if (choice === "json") return this.box(demoFile(this.shared), "json");
    if (choice.kind === "latex") return this.box(choice.latex(), "tex");
    const svg = choice.svg();
    const png = downloadButton(
      text.png,
      fileName(`${titleOf(this.store.demo)} ${choice.title}`, "png"),
      choice.png,
    );
    return html`<div class="picture"><img alt=${choice.title} src="data:image/svg+xml,${encodeURIComponent(svg)}"></div>
      ${this.box(svg, "svg", 3, png)}`;
  }

  private fromEngine(choice: (typeof computed)[number]) {
    const { value, error, pending, progress } = this[choice];
    const refusal = (reason: string) => html`<p class="notice" role="status">${reason}</p>`;
    if (!this.wants(choice)) return refusal(this.isCurrent ? text.concealed : text.noResults);
    if (error) return refusal(error.message);
    if (pending || !value)
      return html`<label>${text.preparing} <progress value=${progress ?? 0}></progress></label>`;
    if ("whyNot" in value) return refusal(value.whyNot);
    return [
      this.store.demo.view === "learn" ? refusal(text.notLearned) : nothing,
      value instanceof Blob ? this.box(value, "csv") : this.box(value.script, "py"),
    ];
  }
}

define("hmm-export-dialog", ExportDialog);
