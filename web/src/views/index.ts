import { html, type TemplateResult } from "lit";
import type { ViewName } from "../demo/demo.ts";
import type { Store } from "../store/store.ts";
import "./evidence.ts";
import "./forward.ts";
import "./learn.ts";
import "./paths.ts";
import "./posterior.ts";
import "./practice.ts";
import "./roll.ts";
import "./viterbi.ts";

export const views: Record<ViewName, (store: Store) => TemplateResult> = {
  roll: (store) => html`<hmm-view-roll .store=${store}></hmm-view-roll>`,
  paths: (store) => html`<hmm-view-paths .store=${store}></hmm-view-paths>`,
  forward: (store) => html`<hmm-view-forward .store=${store}></hmm-view-forward>`,
  evidence: (store) => html`<hmm-view-evidence .store=${store}></hmm-view-evidence>`,
  viterbi: (store) => html`<hmm-view-viterbi .store=${store}></hmm-view-viterbi>`,
  posterior: (store) => html`<hmm-view-posterior .store=${store}></hmm-view-posterior>`,
  learn: (store) => html`<hmm-view-learn .store=${store}></hmm-view-learn>`,
  practice: (store) => html`<hmm-view-practice .store=${store}></hmm-view-practice>`,
};
