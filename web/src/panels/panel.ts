import { type CSSResultGroup, LitElement, type PropertyDeclarations, type PropertyValues } from "lit";
import type { Lane } from "../engine/lane.ts";
import type { Params, QuestionName } from "../engine/protocol.ts";
import type { Exportable, Follower, Store } from "../store/store.ts";
import { Asked, type AskOptions } from "./asked.ts";
import { keepingFocus } from "./focus.ts";
import { sharedStyles } from "./styles.ts";

/** A part of the page that redraws whenever its `store` changes. */
export class Panel extends LitElement implements Follower {
  static override properties: PropertyDeclarations = { store: { attribute: false } };
  static override styles: CSSResultGroup = sharedStyles;

  declare store: Store;
  readonly lanes: Lane[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.store.followers.add(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.store.followers.delete(this);
  }

  /** A panel that its parent has just dropped may not fit the new demo, so it must not draw it. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override update(changed: PropertyValues): void {
    keepingFocus(this.shadowRoot, () => super.update(changed));
  }

  /** What this panel offers to the Export menu. */
  exportable(): Exportable | undefined {
    return undefined;
  }

  /** Call once, in a field: `private window = this.ask("window", () => params)`. Undefined params cancel it. */
  protected ask<Name extends QuestionName>(
    name: Name,
    params: () => Params<Name> | undefined,
    options: AskOptions<Name> = {},
  ): Asked<Name> {
    const asked = new Asked(this, name, params, options);
    this.lanes.push(asked.lane);
    return asked;
  }
}

/** Registers an element, unless a second copy of the script already has. */
export function define(tag: `hmm-${string}`, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
