import fc from "fast-check";
import { presetDemo } from "../../../web/src/demo/demo.ts";
import { stateKeys } from "../../../web/src/demo/keys.ts";
import { defaultSettings, settingEntries } from "../../../web/src/demo/settings/index.ts";
import { presetNames, presets } from "../../../web/src/library/presets/index.ts";

export const hostileNames = ["__proto__", "a,b", "<b>x</b>", "=1+1", "晴れ"];

const awkward = [
  "",
  " ",
  "A+",
  "%",
  "%2C",
  "%20",
  "a;b",
  "a&b=c",
  "#",
  "?utm_source=x",
  "&amp;",
  "\n",
  "end.",
];
const text = fc.oneof(
  fc.constantFrom(...hostileNames, ...awkward),
  fc.string({ unit: "grapheme", maxLength: 6 }),
  fc.string({ maxLength: 12 }),
);
const filledText = text.filter(Boolean);
const longText = fc
  .tuple(filledText, fc.integer({ min: 300, max: 900 }))
  .map(([unit, times]) => unit.repeat(times));
const double = (min, max) => fc.double({ min, max, noNaN: true }).map((value) => value + 0);
const real = double(-1e300, 1e300);
const probability = fc.oneof(double(0, 1), fc.constantFrom("1/6", "2/3", "oops", "", -0.5, 7));
const few = (item, minLength = 0) => fc.array(item, { minLength, maxLength: 4 });

/** Tables of any shape, as a model has while it is being edited. */
const tables = { states: few(text), start: few(probability), transitions: few(few(probability)) };
const extras = { end: few(probability, 1), asTyped: fc.constant(true) };
const modelWith = (emitting) =>
  fc.record({ ...tables, ...emitting, ...extras }, { requiredKeys: Object.keys({ ...tables, ...emitting }) });
const presetModel = fc.constantFrom(...presetNames).map((name) => presets[name].model);
const model = fc.oneof(
  modelWith({ symbols: few(text), emissions: few(few(probability)) }),
  modelWith({ emissions: fc.record({ family: fc.constant("poisson"), rates: few(real) }) }),
  modelWith({ emissions: fc.record({ family: fc.constant("gaussian"), means: few(real), sds: few(real) }) }),
  presetModel,
);

const sequence = fc.record(
  {
    name: filledText,
    obs: fc.oneof(text, longText, fc.stringMatching(/^[1-6]{1,900}$/)),
    truth: filledText,
    labels: few(text, 1),
    format: fc.constant("fasta"),
  },
  { requiredKeys: ["obs"] },
);
const data = fc.oneof(
  fc.record(
    { kind: fc.constant("rolled"), length: fc.nat(1e7), seed: fc.maxSafeNat(), model },
    { requiredKeys: ["kind", "length", "seed"] },
  ),
  fc.record({ kind: fc.constant("given"), sequences: few(sequence) }),
);

/** Values for a codec, built from its schema so that a new key is covered as soon as it is declared. */
function fitting(schema) {
  const bound = (type) => schema.pipe?.find((action) => action.type === type)?.requirement;
  const [min, max] = [bound("min_value"), bound("max_value")];
  if (schema.type === "array") return few(fitting(schema.item));
  if (schema.type === "picklist") return fc.constantFrom(...schema.options);
  if (schema.type === "boolean") return fc.boolean();
  if (schema.type === "number") return bound("integer") ? fc.integer({ min, max }) : double(min, max);
  return text.map((value) => schema["~standard"].validate(value).value);
}

const settings = fc.record(
  Object.fromEntries(
    settingEntries.map(([name, { codec }]) => [name, codec === "model" ? model : fitting(codec.schema)]),
  ),
  { requiredKeys: [] },
);

const onPreset = fc
  .tuple(fc.constantFrom(...presetNames), fc.record({ model, data }, { requiredKeys: [] }))
  .map(([name, changes]) => ({ ...presetDemo(name), ...changes }));
const alone = fc
  .record({ model, data })
  .map((own) => ({ ...defaultSettings(undefined), preset: undefined, ...own }));

/** Keys that name a state name one that exists. */
function withRealStates(demo) {
  const { states } = demo.model;
  return {
    ...demo,
    ...Object.fromEntries(stateKeys.map((key) => [key, states[demo[key]?.length % states.length]])),
  };
}

export const anyDemo = fc
  .tuple(fc.oneof(onPreset, alone), settings)
  .map(([demo, changes]) => withRealStates({ ...demo, ...changes }));
