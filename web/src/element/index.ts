import { LitElement, type PropertyValues } from "lit";
import { attributeNames, fromAttributes, settingAttributes } from "../demo/attributes.ts";
import { type Spec as DemoSpec, fromSpec, toSpec } from "../demo/spec.ts";
import { themes } from "../draw/theme.ts";
import { HmmError } from "../library/errors.ts";
import { keepingFocus } from "../panels/focus.ts";
import { define } from "../panels/panel.ts";
import { fullAddress } from "../panels/share/address.ts";
import { sharedStyles } from "../panels/styles.ts";
import { Store } from "../store/store.ts";
import { engineText } from "../text/engine.ts";
import { keepInSight } from "./in-sight.ts";
import { handleShortcut } from "./keys.ts";
import { layout } from "./layout.ts";
import { layoutStyles } from "./layout-styles.ts";
import { guardSliders } from "./slider-guard.ts";

export type { DemoSpec };

export interface Results {
  length: number;
  logLikelihood: number;
  viterbiLogProbability: number;
}

/** Below this width the sidebar and a readable trellis do not fit side by side. Presenting enlarges both by half. */
const narrowPixels = 860;

/** `<hmm-trellis>`: one demo, described by its attributes or by `demo`. */
export class HmmTrellis extends LitElement {
  static override styles = [sharedStyles, layoutStyles];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit finishes setting up the class in this getter
    return [...super.observedAttributes, ...attributeNames];
  }

  /** @internal */
  readonly store = new Store(
    this,
    fromAttributes(() => null),
  );
  /** @internal Set on the one element that is the whole document. */
  isPage = false;

  private readonly changedAttributes = new Set<string>();
  private width = 0;
  private modelUnfolded = false;
  private readonly darkScheme = matchMedia("(prefers-color-scheme: dark)");
  private readonly resizing = new ResizeObserver(() => requestAnimationFrame(() => this.adapt()));
  private readonly sighting = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.store.start(),
    { rootMargin: "200px" },
  );

  constructor() {
    super();
    this.store.subscribe(() => this.requestUpdate());
    this.addEventListener("keydown", (event) => handleShortcut(this.store, event));
    this.addEventListener("click", (event) => void keepInSight(this.store, event), { capture: true });
    guardSliders(this);
  }

  /** The whole demo, with the keys of a link. */
  get demo(): DemoSpec {
    this.readAttributes();
    return toSpec(this.store.demo);
  }

  set demo(spec: DemoSpec) {
    this.changedAttributes.clear();
    this.store.open(fromSpec(spec));
  }

  /** Waits until the current demo is computed and drawn. Rejects with the error that the element shows. */
  async results(): Promise<Results> {
    const { store } = this;
    this.readAttributes();
    if (this.isConnected) store.start();
    await store.settled();
    const { outcome, error } = store;
    if (error) throw error;
    if (!outcome) throw new HmmError("not-connected", engineText.notConnected);
    if (outcome.impossible) throw HmmError.from(outcome.impossible);
    const { length, logLikelihood, viterbiLogProbability } = outcome.totals;
    return { length, logLikelihood, viterbiLogProbability };
  }

  /** Attributes are read together, so that setting several in a row is one change. */
  override attributeChangedCallback(name: string): void {
    this.changedAttributes.add(name);
    queueMicrotask(() => this.readAttributes());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.readAttributes();
    // A page may have set `demo` before the script defined it.
    const early = Object.getOwnPropertyDescriptor(this, "demo");
    if (early && Reflect.deleteProperty(this, "demo")) this.demo = early.value;
    this.darkScheme.onchange = () => this.adapt();
    this.resizing.observe(this);
    this.sighting.observe(this);
    this.adapt();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.darkScheme.onchange = null;
    this.resizing.disconnect();
    this.sighting.disconnect();
    this.store.stop();
  }

  override willUpdate(): void {
    this.store.set({
      theme: this.theme,
      narrow: this.width < narrowPixels * (this.store.demo.present ? 1.5 : 1),
    });
  }

  override update(changed: PropertyValues): void {
    keepingFocus(this.shadowRoot, () => super.update(changed));
  }

  override render() {
    const embedded = !this.isPage || window.parent !== window;
    return layout(this.store, {
      isPage: this.isPage,
      fullAddress: embedded ? () => fullAddress(this.store) : undefined,
      modelUnfolded: this.modelUnfolded,
      toggleModel: () => {
        this.modelUnfolded = !this.modelUnfolded;
        this.requestUpdate();
      },
    });
  }

  private get theme() {
    const { theme } = this.store.demo;
    return themes[theme === "auto" ? (this.darkScheme.matches ? "dark" : "light") : theme];
  }

  private adapt(): void {
    this.width = this.clientWidth;
    this.requestUpdate();
  }

  private readAttributes(): void {
    const { store } = this;
    const changed = [...this.changedAttributes];
    this.changedAttributes.clear();
    if (changed.length === 0) return;
    // A host that switches the theme or the view must not wipe the reader's edits.
    const keeps = changed.every((name) => settingAttributes.has(name));
    const read = (name: string) => (keeps && !changed.includes(name) ? undefined : this.getAttribute(name));
    const { demo, opened } = store;
    store.open(fromAttributes(read, keeps ? demo : undefined));
    if (keeps) store.opened = fromAttributes(read, opened).demo;
  }
}

define("hmm-trellis", HmmTrellis);

declare global {
  interface HTMLElementTagNameMap {
    "hmm-trellis": HmmTrellis;
  }
}
