import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Frame, Point } from "../../draw/marks.ts";
import { overviewAxis, paintOverview } from "../../draw/overview/index.ts";
import type { Track } from "../../draw/overview/track.ts";
import { mix, stripColour } from "../../draw/theme.ts";
import { MOST_CIRCLES } from "../../draw/trellis/layout.ts";
import { shortened } from "../../formula/mathml.ts";
import type { Quantity } from "../../formula/quantity.ts";
import { moveTo, showsTruth } from "../../store/navigation.ts";
import { overlaidPaths } from "../../store/overlays.ts";
import type { Outcome } from "../../store/results.ts";
import { overviewText as text } from "../../text/overview.ts";
import { iconButton } from "../icons.ts";
import { define, Panel } from "../panel.ts";
import { type Picture, settingsOf } from "../picture.ts";
import { sharedStyles } from "../styles.ts";
import { positionText } from "../trellis/source.ts";
import {
  buildTracks,
  curveState,
  markedSymbol,
  overlayTracks,
  pathColourNames,
  type TrackName,
} from "./tracks.ts";
import { OverviewWords } from "./words.ts";
import { Gestures, type Range, rangeOf, showRange } from "./zoom.ts";

export type { TrackName };

/** The chosen `tracks` on one time axis, with pan, zoom and a read-out. */
class Overview extends Panel {
  static override properties = {
    tracks: { attribute: false },
    width: { state: true },
    pointed: { state: true },
  };
  static override styles = [
    sharedStyles,
    css`
      .card { gap: 0.1em; padding-block: 0.35em; }
      .head, .title { display: flex; align-items: center; gap: 0.1em; position: relative; }
      .title { flex: 1; min-width: 0; align-self: stretch; }
      h3 { margin-inline-end: auto; }
      h3:has(+ .key) { flex: none; }
      .head button { flex: none; min-height: 1.9em; padding-block: 0; }
      .key { display: flex; flex-wrap: wrap; gap: 0 1em; margin-inline: 0.6em; }
      .key i { display: inline-block; width: 1.2em; margin-inline-end: 0.35em; vertical-align: middle; forced-color-adjust: none; }
      .title .read-out { position: absolute; inset: 0; display: flex; align-items: center; background: var(--surface); line-height: 1.1; }
      .keys { border-radius: 0.3em; }
      hmm-picture { touch-action: pan-y; }
    `,
  ];

  declare tracks: readonly TrackName[];
  declare width: number | undefined;
  /** The position under the pointer. */
  declare pointed: number | undefined;

  private gestures: Gestures | undefined;
  private built:
    | { inputs: unknown[]; tracks: Track[]; words: OverviewWords; description: string }
    | undefined;

  private readonly summary = this.ask("summary", () => {
    const { outcome } = this.store;
    return outcome && this.binned && { ...this.binned, marked: markedSymbol(this.store, outcome) };
  });

  private readonly overlay = this.ask("overlay", () => {
    const paths = overlaidPaths(this.store);
    return paths && this.binned && { ...paths, ...this.binned };
  });

  private get range(): Range {
    return rangeOf(this.store.demo, this.store.outcome?.totals.length ?? 0);
  }

  private get axis() {
    return overviewAxis(
      this.width ?? 0,
      this.range,
      Boolean(this.built?.tracks.some((track) => track.score)),
    );
  }

  /** A bin for every two pixels, once positions are closer than pixels. */
  private get binned() {
    if (!this.width) return undefined;
    const [first, last] = this.range;
    const pixels = Math.max(100, this.width - 70);
    return { first, last, bins: last - first <= pixels * 1.2 ? last - first : Math.round(pixels / 2) };
  }

  /** Pointing redraws the panel many times a second, so what depends on the answers alone is kept. */
  private contents(outcome: Outcome) {
    const { store } = this;
    const summary = this.summary.value;
    const paths = this.overlay.value;
    const inputs = [summary, paths, ...settingsOf(store.demo)];
    if (!summary) return undefined;
    const before = this.built?.inputs;
    if (!this.built || inputs.length !== before?.length || inputs.some((input, k) => input !== before[k])) {
      const words = new OverviewWords(store, outcome, summary, this.tracks);
      const tracks = [
        ...buildTracks(store, outcome, summary, this.tracks),
        ...overlayTracks(store, outcome, paths ?? []),
      ];
      this.built = { inputs, tracks, words, description: words.description() };
    }
    return { ...this.built, edges: summary.edges };
  }

