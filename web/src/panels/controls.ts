import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Quantity, sameQuantity } from "../formula/quantity.ts";
import type { Store } from "../store/store.ts";

export type Option<Value> = readonly [value: Value, label: string];

/** A drop-down list. `label` names it for screen readers. */
export function dropDown<Value>(
  label: string,
  options: readonly Option<Value>[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const changed = (event: Event) => {
    const option = options[(event.target as HTMLSelectElement).selectedIndex];
    if (option) choose(option[0]);
  };
  return html`<select aria-label=${label} @change=${changed}>${options.map(
    ([value, text]) =>
      html`<option value=${String(value)} .selected=${live(value === chosen)}>${text}</option>`,
  )}</select>`;
}

/** A few buttons side by side, of which one is pressed. */
export function choices<Value>(
  label: string,
  options: readonly Option<Value>[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="choices" role="group" aria-label=${label}>${options.map(
    ([value, text]) =>
      html`<button type="button" aria-pressed=${value === chosen} @click=${() => choose(value)}>${text}</button>`,
  )}</div>`;
}

/** For a view whose numbers are not the trellis's, and which keeps a selection of its own. */
export interface Selector {
  selection: Quantity | undefined;
  choose(quantity: Quantity): void;
}

/** A number that lights up elsewhere when pointed at, and opens its formula when pressed. */
export function numberButton(
  store: Store,
  quantity: Quantity,
  content: unknown,
  label?: string,
  from: Selector = { selection: store.selection, choose: (chosen) => store.select(chosen) },
): TemplateResult {
  const point = () => store.set({ highlight: quantity });
  const leave = () => store.set({ highlight: undefined });
  return html`<button type="button" class="number ${store.isLit(quantity) ? "lit" : ""}" aria-label=${label ?? nothing}
    aria-pressed=${sameQuantity(quantity, from.selection)} @click=${() => from.choose(quantity)}
    @pointerenter=${point} @pointerleave=${leave} @focus=${point} @blur=${leave}>${content}</button>`;
}
