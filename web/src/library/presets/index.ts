import { deepFreeze } from "../freeze.ts";
import { casino, casino163, durbin } from "./casino.ts";
import { cpg, spliceSite } from "./dna.ts";
import { earthquakes, regimes } from "./series.ts";
import { fever, iceCream, iceCream313, impossiblePath, janet, umbrella } from "./textbook.ts";

export type { Preset } from "./preset.ts";

/** Links hold only what differs from a preset, so a released one never changes. */
export const presets = deepFreeze({
  casino,
  "casino-163": casino163,
  durbin,
  "ice-cream": iceCream,
  "ice-cream-313": iceCream313,
  umbrella,
  fever,
  "splice-site": spliceSite,
  cpg,
  janet,
  "impossible-path": impossiblePath,
  earthquakes,
  regimes,
});

export type PresetName = keyof typeof presets;

export const presetNames = Object.keys(presets) as readonly PresetName[];
