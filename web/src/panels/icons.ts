import { html, type TemplateResult } from "lit";

/** Outlines on a 16 × 16 grid. Drawn rather than typed, since phones turn ▶ and ⏮ into emoji. */
const outlines = {
  first: "M4 3v10M12 3L7 8l5 5",
  backColumn: "M8 3L3 8l5 5M13 3L8 8l5 5",
  back: "M10.5 3l-5 5 5 5",
  forward: "M5.5 3l5 5-5 5",
  forwardColumn: "M3 3l5 5-5 5M8 3l5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  undo: "M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  settings: "M2 5h6M12 5h2M2 11h2M8 11h6M10 3v4M6 9v4",
};

export type IconName = keyof typeof outlines;

/**
 * A button that shows only an icon. It stays focusable while it has nothing to do,
 * so stepping to the end does not drop the keyboard's place.
 */
export function iconButton(
  icon: IconName,
  label: string,
  action: (() => void) | false,
  look: "plain" | "quiet" = "plain",
): TemplateResult {
  return html`<button type="button" class=${look} title=${label} aria-label=${label} aria-disabled=${!action}
    @click=${action || undefined}><svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${outlines[icon]}></path></svg></button>`;
}
