import { html, type TemplateResult } from "lit";

export interface NumberRange {
  readonly min: number;
  readonly max: number;
  readonly step?: "any";
}

/** A labelled number. The browser says why it refuses one that is out of range, and `set` is not called. */
export function numberField(
  label: string,
  value: number,
  { min, max, step }: NumberRange,
  set: ((value: number) => void) | false,
): TemplateResult {
  const changed = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (set && input.reportValidity()) set(input.valueAsNumber);
  };
  return html`<label><span class="muted small">${label}</span>
    <input type="number" required min=${min} max=${max} step=${step ?? 1} .value=${String(value)}
      ?disabled=${!set} @change=${changed}></label>`;
}
