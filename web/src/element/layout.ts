import { html, nothing, type TemplateResult } from "lit";
import { type Demo, isShown, type Part } from "../demo/demo.ts";
import { hasFittingTables } from "../demo/parameter.ts";
import { sameValue } from "../demo/same-value.ts";
import { themes } from "../draw/theme.ts";
import { presets } from "../library/presets/index.ts";
import "../panels/header.ts";
import "../panels/import/index.ts";
import "../panels/model/index.ts";
import "../panels/model/sliders.ts";
import "../panels/sequence.ts";
import "../panels/share/index.ts";
import "../panels/tabs.ts";
import type { Store } from "../store/store.ts";
import { pageText as text } from "../text/page.ts";
import { presetText } from "../text/presets.ts";
import { views } from "../views/index.ts";

export interface Placement {
  /** Whether this element is the whole document, and so has its landmarks. */
  readonly isPage: boolean;
  /** The link behind "Open in full", which only an embedded demo has. */
  readonly fullAddress: (() => string) | undefined;
  readonly modelUnfolded: boolean;
  toggleModel(): void;
}

function linkProblems(store: Store): unknown {
  const { outcome, demo, opened } = store;
  // Only the results can tell that a link points past the end of its data.
  const length = outcome && sameValue(outcome.data, opened.data) ? outcome.totals.length : Infinity;
  const furthest = {
    // The termination comes one after the last position.
    t: demo.t === length + 1 ? length : (demo.t ?? 0),
    zoom: Math.max(...(demo.zoom ?? [])),
    path: Math.max(...demo.path.map(([t]) => t)),
  };
  const pastEnd = (["t", "zoom", "path"] as const).filter(
    (key) => demo[key] === opened[key] && furthest[key] > length,
  );
  const problems = [...store.problems, ...pastEnd.map((key) => text.pastEnd(key, furthest[key], length))];
  const dismiss = () => {
    store.problems = [];
    const within = { t: length, zoom: undefined, path: demo.path.filter(([t]) => t <= length) };
    for (const key of pastEnd) store.update({ [key]: within[key] }, { navigate: true });
    store.notify();
  };
  if (problems.length === 0) return nothing;
  return html`<div class="notice"><div role="alert">${text.linkProblems}
      <ul>${problems.map((problem) => html`<li>${problem}</li>`)}</ul></div>
    <button type="button" @click=${dismiss}>${text.dismiss}</button></div>`;
}

function results(store: Store): TemplateResult {
  const { progress } = store.results;
  const busy = progress !== undefined;
  const { error, outcome } = store;
  const failure = error ?? outcome?.impossible;
  // An error lies over the faded results, so that they do not jump at every half-typed row.
  return html`<div class="stack ${error ? "overlaid" : ""}">
    ${failure ? html`<p class="error" role="alert">${failure.message} ${error && outcome ? text.outOfDate : nothing}</p>` : nothing}
    <div class="results ${busy || error ? "stale" : ""}" aria-busy=${busy} ?inert=${Boolean(error)}>
      ${busy ? html`<label class="busy card">${text.computing} <progress value=${progress}></progress></label>` : nothing}
      ${outcome && hasFittingTables(store.demo.model) ? views[store.demo.view](store) : nothing}
    </div>
  </div>`;
}

function aboutPreset({ demo: { preset, view } }: Store): unknown {
  // The thing to try can state an exercise's answer.
  if (!preset || view === "practice") return nothing;
  return html`<p class="small muted">${view === "roll" ? nothing : presetText[preset].story} <b>${text.tryThis}</b> ${presetText[preset].tryThis} ${text.source} ${presets[preset].source}</p>`;
}

function footer(store: Store, fullAddress: () => string, withReset: boolean): TemplateResult {
  // The address is made on demand, since a long sequence takes a while to compress.
  const point = (event: Event) => (event.currentTarget as HTMLElement).setAttribute("href", fullAddress());
  return html`<div class="foot row small">
    ${withReset ? html`<button type="button" class="quiet" @click=${() => store.reset()}>${text.reset}</button>` : nothing}
    <a href="#" target="_blank" rel="noopener" @pointerdown=${point} @focus=${point} @click=${point}>${text.openInFull}</a>
  </div>`;
}

/** An exercise may bring a model or observations of its own, and the demo's would then mislead. */
function unrelatedParts({ view, exerciseModel, variant }: Demo): Part[] {
  if (view !== "practice") return [];
  return exerciseModel !== undefined ? ["model", "sequence"] : variant > 0 ? ["sequence"] : [];
}

/** The whole element: header, sidebar and the open view. The view comes first for the keyboard's sake. */
export function layout(
  store: Store,
  { isPage, fullAddress, modelUnfolded, toggleModel }: Placement,
): TemplateResult {
  const { demo, transient } = store;
  const { narrow } = transient;
  const unrelated = unrelatedParts(demo);
  const shown = (part: Part) => isShown(demo, part) && !unrelated.includes(part);
  const landmark = (role: string) => (isPage ? role : nothing);
  const hasSide = shown("model") || shown("sequence");
  const share = html`<hmm-share .store=${store}></hmm-share>`;
  const looks = {
    dark: transient.theme === themes.dark,
    page: isPage,
    framed: fullAddress,
    present: demo.present,
    narrow,
  };
  const classes = Object.entries(looks).flatMap(([name, applies]) => (applies ? name : []));

  const top = html`<div class="top" role=${landmark("banner")}>
    ${shown("header") ? html`<div class="bar"><hmm-header .store=${store}></hmm-header>${narrow ? nothing : share}</div>` : nothing}
    ${shown("tabs") ? html`<hmm-tabs .store=${store}></hmm-tabs>` : nothing}
  </div>`;
  const side = html`<div class="side stack">
    ${narrow ? html`<button type="button" class="fold" aria-expanded=${modelUnfolded} @click=${toggleModel}>${text.modelAndData}</button>` : nothing}
    ${
      narrow && !modelUnfolded
        ? nothing
        : html`${shown("model") ? html`<hmm-model .store=${store}></hmm-model>` : nothing}
          ${shown("sequence") ? html`<hmm-sequence .store=${store}></hmm-sequence>` : nothing}`
    }
  </div>`;

  return html`<div class="root ${classes.join(" ")}" lang="en">
    ${shown("header") || shown("tabs") ? top : nothing}
    <div role=${landmark("main")}>
      <div class="body ${hasSide && !narrow ? "beside" : ""}">
        <div class="stack">
          ${demo.heading || isPage ? html`<h1 class=${demo.heading ? "" : "unseen"}>${demo.heading || text.product}</h1>` : nothing}
          ${demo.note ? html`<p class="note">${demo.note}</p>` : nothing}
          ${linkProblems(store)}
          ${demo.sliders.length > 0 && hasFittingTables(demo.model) && !unrelated.includes("model") ? html`<hmm-sliders .store=${store}></hmm-sliders>` : nothing}
          ${results(store)}
          ${shown("text") && shown("header") ? aboutPreset(store) : nothing}
        </div>
        ${hasSide ? side : nothing}
        ${narrow && shown("header") ? share : nothing}
      </div>
      ${fullAddress ? footer(store, fullAddress, !shown("header")) : nothing}
      <hmm-import .store=${store}></hmm-import>
      <div class="unseen" role="status">${transient.announcement}</div>
    </div>
  </div>`;
}
