import { limits } from "../../library/limits.ts";
import { gridNames } from "../parameter.ts";
import { choice, integer, list, number, optional, setting, text } from "./codecs.ts";

export const learnRanges = {
  learnStates: { min: 1, max: limits.states },
  learnSeed: { min: 0, max: 2 ** 32 - 1 },
  restarts: { min: 1, max: 16 },
  iterations: { min: 1, max: 5000 },
  tolerance: { min: 0, max: 1e6, step: "any" },
  pseudocount: { min: 0, max: 1e6, step: "any" },
} as const;

const within = (key: keyof typeof learnRanges) => {
  const range = learnRanges[key];
  return ("step" in range ? number : integer)(range.min, range.max);
};

export const learnSettings = {
  /** Where training starts. These presets hold their books' starting points, or zeros that a guess lacks. */
  learnFrom: setting(choice(["random", "tables"]), (preset) =>
    ["ice-cream", "earthquakes", "cpg", "splice-site"].includes(preset ?? "") ? "tables" : "random",
  ),
  /** The states of a random start, when not as many as the model has. */
  learnStates: optional(within("learnStates")),
  learnSeed: setting(within("learnSeed"), 1),
  /** How many random starts there are, and which is shown, from 1. Without it, the best. */
  restarts: setting(within("restarts"), 8),
  restart: optional(within("restarts")),
  /** The most updates, and how many are shown. Without it, all. The earthquakes' book prints 50. */
  iterations: setting(within("iterations"), (preset) => (preset === "earthquakes" ? 50 : 500)),
  iteration: optional(integer(0, learnRanges.iterations.max)),
  /** A run ends once an update gains less than this. */
  tolerance: setting(within("tolerance"), (preset) => (preset === "earthquakes" ? 0 : 1e-4)),
  pseudocount: setting(within("pseudocount"), 0),
  /** Tables that stay as the model has them. */
  hold: setting(list(choice(gridNames)), []),
  /** The id of the parameter whose update is explained, such as `emissions.Loaded.6`. */
  parameter: optional(text),
};
