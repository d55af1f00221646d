import { type Preset, type PresetName, presets } from "../library/presets/index.ts";
import type { Model } from "../library/types.ts";
import type { Part } from "./settings/common.ts";
import { defaultSettings, type Settings } from "./settings/index.ts";

export { type Part, parts, type ViewName, viewNames } from "./settings/common.ts";
export type { Settings } from "./settings/index.ts";

export interface RolledData {
  readonly kind: "rolled";
  readonly length: number;
  readonly seed: number;
  /** The model that rolled the data, when that is not the demo's. */
  readonly model?: Model | undefined;
}

/** Text as the library's encoder reads it; it may not parse. */
export interface GivenSequence {
  readonly name?: string | undefined;
  readonly obs: string;
  readonly truth?: string | undefined;
  readonly labels?: readonly string[] | undefined;
  readonly format?: "fasta" | undefined;
}

export interface GivenData {
  readonly kind: "given";
  readonly sequences: readonly GivenSequence[];
}

export type Data = RolledData | GivenData;

/** All that a reader sees, as one immutable value. The model may be invalid while it is edited. */
export type Demo = Settings & {
  readonly preset: PresetName | undefined;
  readonly model: Model;
  readonly data: Data;
};

/** A demo read from outside, with a sentence for each part that could not be used. */
export interface Opened {
  readonly demo: Demo;
  readonly problems: readonly string[];
}

export const defaultPreset: PresetName = "casino";

/** What a model rolls when nothing says otherwise. */
export const defaultRoll: RolledData = { kind: "rolled", length: 300, seed: 1 };

function presetData({ obs, truth, labels, length, seed }: Preset): Data {
  if (obs === undefined) {
    return { kind: "rolled", length: length ?? defaultRoll.length, seed: seed ?? defaultRoll.seed };
  }
  return { kind: "given", sequences: [{ obs, ...(truth && { truth }), ...(labels && { labels }) }] };
}

export function presetDemo(name: PresetName = defaultPreset): Demo {
  return {
    ...defaultSettings(name),
    preset: name,
    model: presets[name].model,
    data: presetData(presets[name]),
  };
}

/** Whether `hide` and `show` let this part be drawn. */
export function isShown({ hide, show }: Pick<Demo, "hide" | "show">, part: Part): boolean {
  return !hide.includes(part) && (show?.includes(part) ?? true);
}
