import * as v from "valibot";
import type { PresetName } from "../library/presets/index.ts";
import type { Model } from "../library/types.ts";
import { problemText } from "../text/links.ts";
import { type DataKeys, dataFromKeys, dataToKeys } from "./data-keys.ts";
import { type Demo, defaultPreset, defaultRoll, type Opened, presetDemo } from "./demo.ts";
import { followNames } from "./edit-references.ts";
import { codecs, formatVersion, secondModels, stateKeys } from "./keys.ts";
import { type ModelKeys, modelFromKeys, modelKeyNames, modelToKeys, unsaid } from "./model-keys.ts";
import { defaultSettings, type Settings, settingEntries } from "./settings/index.ts";

/** A demo under the flat keys of a link, with JSON values. */
export type Spec = Partial<Settings> &
  Omit<ModelKeys, "emissions"> &
  DataKeys & {
    readonly v?: number;
    readonly preset?: PresetName;
    readonly emissions?: Model["emissions"];
    /** In place of the model's flat keys. */
    readonly model?: Model;
    readonly rolledBy?: Model;
    readonly [table: `${string}.${string}`]: unknown;
  };

export type Keys = Record<string, unknown>;

function secondModelToKeys(prefix: string, model: Model | undefined, base: Model): Keys {
  if (!model) return {};
  const entries = Object.entries(modelToKeys(model, base));
  // A copy that differs in nothing still has to be there.
  if (!entries.length) entries.push(["states", model.states]);
  return Object.fromEntries(entries.map(([name, value]) => [`${prefix}.${name}`, value]));
}

/** A preset's data, with its true states under the names that `model` gives them. */
function dataUnder(preset: Demo, { states }: Model): Demo["data"] {
  if (states.length !== preset.model.states.length) return preset.data;
  return followNames(preset, { ...preset, model: { ...preset.model, states } }, "states").data;
}

/** The demo's keys in the order of a link: only those that differ from the preset, or the whole demo. */
export function toKeys(demo: Demo, extent: "differences" | "whole"): Keys {
  const { preset, model, data } = demo;
  const base = preset && presetDemo(preset);
  const whole = extent === "whole";
  const keys: Keys = {
    ...(preset && { preset }),
    ...modelToKeys(model, base?.model, whole ? undefined : base?.model),
    ...(data.kind === "rolled" && secondModelToKeys("rolledBy", data.model, model)),
    ...dataToKeys(data, whole || !base ? undefined : dataUnder(base, model)),
  };
  for (const [name, { codec, fallback }] of settingEntries) {
    const value = demo[name];
    if (codec === "model") Object.assign(keys, secondModelToKeys(name, value as Model | undefined, model));
    else if (value !== undefined && (whole || JSON.stringify(value) !== JSON.stringify(fallback(preset)))) {
      keys[name] = value;
    }
  }
  return keys;
}

/** The whole demo, as the element's `demo` property and a saved file give it. */
export function toSpec(demo: Demo): Spec {
  return { v: formatVersion, ...toKeys(demo, "whole") };
}

function isRecord(value: unknown): value is Keys {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Spreads out nested models and an `emissions` object, as the model format writes them. */
function flatEntries(spec: Keys, prefix = ""): [string, unknown][] {
  return Object.entries(spec).flatMap(([name, value]): [string, unknown][] => {
    if (isRecord(value) && name === "emissions") {
      return Object.entries(value).map(([part, parameter]) => [prefix + part, parameter]);
    }
    if (isRecord(value) && !prefix && (name === "model" || secondModels.includes(name))) {
      const { end, asTyped } = unsaid;
      const tables = { end, asTyped, ...value };
      return name === "model"
        ? flatEntries({ ...tables, model: undefined })
        : flatEntries(tables, `${name}.`);
    }
    return value === undefined || value === null ? [] : [[prefix + name, value]];
  });
}

/** The known keys whose values fit them. */
function checkKeys(spec: Keys, problems: string[]): Keys {
  const keys: Keys = {};
  for (const [name, value] of flatEntries(spec)) {
    const codec = codecs.get(name);
    const result = codec && v.safeParse(codec.schema, value, { abortEarly: true });
    if (!codec) problems.push(problemText.unknown(name));
    else if (result?.success) keys[name] = result.output;
    else problems.push(problemText.invalid(name, result?.issues[0].input, codec.expected));
  }
  return keys;
}

function modelKeysOf(keys: Keys, prefix = ""): ModelKeys {
  const present = modelKeyNames.filter((name) => prefix + name in keys);
  return Object.fromEntries(present.map((name) => [name, keys[prefix + name]]));
}

/** Never throws: whatever cannot be used is named in `problems`, after any that the caller has found. */
export function fromSpec(spec: unknown, earlier: readonly string[] = []): Opened {
  if (!isRecord(spec)) return { demo: presetDemo(), problems: [...earlier, problemText.notADemo] };
  const problems = [...earlier];
  const keys = checkKeys(spec, problems);
  if (Number(keys.v) > formatVersion) problems.push(problemText.newer(Number(keys.v), formatVersion));

  // A demo that names its own states and no preset stands alone, so that a missing table is noticed.
  const preset = (keys.preset as PresetName | undefined) ?? ("states" in keys ? undefined : defaultPreset);
  const base = preset && presetDemo(preset);
  const model = modelFromKeys(modelKeysOf(keys), base?.model, problems);
  const secondModel = (name: string) => {
    const given = modelKeysOf(keys, `${name}.`);
    return Object.keys(given).length ? modelFromKeys(given, model, problems, `${name}.`) : undefined;
  };

  let data = dataFromKeys(keys, base ? dataUnder(base, model) : defaultRoll, model, problems);
  const rolledBy = secondModel("rolledBy");
  if (rolledBy && data.kind === "rolled") data = { ...data, model: rolledBy };
  else if (rolledBy) problems.push(problemText.unused("rolledBy", "obs"));

  const settings: Keys = defaultSettings(preset);
  for (const [name, { codec }] of settingEntries) {
    settings[name] = (codec === "model" ? secondModel(name) : keys[name]) ?? settings[name];
  }
  const demo = { ...(settings as Settings), preset, model, data };
  for (const name of stateKeys) {
    const state = demo[name];
    if (state !== undefined && !model.states.includes(state))
      problems.push(problemText.noSuchState(name, state));
  }
  return { demo, problems };
}
