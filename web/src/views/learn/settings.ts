import { css, html, nothing } from "lit";
import type { Demo } from "../../demo/demo.ts";
import { noPositions } from "../../demo/new-data.ts";
import { type GridName, gridNames } from "../../demo/parameter.ts";
import { learnRanges } from "../../demo/settings/learn.ts";
import { formatCount } from "../../formula/format.ts";
import { choices, dropDown } from "../../panels/controls.ts";
import { numberField } from "../../panels/number-field.ts";
import { define, Panel } from "../../panels/panel.ts";
import { sharedStyles } from "../../panels/styles.ts";
import { learnText as text } from "../../text/learn.ts";
import { modelText } from "../../text/model.ts";
import { statesToLearn } from "./plan.ts";

const lengths = [300, 3000, 30_000];

/** What is trained, on how much, and by which rules. */
class LearnSettings extends Panel {
  static override properties = { unfolded: { state: true } };
  static override styles = [
    sharedStyles,
    css`
      .row { column-gap: 0.9em; }
      input[type="number"] { width: 3.9em; padding-inline: 0.4em 0; }
      .more input[type="number"] { width: 6em; }
      label { min-height: 24px; }
    `,
  ];

  declare unfolded: boolean | undefined;

  /** Other settings make other runs, so the choice among the old ones goes. */
  private change(change: Partial<Demo>): void {
    this.store.update({ ...change, restart: undefined, iteration: undefined });
  }

  override render() {
    const { demo, outcome, nouns } = this.store;
    if (!outcome) return nothing;
    const { data, hold, learnFrom } = demo;
    const states = statesToLearn(demo, outcome);
    const random = learnFrom === "random";
    const field = (key: keyof typeof learnRanges, enabled = true) =>
      numberField(
        text.fields[key],
        key === "learnStates" ? states : demo[key],
        learnRanges[key],
        enabled && ((value) => this.change({ [key]: value })),
      );
    const holdBox = (grid: GridName) => {
      const toggle = () =>
        this.change({ hold: gridNames.filter((name) => hold.includes(name) !== (name === grid)) });
      return html`<label><input type="checkbox" .checked=${hold.includes(grid)} @change=${toggle}>${modelText.grids[grid]}</label>`;
    };
    const unfolded = this.unfolded ?? (hold.length > 0 || demo.pseudocount > 0);
    const fold = () => {
      this.unfolded = !unfolded;
    };
    // A model with an end state decides its own length.
    const amount =
      data.kind === "rolled" && !outcome.model.end
        ? html`<span class="row"><span class="muted small">${text.length(nouns)}</span>${choices(
            text.length(nouns),
            lengths.map((length) => [length, formatCount(length)]),
            data.length,
            (length) => this.change({ ...noPositions, data: { ...data, length } }),
          )}</span>`
        : nothing;
    return html`<div class="stack" role="group" aria-label=${text.settings}>
      <div class="row">
        ${dropDown(text.from, text.starts, learnFrom, (from) => this.change({ learnFrom: from }))}
        ${random ? [field("learnStates", hold.length === 0), field("learnSeed")] : nothing}
        ${amount}
        <button type="button" class="push" aria-expanded=${unfolded} @click=${fold}>${text.options}</button>
      </div>
      <div class="row more" ?hidden=${!unfolded}>
        ${field("restarts", random)}${field("iterations")}${field("tolerance")}${field("pseudocount")}
        <div class="row" role="group" aria-label=${text.hold}><span class="muted small">${text.hold}</span>${gridNames.map(holdBox)}</div>
      </div>
    </div>`;
  }
}

define("hmm-learn-settings", LearnSettings);
