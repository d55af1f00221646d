import type { PresetName } from "../../library/presets/index.ts";
import type { Setting } from "./codecs.ts";
import { commonSettings } from "./common.ts";
import { evidenceSettings } from "./evidence.ts";
import { learnSettings } from "./learn.ts";
import { lessonSettings } from "./lesson.ts";
import { pathsSettings } from "./paths.ts";
import { practiceSettings } from "./practice.ts";

/** This one table drives links, attributes and files. A released key never changes its meaning or default. */
const table = {
  ...commonSettings,
  ...lessonSettings,
  ...pathsSettings,
  ...evidenceSettings,
  ...learnSettings,
  ...practiceSettings,
};

export type SettingName = keyof typeof table;

export type Settings = { readonly [Name in SettingName]: ReturnType<(typeof table)[Name]["fallback"]> };

export const settingEntries = Object.entries(table) as [SettingName, Setting<unknown>][];

export function defaultSettings(preset: PresetName | undefined): Settings {
  return Object.fromEntries(
    settingEntries.map(([name, { fallback }]) => [name, fallback(preset)]),
  ) as Settings;
}
