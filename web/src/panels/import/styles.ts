import { css } from "lit";

export const importStyles = css`
  :host { display: contents; --dialog-width: 56em; }
  .veil { position: absolute; inset: 0; z-index: 9; padding: 1em; text-align: center; pointer-events: none;
    background: color-mix(in srgb, var(--page) 88%, transparent); outline: 3px dashed var(--focus); outline-offset: -0.6em; }
  .veil p { position: sticky; top: 35vh; margin-top: 3em; font-size: 1.4em; font-weight: 650; }
  .invitation { padding: 1.4em 1em; border: 1.5px dashed var(--border); border-radius: 0.75em; text-align: center; justify-items: center; }
  textarea { width: 100%; resize: vertical; font: 0.93em / 1.4 ui-monospace, Menlo, Consolas, monospace; }
  progress { flex: 1; }

  .name { flex: 1; min-width: 0; font-weight: 650; }
  .fields { align-items: end; }
  .field { display: grid; gap: 0; }
  .field select { max-width: 12em; text-overflow: ellipsis; }
  .check { min-height: 2.15em; }
  .check input { width: 1.15em; height: 1.15em; margin: 0; }

  table.data :is(th, td) { max-width: 14em; overflow: hidden; text-overflow: ellipsis; text-align: start; vertical-align: top; padding: 0.1em 0.9em; }
  table.data th:not(.unused) { color: var(--ink); }
  .role { display: block; font-weight: 400; color: var(--muted); }
  .column { background: var(--lit); }
  .unused { color: var(--muted); }

  .summary { gap: 0.3em; }
  .tokens { white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
  .tokens b { display: inline-block; max-width: 40%; margin-inline-end: 0.6em; overflow: hidden; text-overflow: ellipsis; vertical-align: bottom; }
  .tokens span { margin-inline-end: 0.2em; padding: 0.1em 0.3em; border-radius: 0.3em; background: var(--shade); }
  .offer { padding-top: 0.7em; border-top: 1px solid var(--line); }
  .actions { justify-content: flex-end; }
  .error ul { margin: 0.2em 0; padding-inline-start: 1.3em; }
`;
