import { css, html } from "lit";
import { type ViewName, viewNames } from "../demo/demo.ts";
import { pageText as text } from "../text/page.ts";
import { define, Panel } from "./panel.ts";
import { sharedStyles } from "./styles.ts";

/** The views on offer, numbered in the order of the lesson. */
class Tabs extends Panel {
  static override styles = [
    sharedStyles,
    css`
      .tabs { display: flex; overflow-x: auto; scrollbar-width: none; position: relative; }
      button { flex: none; border: 0; border-bottom: 2px solid transparent; border-radius: 0; background: none;
        color: var(--muted); padding: 0.45em 0.85em; outline-offset: -2px; }
      button[aria-selected="true"] { color: var(--ink); border-color: var(--ink); font-weight: 650; }
      @media (forced-colors: active) { button { border-color: Canvas; } button[aria-selected="true"] { border-color: Highlight; } }
    `,
  ];

  private centred: ViewName | undefined;
  /** A presenter who has clicked a tab wants the arrow keys to step, not to change tabs. */
  private clicked = false;

  override firstUpdated(): void {
    new ResizeObserver(() => this.centre()).observe(this);
  }

  override render() {
    const { view, views } = this.store.demo;
    const entry = views.includes(view) ? view : views[0];
    const number = (name: ViewName) =>
      views.length === viewNames.length && name !== "practice" ? `${views.indexOf(name) + 1} ` : "";
    return html`<div class="tabs" role="tablist" aria-label=${text.views} @keydown=${this.moveByKey}
      @click=${({ detail }: MouseEvent) => (this.clicked = detail > 0)} @focusout=${() => (this.clicked = false)}>${views.map(
        (
          name,
        ) => html`<button type="button" role="tab" aria-selected=${name === view} tabindex=${name === entry ? 0 : -1}
        @click=${() => this.open(name)}>${number(name)}${text.viewTitles[name]}</button>`,
      )}</div>`;
  }

  override updated(): void {
    if (this.centred !== this.store.demo.view) this.centre();
  }

  private centre(): void {
    const tab = this.renderRoot.querySelector<HTMLElement>('[aria-selected="true"]');
    const strip = tab?.parentElement;
    if (!tab || !strip) return;
    this.centred = this.store.demo.view;
    // Not scrollIntoView, which would scroll the host page too.
    strip.scrollLeft = tab.offsetLeft + (tab.offsetWidth - strip.clientWidth) / 2;
  }

  /** The selected cell carries over, so that one can compare the algorithms on it. */
  private open(view: ViewName): void {
    if (view === this.store.demo.view) return;
    this.store.set({ playing: false, highlight: undefined, operands: [] });
    const fresh = { quantity: undefined, to: undefined, layer: undefined, step: undefined, rank: undefined };
    this.store.update({ view, ...fresh }, { navigate: true });
  }

  private moveByKey(event: KeyboardEvent): void {
    const { view, views } = this.store.demo;
    const now = views.indexOf(view);
    const index = { ArrowLeft: now - 1, ArrowRight: (now + 1) % views.length, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : views.at(index);
    if (!next || (this.clicked && this.store.demo.present)) return;
    event.preventDefault();
    event.stopPropagation();
    this.open(next);
    this.renderRoot.querySelectorAll("button")[views.indexOf(next)]?.focus();
  }
}

define("hmm-tabs", Tabs);
