import { css, html, nothing } from "lit";
import { switchedTo } from "../demo/new-data.ts";
import { notations } from "../formula/notation.ts";
import { type PresetName, presetNames } from "../library/presets/index.ts";
import { pageText as text } from "../text/page.ts";
import { presetText } from "../text/presets.ts";
import { dropDown, type Option } from "./controls.ts";
import "./dialog.ts";
import { iconButton } from "./icons.ts";
import { define, Panel } from "./panel.ts";
import { sharedStyles } from "./styles.ts";

/** The product's name, the choice of example, undo and the settings. */
class Header extends Panel {
  static override properties = { settingsOpen: { state: true } };
  static override styles = [
    sharedStyles,
    css`
      .bar { display: flex; align-items: center; gap: 0.15em; }
      .name { font-size: 1.25em; font-weight: 700; white-space: nowrap; margin-inline-end: 0.7em; }
      .bar > select { min-width: 0; margin-inline-end: 0.4em; text-overflow: ellipsis; }
      hmm-dialog { --dialog-width: 26em; }
      hmm-dialog label.row { justify-content: space-between; }
    `,
  ];

  declare settingsOpen: boolean;

  override render() {
    const { store } = this;
    const examples: Option<PresetName | undefined>[] = presetNames.map((name) => [
      name,
      presetText[name].title,
    ]);
    if (!store.demo.preset) examples.unshift([undefined, text.ownModel]);
    return html`<div class="bar">
        <span class="name" ?hidden=${store.transient.narrow}>${text.product}</span>
        ${dropDown(text.example, examples, store.demo.preset, (name) => this.choosePreset(name))}
        ${iconButton("undo", text.undo, store.history.canUndo && (() => store.undo()), "quiet")}
        ${iconButton("redo", text.redo, store.history.canRedo && (() => store.redo()), "quiet")}
        <button type="button" class="quiet" @click=${() => store.reset()}>${text.reset}</button>
        ${iconButton("settings", text.settings, () => this.showSettings(true), "quiet")}
      </div>
      ${this.settingsOpen ? this.settings() : nothing}`;
  }

  private showSettings(open: boolean): void {
    this.settingsOpen = open;
  }

  /** The example changes; how the page is laid out, and which view is open, do not. */
  private choosePreset(name: PresetName | undefined): void {
    this.store.set({ playing: false });
    this.store.update({ ...switchedTo(name, this.store.demo), exercise: this.store.demo.exercise });
  }

  private settings() {
    const { store } = this;
    const { notation, theme, present } = store.demo;
    const books = notations.map((name) => [name, text.notationTitles[name]] as const);
    const themes = (["auto", "light", "dark"] as const).map((name) => [name, text.themes[name]] as const);
    return html`<hmm-dialog heading=${text.settings} @close=${() => this.showSettings(false)}>
      <div class="stack">
        <label class="row">${text.notation} ${dropDown(text.notation, books, notation, (notation) => store.update({ notation }))}</label>
        <label class="row">${text.theme} ${dropDown(text.theme, themes, theme, (theme) => store.update({ theme }))}</label>
        <label><input type="checkbox" .checked=${present} @change=${() => store.update({ present: !present })}>${text.present}</label>
        <p class="muted small">${text.presentHelp}</p>
      </div>
    </hmm-dialog>`;
  }
}

define("hmm-header", Header);
