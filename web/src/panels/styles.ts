import { css } from "lit";

/** What every panel shares. Colours are the roles of draw/theme.ts; sizes are in em, so presenting scales them. */
export const sharedStyles = css`
  :host { display: block; min-width: 0; }
  *, *::before, *::after { box-sizing: border-box; }
  [hidden], :host([hidden]) { display: none !important; }
  :focus-visible { outline: 2px solid var(--focus); outline-offset: 1px; }
  h1, h2, h3, h4, p { margin: 0; overflow-wrap: anywhere; }
  h2, h3, h4 { font-size: 1em; font-weight: 650; }
  a { color: var(--focus); }
  sub, sup { line-height: 0; }
  .symbol { font-size: 1.12em; line-height: 1; }

  button, select, input, textarea, .button { font: inherit; color: inherit; max-width: 100%; }
  button, select, .button, textarea, input:not([type="range"], [type="checkbox"], [type="radio"]) {
    min-height: 2.15em; padding: 0.25em 0.7em; background: var(--surface);
    border: 1px solid color-mix(in srgb, var(--border) 55%, var(--line)); border-radius: 0.5em;
  }
  textarea, input:not([type="range"], [type="checkbox"], [type="radio"]) { border-color: var(--border); }
  button, select, summary, .button { cursor: pointer; touch-action: manipulation; }
  button:hover, .button:hover { background: var(--shade); }
  button:disabled, button[aria-disabled="true"] { opacity: 0.45; cursor: default; }
  button.primary, button[aria-pressed="true"] { background: var(--ink); border-color: var(--ink); color: var(--surface); }
  button.quiet { border-color: transparent; background: none; color: var(--muted); padding-inline: 0.45em; }
  button.quiet:hover { background: var(--shade); color: var(--ink); }
  input { accent-color: var(--ink); }
  input[type="range"] { min-height: 24px; margin: 0; touch-action: pan-y; }
  input[aria-invalid="true"], textarea[aria-invalid="true"] { border-color: var(--error); outline-color: var(--error); }
  ::placeholder { color: var(--muted); }
  label { display: inline-flex; align-items: center; gap: 0.4em; max-width: 100%; }
  summary { padding-block: 0.2em; min-height: 24px; }
  svg.icon { width: 1.15em; height: 1.15em; vertical-align: -0.22em; fill: none; stroke: currentColor;
    stroke-width: 1.7; stroke-linecap: round; stroke-linejoin: round; }

  .card { background: var(--surface); border: 1px solid var(--line); border-radius: 0.75em; padding: 0.65em 1em; min-width: 0; }
  .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; align-content: start; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.35em 0.6em; }
  .push { margin-inline-start: auto; }
  .muted { color: var(--muted); }
  .small { font-size: 0.9em; }
  .notice, .error { padding: 0.45em 0.75em; border-radius: 0.5em; background: var(--warning); overflow-wrap: anywhere; }
  .error { background: color-mix(in srgb, var(--error) 9%, var(--surface)); border: 1px solid var(--error); }
  /* A shadow shows that there is more to the right. At the end, a cover that scrolls with the content hides it. */
  .scroll { overflow: auto; position: relative;
    background: linear-gradient(var(--surface) 0 0) right / 1em 100% no-repeat local,
      linear-gradient(to left, var(--border), transparent) right / 0.6em 100% no-repeat; }
  .unseen { position: absolute; width: 1px; height: 1px; margin: -1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

  .start { color: var(--start); }
  .transition, .end { color: var(--transition); }
  .emission { color: var(--emission); }
  .lit { background: var(--lit); }

  .choices { display: inline-flex; max-width: 100%; }
  .choices button { border-radius: 0; margin-inline-start: -1px; padding-inline: 0.6em; }
  .choices button:first-of-type { border-radius: 0.5em 0 0 0.5em; margin: 0; }
  .choices button:last-of-type { border-radius: 0 0.5em 0.5em 0; }

  /* A number that opens its own formula. */
  button.number { border-color: transparent; background: none; color: inherit; min-height: 24px; padding: 0 0.3em; font-weight: 600;
    text-decoration: underline dotted var(--border); text-underline-offset: 0.25em; text-align: start; }
  button.number.warn { color: var(--error); }
  button.number:hover, button.number.lit { background: var(--lit); }
  button.number[aria-pressed="true"] { background: var(--shade); border-color: var(--ink); text-decoration: none; }

  table.data { border-collapse: collapse; }
  table.data :is(th, td) { padding: 0.2em 0.6em; border-bottom: 1px solid var(--line); text-align: end; white-space: nowrap; }
  table.data th { font-weight: 600; color: var(--muted); }
  table.data th:first-child { text-align: start; }

  @media (forced-colors: active) {
    button[aria-pressed="true"], .lit { outline: 2px solid Highlight; }
  }
`;
