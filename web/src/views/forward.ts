import { html } from "lit";
import { formatFixed } from "../formula/format.ts";
import { plainLetter, plainSymbol } from "../formula/notation.ts";
import { familyOf } from "../library/family.ts";
import { numberButton } from "../panels/controls.ts";
import { define } from "../panels/panel.ts";
import { moveTo } from "../store/navigation.ts";
import type { Outcome } from "../store/results.ts";
import { forwardText as text } from "../text/forward.ts";
import { Lesson, type LessonParts } from "./lesson.ts";

class ForwardView extends Lesson {
  private readonly filtered = this.askSelected("alpha");

  protected parts({ totals, model }: Outcome): LessonParts {
    const { store } = this;
    const { demo, nouns } = store;
    const { underflowAt } = totals;
    const showUnderflow = () =>
      moveTo(store, { t: underflowAt + 1, quantity: undefined, values: "probability" });
    const showLog = {
      selection: undefined,
      choose: () => store.update({ values: "ln", quantity: "likelihood" }),
    };
    return {
      question: text.question(nouns),
      sentences: text.sentences(
        nouns,
        plainLetter(demo.notation, "alpha"),
        plainSymbol(demo.notation, { kind: "scale" }),
      ),
      tracks: ["observations", "filtered", "logLikelihood", "truth"],
      facts: [
        this.fact(text.likelihood(familyOf(model) === "gaussian"), { kind: "likelihood" }, totals.likelihood),
        demo.values !== "ln" &&
          html`${text.log}${numberButton(store, { kind: "likelihood" }, this.unlessStepping(formatFixed(totals.logLikelihood, 3)), undefined, showLog)}`,
        this.selectedFact(text.filtered, "filtered", this.filtered),
        underflowAt >= 0 &&
          html`<button type="button" class="number" @click=${showUnderflow}>${text.underflow(nouns, underflowAt + 1)}</button>`,
      ],
    };
  }
}

define("hmm-view-forward", ForwardView);
