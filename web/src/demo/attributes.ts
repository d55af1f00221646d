import { HmmError } from "../library/errors.ts";
import { problemText } from "../text/links.ts";
import type { Demo, Opened } from "./demo.ts";
import { codecs } from "./keys.ts";
import type { Codec } from "./settings/codecs.ts";
import { settingEntries } from "./settings/index.ts";
import { fromSpec, type Keys, toKeys } from "./spec.ts";
import { spellPlain, unspellPlain } from "./spelling.ts";

/** In lower case, as HTML reports them. */
export const attributeNames = Array.from(codecs.keys(), (name) => name.toLowerCase());

/** What differs from the preset, as attribute values that still need HTML escaping. */
export function toAttributes(demo: Demo): Record<string, string> {
  return Object.fromEntries(
    Object.entries(toKeys(demo, "differences")).map(([name, value]) => [
      name.toLowerCase(),
      spellPlain(value, codecs.get(name) as Codec<unknown>),
    ]),
  );
}

/** The attributes that leave the model and the data alone. */
export const settingAttributes = new Set(settingEntries.map(([name]) => name.toLowerCase()));

/** Never throws. `attribute` is asked for each of `attributeNames`; where it gives undefined, `base` decides. */
export function fromAttributes(attribute: (name: string) => string | null | undefined, base?: Demo): Opened {
  const problems: string[] = [];
  const keys: Keys = base ? toKeys(base, "whole") : {};
  for (const [name, codec] of codecs) {
    const text = attribute(name.toLowerCase());
    if (text === null) keys[name] = undefined;
    try {
      if (typeof text === "string") keys[name] = unspellPlain(text, codec);
    } catch (error) {
      if (!(error instanceof HmmError)) throw error;
      problems.push(problemText.refused(name, error.message));
    }
  }
  return fromSpec(keys, problems);
}
