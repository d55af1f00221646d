import type { Demo } from "../demo/demo.ts";
import type { Store } from "./store.ts";

/** The extra paths that the open view lays over the trellis and the overview. */
export function overlaidPaths({ demo, outcome }: Store) {
  if (outcome?.impossible || demo.step !== undefined) return undefined;
  if (demo.view === "viterbi" && demo.best > 0) return { kind: "best", count: demo.best, seed: 0 } as const;
  if (demo.view === "posterior" && demo.samples > 0) {
    return { kind: "samples", count: demo.samples, seed: demo.sampleSeed } as const;
  }
  return undefined;
}

/** `index` counts from 0. */
export const pathLook = ({ rank }: Demo, index: number) => (index + 1 === rank ? "chosen" : "other");
