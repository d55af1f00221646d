import type { Summary } from "../../library/types.ts";
import { showsTruth } from "../../store/navigation.ts";
import type { Outcome } from "../../store/results.ts";
import type { Store } from "../../store/store.ts";
import { overviewText as text } from "../../text/overview.ts";
import { observationText, positionText } from "../trellis/source.ts";
import { curveState, type TrackName } from "./tracks.ts";

const mostStretches = 8;

/** Puts the overview into words: for the pointer's read-out, and for screen readers. */
export class OverviewWords {
  private readonly states: readonly string[];
  private readonly curves: [string, Float32Array][];
  private readonly paths: [string, Float32Array][];

  constructor(
    private readonly store: Store,
    private readonly outcome: Outcome,
    private readonly summary: Summary,
    private readonly names: readonly TrackName[],
  ) {
    this.states = outcome.model.states;
    const shown = (...tracks: [TrackName, string, Float32Array][]) =>
      tracks
        .filter(([name, , values]) => names.includes(name) && values.length > 0)
        .filter(([name]) =>
          name === "truth" ? showsTruth(store.demo, outcome) : store.demo.step === undefined,
        )
        .map(([, title, values]): [string, Float32Array] => [title, values]);
    this.curves = shown(
      ["filtered", text.filtered, summary.filtered.mean],
      ["posterior", text.posterior, summary.posterior.mean],
    );
    this.paths = shown(
      ["truth", text.truth(store.nouns), summary.truth],
      ["viterbi", text.viterbi, summary.viterbi],
      ["decoded", text.decoded, summary.decoded],
    );
  }

  readOut(t: number): string | undefined {
    const { outcome, summary, states, store } = this;
    const bin = summary.edges.findIndex((edge) => edge > t) - 1;
    if (bin < 0) return undefined;
    const [first, last] = this.span(bin, bin);
    const observed =
      first === last ? `: ${observationText(outcome.model, summary.values.min[bin]) ?? text.missing}` : "";
    const readings = this.curves.flatMap(([title, values]) => {
      const state = states.length <= 2 ? curveState(store, outcome) : this.leader(values, bin);
      return state < 0 ? [] : text.reading(title, states[state], values[bin * states.length + state]);
    });
    const visited = this.paths.slice(0, 3 - readings.length).flatMap(([title, shares]) => {
      const state = states[this.leader(shares, bin)];
      return state === undefined ? [] : text.stateIn(title, state);
    });
    return [text.at(store.nouns, first, last) + observed, ...readings, ...visited].join(" · ");
  }

  description(): string {
    const reached = this.names.includes("logLikelihood") ? this.summary.logPrefix.at(-1) : undefined;
    return [
      ...this.curves.map(([title, values]) => this.stretches(text.favours(title), values)),
      ...this.paths.map(([title, shares]) => this.stretches(title, shares)),
      reached === undefined ? "" : text.falls(reached),
    ].join(" ");
  }

  private span(from: number, to: number): [string, string] {
    const { edges } = this.summary;
    return [positionText(this.outcome, edges[from]), positionText(this.outcome, edges[to + 1] - 1)];
  }

  /** The state with the largest value in a bin; −1 where none has any. */
  private leader(values: Float32Array, bin: number): number {
    const count = this.states.length;
    let best = -1;
    for (let state = 0, most = 0; state < count; state++) {
      if (values[bin * count + state] > most) [best, most] = [state, values[bin * count + state]];
    }
    return best;
  }

  private stretches(subject: string, values: Float32Array): string {
    const runs: { state: number; from: number; to: number }[] = [];
    for (let bin = 0; bin < this.summary.edges.length - 1; bin++) {
      const state = this.leader(values, bin);
      const last = runs.at(-1);
      if (last?.state === state && last.to === bin - 1) last.to = bin;
      else if (state >= 0) runs.push({ state, from: bin, to: bin });
    }
    const listed = runs
      .slice(0, mostStretches)
      .map(({ state, from, to }) => [this.states[state], ...this.span(from, to)] as const);
    return text.stretches(subject, this.store.nouns, runs.length, listed);
  }
}
