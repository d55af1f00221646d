import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

/** A labelled slider over whole numbers. */
export function slider(
  label: string,
  value: number,
  [least, most]: readonly [number, number],
  set: (value: number) => void,
): TemplateResult {
  const moved = (event: Event) => set((event.target as HTMLInputElement).valueAsNumber);
  return html`<label><span class="muted small">${label}</span>
    <input type="range" min=${least} max=${most} .value=${live(String(value))} @input=${moved}></label>`;
}
