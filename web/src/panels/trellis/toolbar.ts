import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { clamp } from "../../draw/shapes.ts";
import type { Values } from "../../formula/format.ts";
import { moveTo } from "../../store/navigation.ts";
import { cellKind, selectedCell } from "../../store/selection.ts";
import type { Store } from "../../store/store.ts";
import { trellisText as text } from "../../text/trellis.ts";
import { dropDown } from "../controls.ts";
import { inlineSymbol } from "../symbol.ts";
import "./player.ts";

/** The controls of a trellis `width` wide. Those that do not fit beside its title go in rows under it. */
export function toolbars(store: Store, width: number, isTyping: boolean) {
  const { demo, nouns } = store;
  const [ample, tight] = [width >= 860, width < 560];
  const kind = cellKind(demo);
  const values = Object.entries(text.valueNames) as [Values, string][];
  const switches = html`<slot></slot>`;
  const player = html`<hmm-player .store=${store}></hmm-player>`;
  const field = positionField(store, isTyping);
  const row = (...controls: unknown[]) => html`<div class="row controls">${controls}</div>`;
  return {
    heading: html`<div class="row">
      <div class="caption"><h3 class=${tight ? "unseen" : ""}>${text.title}</h3><span class="muted">${inlineSymbol(store, { kind })}, ${text.meaning(kind, nouns)}</span></div>
      ${tight ? nothing : switches}${ample ? [player, field] : nothing}
      ${dropDown(text.values, values, demo.values, (values) => store.update({ values }))}
    </div>`,
    stepping: ample ? nothing : row(player, tight ? nothing : field),
    rest: tight ? row(switches, field) : nothing,
  };
}

function positionField(store: Store, isTyping: boolean) {
  const { demo, outcome, nouns } = store;
  if (!outcome) return nothing;
  const { length } = outcome.totals;
  const t = String(Math.min(selectedCell(demo, outcome).t + 1, length));
  const go = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    field.valueAsNumber = clamp(Math.round(field.valueAsNumber) || Number(t), 1, length);
    moveTo(store, { t: field.valueAsNumber });
  };
  return html`<label class="muted">t <input type="number" min="1" max=${length} aria-label=${text.goTo(nouns)}
    .value=${isTyping ? t : live(t)} @change=${go}></label>`;
}
