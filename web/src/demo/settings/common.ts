import { notations } from "../../formula/notation.ts";
import { quantityKinds } from "../../formula/quantity.ts";
import { presets } from "../../library/presets/index.ts";
import { boolean, choice, integer, list, optional, prose, setting, text } from "./codecs.ts";

export const viewNames = [
  "roll",
  "paths",
  "forward",
  "evidence",
  "viterbi",
  "posterior",
  "learn",
  "practice",
] as const;
export type ViewName = (typeof viewNames)[number];

export const parts = [
  "header",
  "tabs",
  "text",
  "model",
  "sequence",
  "overview",
  "trellis",
  "formula",
  "table",
  "chart",
  "truth",
] as const;
export type Part = (typeof parts)[number];

export const commonSettings = {
  view: setting(choice(viewNames), "roll"),
  /** Which of several sequences is shown, from 1. */
  sequence: setting(integer(1), 1),
  /** The selected position, from 1. */
  t: optional(integer(1)),
  state: optional(text),
  /** What is explained, when it is not the view's own cell. */
  quantity: optional(choice(quantityKinds)),
  /** The second state of a transition or of ξ. */
  to: optional(text),
  values: setting(choice(["probability", "scaled", "ln", "log2", "log10"]), "probability"),
  notation: setting(choice(notations), (preset) => (preset ? presets[preset].notation : "rabiner")),
  hide: setting(list(choice(parts)), []),
  show: optional(list(choice(parts))),
  views: setting(list(choice(viewNames)), viewNames),
  /** Parameter ids such as `transitions.Fair.Loaded`. */
  sliders: setting(list(text), []),
  heading: setting(prose, ""),
  note: setting(prose, ""),
  theme: setting(choice(["auto", "light", "dark"]), "auto"),
  present: setting(boolean, false),
};
