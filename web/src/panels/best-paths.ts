import { css, html, nothing } from "lit";
import { MOST_OVERLAID_PATHS } from "../demo/settings/lesson.ts";
import { formatValue } from "../formula/format.ts";
import { viterbiText as text } from "../text/viterbi.ts";
import { define, Panel } from "./panel.ts";
import { slider } from "./slider.ts";
import { sharedStyles } from "./styles.ts";

/** The best paths with their shares of the likelihood. The trellis and the overview draw the same ones. */
class BestPaths extends Panel {
  static override styles = [sharedStyles, css`.scroll { max-height: 22em; }`];

  private readonly paths = this.ask("bestPaths", () => {
    const { best } = this.store.demo;
    return best > 0 ? { count: best } : undefined;
  });

  override render() {
    const { store } = this;
    const { best } = store.demo;
    const { value, params, error } = this.paths;
    const setCount = (count: number) => store.update({ best: count, step: undefined }, { merge: "best" });
    const complete = value && params && value.length < params.count ? text.allPaths(value.length) : "";
    return html`<div class="card stack">
      <div class="row"><h3>${text.nextBest}</h3><span class="push row">
        ${slider(text.count, best, [0, MOST_OVERLAID_PATHS], setCount)}
        <button type="button" @click=${() => setCount(best ? 0 : 5)}>${best ? text.hide : text.show}</button>
      </span></div>
      <p class="muted">${error?.message ?? (best > 0 && !value ? text.searching : `${text.whyNextBest} ${complete}`)}</p>
      ${value ? this.table(value) : nothing}
    </div>`;
  }

  private table(paths: NonNullable<typeof this.paths.value>) {
    const { store } = this;
    const { rank, values } = store.demo;
    const whole = (store.outcome?.totals.length ?? 0) - (store.outcome?.model.end ? 0 : 1);
    const rows = paths.map(({ probability, share }, index) => {
      const chosen = rank === index + 1;
      const choose = () =>
        store.update({ rank: chosen ? undefined : index + 1, quantity: undefined }, { navigate: true });
      const explain = () =>
        store.update({ rank: index + 1, quantity: "joint", t: whole + 1 }, { navigate: true });
      return html`<tr>
        <th scope="row"><button type="button" class="number" aria-pressed=${chosen} @click=${choose}>${text.path(index + 1)}</button></th>
        <td><button type="button" class="number" aria-pressed=${chosen && store.demo.quantity === "joint"} @click=${explain}>${formatValue(probability, values, 4)}</button></td><td>${text.shareOf(share)}</td>
      </tr>`;
    });
    return html`<div class="scroll"><table class="data">
      <thead><tr><th scope="col">${text.rank}</th><th scope="col">${text.probability(values)}</th><th scope="col">${text.shareOfLikelihood}</th></tr></thead>
      <tbody>${rows}</tbody>
    </table></div>`;
  }
}

define("hmm-best-paths", BestPaths);
