import { html, type TemplateResult } from "lit";
import { toMathml } from "../formula/mathml.ts";
import { symbol } from "../formula/notation.ts";
import type { Quantity } from "../formula/quantity.ts";
import { symbolToSpeech } from "../formula/speech.ts";
import type { Store } from "../store/store.ts";

/** A quantity's symbol in the demo's notation, set as mathematics within a line of text. Needs `mathStyles`. */
export function inlineSymbol({ demo, outcome }: Store, quantity: Quantity): TemplateResult {
  const written = symbol(demo.notation, quantity, {
    states: outcome?.model.states,
    scaled: demo.values === "scaled",
  });
  return html`<span class="symbol" role="img" aria-label=${symbolToSpeech(written)}>${toMathml(written)}</span>`;
}
