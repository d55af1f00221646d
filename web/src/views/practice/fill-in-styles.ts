import { css } from "lit";

export const fillInStyles = css`
  :host { container-type: inline-size; }
  .given { padding-inline: 0.3em; border-radius: 0.3em; }
  .entries { align-items: start; }
  .field { position: relative; display: grid; border-radius: 0.5em; }
  .field input:not([type]) { width: 7.4em; padding-inline: 0.45em 1.2em; }
  .field select { width: 6.2em; padding-inline: 0.3em 0; text-overflow: ellipsis; }
  .field :is(input:not([type]), select) { border-color: var(--mark, var(--border)); outline-color: var(--focus);
    background: color-mix(in srgb, var(--mark, var(--surface)) 8%, var(--surface)); }
  .field.lit input:not([type]) { background: var(--lit); }
  .field.current :is(input, select) { box-shadow: 0 0 0 1px var(--mark, var(--ink)); }
  .field i { position: absolute; top: 0.4em; right: 0.35em; font-style: normal; font-weight: 700; color: var(--mark); pointer-events: none; }
  .field select + i { right: 1.2em; }
  .field small { font-weight: 650; }
  .right, .done { --mark: var(--transition); }
  .wrong, .unreadable { --mark: var(--error); }
  .carried, .coarse { --mark: var(--start); }
  .done { color: var(--mark); }

  .help { padding: 0.4em 0.75em; gap: 0.2em; border-radius: 0.5em; background: var(--page); position: relative; }
  .help .row > math, li math { font-size: 1.15em; }
  .says { flex: 1 1 9em; }
  ul { margin: 0; padding: 0 0.45em; list-style: none; max-height: 14em; overflow: auto; position: relative; }

  @container (width < 34em) {
    .entries { flex-direction: column; align-items: center; }
    .field :is(input:not([type]), select) { width: 5.7em; }
    .sheet-table td:has(.field) { padding-inline: 0.15em; }
  }
`;
