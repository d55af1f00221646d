import { css } from "lit";
import { mostRowsInSight, rowHeight } from "./grid-window.ts";

export const gridStyles = css`
  .scroll { max-height: ${(mostRowsInSight + 1) * rowHeight}em; scrollbar-width: thin; overflow-anchor: none;
    /* A shadow says that more columns follow; the cover over it scrolls with the last one. */
    background: linear-gradient(var(--surface) 0 0) right / 1em 100% no-repeat local,
      linear-gradient(to right, transparent, color-mix(in srgb, var(--border) 40%, transparent)) right / 0.7em 100% no-repeat; }
  .extent { min-width: calc(var(--names) + var(--columns) * var(--column)); height: calc((var(--rows) + 1) * ${rowHeight}em);
    padding: calc(var(--first-row) * ${rowHeight}em) 0 0 calc(var(--first-column) * var(--column)); }
  table { table-layout: fixed; border-spacing: 0; width: 100%; }
  table.partial { width: calc(var(--names) + var(--shown) * var(--column)); }
  th, td { height: ${rowHeight}em; padding: 0; text-align: center; font-weight: 400; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
  thead :is(th, td), tbody th { position: sticky; background: var(--surface); color: var(--ink); }
  thead :is(th, td) { top: 0; z-index: 1; }
  tr > :first-child { left: 0; width: var(--names); text-align: start; }
  thead tr > :first-child { z-index: 2; }
  th span, td span { font-size: 0.86em; color: var(--muted); }

  td.cell { box-shadow: inset -1px -1px var(--line); }
  thead th { box-shadow: inset 0 -1px var(--line); }
  tr.cells th { box-shadow: inset -1px 0 var(--line); }
  .scroll :is(th, td) input { display: block; width: 100%; height: 100%; min-height: 0; padding: 0; border: 0; border-radius: 0; background: none;
    font-size: 0.93em; text-align: inherit; text-overflow: ellipsis; outline-offset: -2px; }
  .scroll td input { font-weight: 500; }
  .scroll td input.long { font-size: 0.82em; }
  .scroll th input:hover { background: var(--shade); }
  td.rounded input:not(:focus) { font-style: italic; }
  td.zero input { color: var(--muted); }
  td.operand { background: color-mix(in srgb, currentColor 11%, var(--surface)); }
  td.off { background: color-mix(in srgb, var(--error) 9%, var(--surface)); }
  td.cell.lit { background: var(--lit); }
  :is(th, td).selected input:not(:focus-visible) { outline: 1.5px solid currentColor; }
  .scroll input[aria-invalid="true"] { color: var(--error); text-decoration: underline wavy; }

  @media (forced-colors: active) {
    td.cell { border: 1px solid; }
    td.operand input { text-decoration: underline; }
    td.lit { outline-offset: -2px; }
  }
`;
