import { presetNames } from "../library/presets/index.ts";
import { dataCodecs } from "./data-keys.ts";
import { modelCodecs } from "./model-keys.ts";
import { type Codec, choice, integer } from "./settings/codecs.ts";
import { settingEntries } from "./settings/index.ts";

export const formatVersion = 1;

/** Keys that hold a whole second model, spelled table by table: `rolledBy.transitions`. */
export const secondModels = [
  "rolledBy",
  ...settingEntries.flatMap(([name, { codec }]) => (codec === "model" ? [name] : [])),
];

/** Keys whose value is the name of one of the model's states. */
export const stateKeys = ["state", "to", "rivalState"] as const;

/** Every flat key of a link, an element and a file. */
export const codecs = new Map<string, Codec<unknown>>([
  ["v", integer(1)],
  ["preset", choice(presetNames)],
  ...Object.entries(modelCodecs),
  ...Object.entries(dataCodecs),
  ...secondModels.flatMap((prefix) =>
    Object.entries(modelCodecs).map(([name, codec]) => [`${prefix}.${name}`, codec] as const),
  ),
  ...settingEntries.flatMap(([name, { codec }]) => (codec === "model" ? [] : [[name, codec] as const])),
]);
