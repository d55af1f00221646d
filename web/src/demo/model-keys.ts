import { familyOf, isTable } from "../library/family.ts";
import type { Family, Model } from "../library/types.ts";
import { problemText } from "../text/links.ts";
import { boolean, choice, list, number, probability, rows, text, type Values } from "./settings/codecs.ts";

export const modelCodecs = {
  states: list(text),
  family: choice(["categorical", "poisson", "gaussian"]),
  symbols: list(text),
  start: list(probability),
  transitions: rows(probability),
  emissions: rows(probability),
  rates: list(number()),
  means: list(number()),
  sds: list(number()),
  end: list(probability),
  asTyped: boolean,
};

export type ModelKeys = Values<typeof modelCodecs>;
type ModelKey = keyof ModelKeys;

export const modelKeyNames = Object.keys(modelCodecs) as ModelKey[];

const familyKeys: Record<Family, readonly ModelKey[]> = {
  categorical: ["symbols", "emissions"],
  poisson: ["rates"],
  gaussian: ["means", "sds"],
};
const families = Object.keys(familyKeys) as Family[];

/** What a model leaves unsaid. Written out, these take back what the base says. */
export const unsaid: ModelKeys = { family: "categorical", end: [], asTyped: false };

function flatten(model: Model | undefined): ModelKeys {
  if (!model) return unsaid;
  const { states, symbols = [], start, transitions, emissions, end = [], asTyped = false } = model;
  const emitting = isTable(emissions) ? { symbols, emissions } : emissions;
  return { states, start, transitions, ...emitting, family: familyOf(model), end, asTyped };
}

/** The keys in which `model` differs from any of `bases`, where undefined is no model at all. */
export function modelToKeys(model: Model, ...bases: (Model | undefined)[]): ModelKeys {
  const own = flatten(model);
  const others = bases.map(flatten);
  const differs = (name: ModelKey) =>
    own[name] !== undefined &&
    others.some((base) => JSON.stringify(base[name]) !== JSON.stringify(own[name]));
  return Object.fromEntries(modelKeyNames.filter(differs).map((name) => [name, own[name]]));
}

/** `base` with the given keys laid over it. Whether the tables make sense is for the model check to say. */
export function modelFromKeys(
  given: ModelKeys,
  base: Model | undefined,
  problems: string[],
  prefix = "",
): Model {
  const keys = { ...flatten(base), ...given };
  const implied = families.find((family) => familyKeys[family].some((name) => name in given));
  const family = given.family ?? implied ?? keys.family ?? "categorical";

  for (const name of ["states", "start", "transitions", ...familyKeys[family]] as const) {
    if (!(name in keys)) problems.push(problemText.missing(prefix + name));
  }
  for (const name of families.flatMap((other) => (other === family ? [] : familyKeys[other]))) {
    if (name in given) problems.push(problemText.otherFamily(prefix + name, family));
  }

  const { states = [], symbols = [], start = [], transitions = [], emissions = [], end, asTyped } = keys;
  const { rates = [], means = [], sds = [] } = keys;
  return {
    states,
    ...(family === "categorical" && { symbols }),
    start,
    transitions,
    emissions:
      family === "categorical"
        ? emissions
        : family === "poisson"
          ? { family, rates }
          : { family, means, sds },
    ...(end?.length ? { end } : {}),
    ...(asTyped && { asTyped }),
  };
}