  override render() {
    const { store, range, pointed } = this;
    const { outcome, nouns, transient } = store;
    if (!outcome) return nothing;
    const [first, last] = range;
    const whole = last - first === outcome.totals.length;
    const contents = this.contents(outcome);
    const positionName = (t: number) => positionText(outcome, t);
    const paint =
      contents &&
      ((frame: Frame) =>
        paintOverview(frame, { ...contents, range, window: transient.columns, pointed, positionName }));
    const painted = [contents?.tracks, transient.columns.first, transient.columns.count, pointed];
    const reading = pointed === undefined ? undefined : contents?.words.readOut(pointed);
    const readOut = reading && html`<p class="read-out small">${reading}</p>`;
    const { left, right } = this.axis;
    const cramped = (this.width ?? 0) < 640;
    const key = html`<div class="key small muted">${this.key(outcome)}</div>`;
    return html`<div class="card stack">
      <div class="head">
        <div class="title">
          <h3>${whole ? text.whole : text.part(nouns, positionName(first), positionName(last - 1))}</h3>
          ${cramped ? nothing : [key, readOut]}
        </div>
        ${whole ? nothing : html`<button type="button" class="quiet" @click=${() => this.zoomBy(Infinity)}>${text.showAll}</button>`}
        ${iconButton("minus", text.zoomOut, !whole && (() => this.zoomBy(3)), "quiet")}
        ${iconButton("plus", text.zoomIn, last - first > 10 && (() => this.zoomBy(1 / 3)), "quiet")}
      </div>
      <div class="keys" tabindex="0" role="application" aria-label=${text.keys} aria-describedby="described" @keydown=${this.moveByKey}>
        <hmm-picture .store=${store} name=${text.title} label=${text.title} title=${text.hint} .paint=${guard(painted, () => paint)}
          .stride=${(right - left) / (last - first)} .onDrag=${this.panBy}
          .onPick=${this.picked} .onPoint=${this.pointedAt} .onResize=${this.resized}></hmm-picture>
      </div>
      <p class="unseen" id="described">${contents?.description}</p>
      ${cramped ? [key, readOut] : nothing}
    </div>`;
  }

  override updated(): void {
    const picture = this.renderRoot.querySelector<Picture>("hmm-picture");
    if (!picture || !this.width || !this.store.outcome) return;
    this.gestures ??= new Gestures(this.store, picture);
    const { left, right } = this.axis;
    this.gestures.follow(
      this.range,
      this.store.outcome.totals.length,
      left * picture.zoom,
      right * picture.zoom,
    );
  }

  private key(outcome: Outcome) {
    const { store, tracks } = this;
    const { theme } = store.transient;
    const { states } = outcome.model;
    const entry = (border: string, words: string) =>
      html`<span><i .style=${`border-top: ${border}`}></i>${words}</span>`;
    const solid = `2px solid ${mix(theme.state(curveState(store, outcome)), theme.ink, 0.2)}`;
    const curves =
      states.length <= 2
        ? tracks.filter((name) => name === "filtered" || (name === "posterior" && !outcome.impossible))
        : [];
    const decodes = !outcome.impossible && (tracks.includes("viterbi") || tracks.includes("decoded"));
    const named =
      (states.length > 2 || curves.length === 0) && states.length <= MOST_CIRCLES
        ? pathColourNames(states)
        : [];
    return [
      named.map((name, i) => entry(`0.7em solid ${stripColour(theme, i)}`, shortened(name))),
      curves.map((name, k) =>
        entry(
          k < curves.length - 1 ? `2px dotted ${theme.muted}` : solid,
          (name === "filtered" ? text.filteredKey : text.posteriorKey)(store.nouns),
        ),
      ),
      decodes && showsTruth(store.demo, outcome) ? entry(`3px solid ${theme.ink}`, text.errorKey) : nothing,
      tracks.includes("decoded") && outcome.totals.forbiddenSteps > 0
        ? entry(`3px solid ${theme.error}`, text.forbiddenKey)
        : nothing,
    ];
  }

  /** Zooms about the trellis while that is in sight, and otherwise about the middle. */
  private zoomBy(factor: number): void {
    const [first, last] = this.range;
    const { columns } = this.store.transient;
    const trellis = columns.first + columns.count / 2;
    const centre = columns.count > 0 && trellis > first && trellis < last ? trellis : (first + last) / 2;
    const span = Math.min((last - first) * factor, Number.MAX_SAFE_INTEGER);
    showRange(this.store, centre - span / 2, span);
  }

  private readonly panBy = (positions: number) => {
    const [first, last] = this.range;
    showRange(this.store, first + positions, last - first);
  };

  private moveByKey(event: KeyboardEvent): void {
    const [first, last] = this.range;
    const span = last - first;
    const action = {
      ArrowLeft: () => this.panBy(-span / 4),
      ArrowRight: () => this.panBy(span / 4),
      "+": () => this.zoomBy(1 / 3),
      "=": () => this.zoomBy(1 / 3),
      "-": () => this.zoomBy(3),
      Enter: () => moveTo(this.store, { t: Math.floor(first + span / 2) + 1 }),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  private positionAt(point: Point | undefined): number | undefined {
    const { axis } = this;
    return point && point.x >= axis.left && point.x < axis.right ? axis.positionAt(point.x) : undefined;
  }

  private readonly picked = (target: Quantity | undefined, point: Point | undefined) => {
    const t = this.positionAt(point);
    this.pointed = t;
    if (target) this.store.select(target);
    else if (t !== undefined)
      moveTo(this.store, {
        t: t + 1,
        quantity: this.store.selection?.t === undefined ? undefined : this.store.demo.quantity,
      });
  };

  private readonly pointedAt = (_: unknown, point: Point | undefined) => {
    this.pointed = this.positionAt(point);
  };

  private readonly resized = (width: number) => {
    this.width = width;
  };
}

define("hmm-overview", Overview);
