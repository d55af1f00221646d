import type { ViewName } from "../demo/demo.ts";
import { formatCount } from "../formula/format.ts";
import type { Notation } from "../formula/notation.ts";

const viewTitles: Record<ViewName, string> = {
  roll: "Roll",
  paths: "Paths",
  forward: "Forward",
  evidence: "Evidence",
  viterbi: "Viterbi",
  posterior: "Posterior",
  learn: "Learn",
  practice: "Practice",
};

const notationTitles: Record<Notation, string> = {
  rabiner: "Rabiner (α, β, δ, ψ, π)",
  jurafsky: "Jurafsky and Martin (v, bt, a₀ⱼ)",
  durbin: "Durbin et al. (f, b, v, ptr, e)",
  zucchini: "Zucchini (δ, Γ, p)",
};

export const pageText = {
  product: "HMM Trellis",
  viewTitles,
  views: "Views",
  example: "Example",
  ownModel: "Your own model",
  undo: "Undo",
  redo: "Redo",
  reset: "Reset",
  openInFull: "Open in full",
  close: "Close",
  dismiss: "Dismiss",
  settings: "Settings",
  notation: "Notation",
  notationTitles,
  theme: "Theme",
  themes: { auto: "Like this device", light: "Light", dark: "Dark" },
  present: "Large type for a projector",
  presentHelp: "The left and right arrow keys, or a clicker, then step through the view.",
  modelAndData: "Model and data",
  tryThis: "Try this:",
  source: "Source:",
  linkProblems: "Part of this demo could not be read:",
  pastEnd: (key: string, t: number, length: number) =>
    `“${key}” ${key === "t" ? "is" : "goes to"} ${formatCount(t)}, but the last position is ${formatCount(length)}.`,
  outOfDate: "The faded results are out of date.",
  computing: "Computing…",
};
