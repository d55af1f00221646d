import { type Demo, type Part, parts } from "./demo.ts";
import { parameterId } from "./parameter.ts";

/** Draws exactly these parts, with whichever of `show` and `hide` is the shorter list. */
export function showing(shown: readonly Part[]): Pick<Demo, "hide" | "show"> {
  return shown.length < parts.length / 2
    ? { hide: [], show: parts.filter((part) => shown.includes(part)) }
    : { hide: parts.filter((part) => !shown.includes(part)), show: undefined };
}

/** The chance of leaving the first state, which is what a posterior curve answers to most. */
function firstSwitch({ model }: Demo): string[] {
  return model.states.length > 1 ? [parameterId(model, { grid: "transitions", row: 0, column: 1 })] : [];
}

/** The Embed dialog's starting points. All but the first are made for a frame of 700 × 450. */
export const embedLayouts = {
  current: () => ({}),
  trellis: () => ({ view: "viterbi", sliders: [], ...showing(["trellis", "formula"]) }),
  curve: (demo) => ({ view: "posterior", sliders: firstSwitch(demo), ...showing(["overview", "truth"]) }),
  learning: () => ({ view: "learn", sliders: [], ...showing(["chart"]) }),
} satisfies Record<string, (demo: Demo) => Partial<Demo>>;

export type EmbedLayout = keyof typeof embedLayouts;
