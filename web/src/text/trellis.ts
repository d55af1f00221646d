import type { CellKind } from "../demo/stepping.ts";
import { formatCount, type Values } from "../formula/format.ts";
import type { Nouns } from "./presets.ts";

export const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

const meanings = (nouns: Nouns): Record<CellKind, string> => ({
  joint: "this path so far",
  alpha: "all paths so far",
  delta: "best path so far",
  beta: `the ${nouns.steps} to come`,
  gamma: `given all ${nouns.steps}`,
  xi: "as edge widths",
});

const valueNames: Record<Values, string> = {
  probability: "Probability",
  scaled: "Scaled",
  ln: "ln",
  log2: "log₂",
  log10: "log₁₀",
};

export const trellisText = {
  title: "Trellis",
  meaning: (kind: CellKind, nouns: Nouns) => meanings(nouns)[kind],
  valueNames,
  values: "Show values as",
  start: "start",
  end: "end",
  tie: "tie",
  seen: "Seen",
  underflow: "a plain double is 0 from here",
  impossible: "no path gets past here",
  forbidden: "impossible step",
  heading: (t: number) => `t = ${formatCount(t)}`,
  goTo: (nouns: Nouns) => capital(nouns.step),
  picture: (symbol: string, nouns: Nouns, first: number, last: number) =>
    `Trellis of ${symbol} for ${nouns.steps} ${formatCount(first)} to ${formatCount(last)}. The table below lists its values.`,
  walk: (nouns: Nouns, ownPath: boolean) =>
    `Trellis. Left and right arrows change the ${nouns.step}, up and down ${ownPath ? "the path's" : "the"} ${nouns.state}. Home and End go to the ends.`,
  empty: "The trellis is empty. Step forward, or press Play, to fill its first cell.",
  notYet: "This value has not been reached yet. Step forward to it.",
  backtrace: (nouns: Nouns, t: number, state: string, isLast: boolean) =>
    isLast
      ? `Backtrace: the best path ends in ${state}, at ${nouns.step} ${formatCount(t)}.`
      : `Backtrace: the pointer from ${nouns.step} ${formatCount(t + 1)} leads to ${state} at ${nouns.step} ${formatCount(t)}.`,

  stepping: "Stepping",
  fromStart: "From the start",
  backColumn: "Back one column",
  back: "Back one cell",
  play: "Play",
  pause: "Pause",
  forward: "Forward one cell",
  forwardColumn: "Forward one column",
  fill: "Fill in everything",
  scrub: "Steps done",
  stepsDone: (step: number, total: number) => `${formatCount(step)} of ${formatCount(total)} steps`,

  table: "Table",
  tableCaption: (symbol: string, values: Values) =>
    values === "probability" || values === "scaled" ? symbol : `${valueNames[values]} ${symbol}`,
  observed: (nouns: Nouns) => capital(nouns.observation),
  missing: "missing",
};
