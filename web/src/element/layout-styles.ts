import { css, unsafeCSS } from "lit";
import { fontFamily, roles, type Theme, themes } from "../draw/theme.ts";

const properties = (theme: Theme) => unsafeCSS(roles.map((role) => `--${role}:${theme[role]};`).join(""));

export const layoutStyles = css`
  /* A host page's inherited styles stop here. */
  .root { all: initial; display: block; box-sizing: border-box; direction: ltr; position: relative;
    font: 0.875rem / 1.4 ${unsafeCSS(fontFamily)}; font-variant-numeric: tabular-nums;
    color: var(--ink); background: var(--page); color-scheme: light; ${properties(themes.light)} }
  .root.dark { color-scheme: dark; ${properties(themes.dark)} }
  /* A host may have shrunk the rem, or enlarged it for slides. */
  .root:not(.page) { font-size: 14px; border: 1px solid var(--line); border-radius: 0.75em; overflow: clip; }
  .root.present:not(.page) { font-size: 21px; }
  /* A low projector must still hold the trellis with its formula. */
  .root.present { font-size: clamp(17px, 2.3vh, 21px); }

  .top { background: var(--surface); border-bottom: 1px solid var(--line); padding-inline: max(1em, 50% - 58em); }
  .bar { display: flex; align-items: center; justify-content: space-between; gap: 1em; padding-top: 0.5em; }
  .bar:last-child { padding-bottom: 0.5em; }
  .narrow .bar hmm-header { flex: 1; }
  hmm-tabs { margin-inline: -0.85em; }

  .body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em 0.9em; padding: 0.7em 1em; align-items: start; }
  .body { max-width: 118em; margin-inline: auto; }
  .body.beside { grid-template-columns: 22.2em minmax(0, 1fr); }
  /* The results stay in sight while a long model is edited. */
  .beside > :first-child { position: sticky; top: 0.5em; }
  .beside > .side { grid-area: 1 / 1; }
  .narrow .body, .framed .body { padding: 0.5em; }
  .narrow .top { padding-inline: 0.5em; }
  .narrow hmm-tabs { margin-inline: -0.5em; }

  h1 { font-size: 1.25em; font-weight: 700; }
  .note { white-space: pre-line; }
  .fold { text-align: start; font-weight: 650; padding: 0.6em 1em; border-color: var(--line); border-radius: 0.75em; }
  .fold::after { content: "+" / ""; float: right; }
  .fold[aria-expanded="true"]::after { content: "−" / ""; }
  .notice ul { margin: 0.2em 0; padding-inline-start: 1.3em; }
  .results { position: relative; }
  .overlaid > * { grid-area: 1 / 1; }
  .overlaid > .error { position: sticky; top: 0.5em; z-index: 1; align-self: start; }
  .stale > :not(.busy) { opacity: 0.35; filter: grayscale(0.8); }
  .busy { position: absolute; z-index: 1; top: 4em; left: 50%; translate: -50%; box-shadow: 0 0.3em 1em #0003; }
  .foot { justify-content: flex-end; margin-top: -0.4em; padding: 0 0.8em 0.15em; }
  .foot button, .foot a { min-height: 24px; padding-block: 0; display: inline-flex; align-items: center; }
`;
