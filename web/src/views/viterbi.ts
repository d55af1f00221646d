import { html, nothing } from "lit";
import "../panels/best-paths.ts";
import { choices, numberButton } from "../panels/controls.ts";
import { define } from "../panels/panel.ts";
import "../panels/segments.ts";
import { stepTo } from "../store/navigation.ts";
import type { Outcome } from "../store/results.ts";
import { cellKind, courseOf } from "../store/selection.ts";
import { viterbiText as text } from "../text/viterbi.ts";
import { Lesson, type LessonParts } from "./lesson.ts";

class ViterbiView extends Lesson {
  protected parts(outcome: Outcome): LessonParts {
    const { store } = this;
    const { demo, nouns } = store;
    const { totals, impossible } = outcome;
    const startBacktrace = () => {
      store.update({ layer: undefined }, { navigate: true });
      void stepTo(store, courseOf(store.demo, outcome).terminated);
    };
    // The switch keeps the selected cell, and swaps one termination for the other.
    const combine = (kind: string) =>
      store.update({ layer: kind === "alpha" ? kind : undefined, quantity: undefined }, { navigate: true });
    return {
      question: text.question(nouns),
      sentences: text.sentences(nouns),
      tracks: ["observations", "truth", "viterbi"],
      facts: impossible
        ? []
        : [
            this.fact(text.best, { kind: "best" }, totals.best),
            html`${text.share}${numberButton(store, { kind: "bestShare" }, this.unlessStepping(text.shareOf(totals.bestShare)))}`,
            html`<button type="button" class="number" @click=${startBacktrace}>${text.backtrace}</button>`,
            totals.viterbiTied && text.tied,
          ],
      switches: choices(
        text.combine,
        [
          ["alpha", text.sum],
          ["delta", text.max],
        ],
        cellKind(demo),
        combine,
      ),
      more: impossible
        ? nothing
        : html`<hmm-best-paths .store=${store}></hmm-best-paths><hmm-segments .store=${store} decoder="viterbi"></hmm-segments>`,
    };
  }
}

define("hmm-view-viterbi", ViterbiView);
