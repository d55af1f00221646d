import type { PresetName } from "../library/presets/index.ts";
import { type Demo, presetDemo } from "./demo.ts";
import { noWork } from "./settings/practice.ts";

/** What a reader made of one run of observations, cleared when they change. */
export const noAttempts = { ...noWork, path: [] } satisfies Partial<Demo>;

/** The settings that point into one sequence, cleared for another. */
export const noPositions = {
  t: undefined,
  step: undefined,
  column: undefined,
  zoom: undefined,
  ...noAttempts,
  rank: undefined,
} satisfies Partial<Demo>;

/** The change that shows other data. Given data open where they are decoded, since nothing rolled them. */
export function showingData(demo: Demo, data: Demo["data"]): Partial<Demo> {
  const decodes = data.kind === "given" && demo.view === "roll" && demo.views.includes("viterbi");
  return { ...noPositions, data, sequence: 1, view: decodes ? "viterbi" : demo.view };
}

/** A preset, laid out as the demo that it replaces. */
export function switchedTo(
  name: PresetName | undefined,
  { view, views, hide, show, theme, present, exercise }: Demo,
): Demo {
  return { ...presetDemo(name), view, views, hide, show, theme, present, exercise };
}
