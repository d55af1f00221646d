import { html } from "lit";
import { formatValue } from "../formula/format.ts";
import { plainLetter } from "../formula/notation.ts";
import type { Quantity } from "../formula/quantity.ts";
import { numberButton } from "../panels/controls.ts";
import { define } from "../panels/panel.ts";
import { followedPath } from "../store/navigation.ts";
import type { Outcome } from "../store/results.ts";
import { selectedCell } from "../store/selection.ts";
import { presetText } from "../text/presets.ts";
import { rollText as text } from "../text/roll.ts";
import { Lesson, type LessonParts } from "./lesson.ts";

class RollView extends Lesson {
  /** The selected position and the one before it. */
  private readonly path = this.ask("pathWindow", () => {
    const { demo, outcome } = this.store;
    if (!outcome) return undefined;
    const t = Math.min(selectedCell(demo, outcome).t, outcome.totals.length - 1);
    return { path: followedPath(demo, outcome), first: Math.max(0, t - 1), count: Math.min(2, t + 1) };
  });

  protected parts(outcome: Outcome): LessonParts {
    const { store } = this;
    const { demo, nouns } = store;
    const { base, changes } = followedPath(demo, outcome);
    const known = base === "truth";
    const own = changes.length > 0;
    const whole: Quantity = { kind: "joint", t: outcome.totals.length - (outcome.model.end ? 0 : 1) };
    const total = this.path.value?.total;
    return {
      question: text.question(nouns),
      sentences: text.sentences(
        demo.preset ? presetText[demo.preset].story : text.story,
        nouns,
        plainLetter(demo.notation, "model"),
        known,
      ),
      tracks: ["observations", "filtered", "posterior", "truth", "viterbi", "decoded"],
      facts: [
        ...this.assumptions(),
        total &&
          !Number.isNaN(total.mantissa) &&
          html`${text.wholePath(own, known)}:${numberButton(store, whole, this.unlessStepping(formatValue(total, "probability", 4)))}`,
      ],
      switches: own
        ? html`<button type="button" @click=${() => store.update({ path: [] })}>${text.forget(known)}</button>`
        : undefined,
    };
  }

  /** The model's two assumptions, at the selected position. Each lights the one thing that it allows. */
  private assumptions(): unknown[] {
    const { store } = this;
    const { first = 0, states = [] } = this.path.value ?? {};
    const t = first + states.length - 1;
    const [i, j] = [states[0], states[states.length - 1]];
    if (!(i >= 0 && j >= 0)) return [];
    const entering: Quantity = t === 0 ? { kind: "start", i } : { kind: "transition", t, i, j };
    return [
      html`<span class=${entering.kind}>${numberButton(store, entering, text.stateDepends(store.nouns, t + 1))}</span>`,
      html`<span class="emission">${numberButton(store, { kind: "emission", t, i: j }, text.observationDepends(store.nouns))}</span>`,
    ];
  }
}

define("hmm-view-roll", RollView);
