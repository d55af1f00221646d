import { html, nothing, type TemplateResult } from "lit";
import type { Demo } from "../../demo/demo.ts";
import {
  exerciseKinds,
  LARGEST_TRELLIS,
  LAST_SEED,
  LONGEST_GUESS,
  noWork,
} from "../../demo/settings/practice.ts";
import type { Sheet } from "../../engine/practice/sheet.ts";
import { dropDown, type Option } from "../../panels/controls.ts";
import type { Store } from "../../store/store.ts";
import { exerciseTitles, practiceText as text } from "../../text/practice.ts";

/** Made-up models: the number of states, and whether there is an end state. */
const shapes = [
  [2, false],
  [3, false],
  [2, true],
  [3, true],
] as const;
const valueChoices = ["probability", "ln", "log2", "log10"] as const;

function wholeNumber(
  label: string,
  value: number | undefined,
  [min, max]: [number, number],
  set: (value: number) => void,
) {
  const change = (event: Event) => {
    const field = event.target as HTMLInputElement;
    if (field.reportValidity()) set(field.valueAsNumber);
  };
  return html`<label class="muted">${label} <input type="number" required min=${min} max=${max} .value=${`${value ?? ""}`} @change=${change}></label>`;
}

/** New observations, and a new model too if it is a made-up one. */
export function nextExercise({ exerciseModel }: Demo, variant: number): Partial<Demo> {
  const next = (seed: number) => (seed % LAST_SEED) + 1;
  return {
    ...noWork,
    variant: next(variant),
    exerciseModel: exerciseModel === undefined ? undefined : next(exerciseModel),
  };
}

/** What chooses an exercise. Any change of it begins with a clean sheet. */
export function exerciseControls(store: Store, sheet: Sheet | undefined): TemplateResult {
  const { exercise, exerciseModel, exerciseStates, exerciseEnd, exerciseLength } = store.demo;
  const begin = (change: Partial<Demo>) => store.update({ ...noWork, ...change });
  const isGuess = exercise === "guess";
  const isMadeUp = exerciseModel !== undefined;
  const variant = sheet?.variant ?? store.demo.variant;

  const kinds = exerciseKinds.map((kind): Option<typeof kind> => [kind, exerciseTitles[kind]]);
  const chooseKind = (kind: Demo["exercise"]) =>
    begin({ exercise: kind, exerciseLength: isGuess || kind === "guess" ? undefined : exerciseLength });

  const models: Option<number>[] = [
    [-1, text.currentModel],
    ...shapes.map(([states, end], k): Option<number> => [k, text.madeUp(states, end)]),
  ];
  const shape = isMadeUp
    ? shapes.findIndex(([states, end]) => states === exerciseStates && end === exerciseEnd)
    : -1;
  const chooseModel = (k: number) => {
    const [states, end] = shapes[Math.max(k, 0)];
    begin({
      exerciseModel: k < 0 ? undefined : (exerciseModel ?? 1),
      exerciseStates: states,
      exerciseEnd: end,
    });
  };

  const values = valueChoices.map((value): Option<Demo["values"]> => [value, text.valueNames[value]]);
  return html`<div class="row">
    ${dropDown(text.exercise, kinds, exercise, chooseKind)}
    ${dropDown(text.model, models, shape, chooseModel)}
    ${exercise === "viterbi" || exercise === "path" ? dropDown(text.values, values, sheet?.values ?? "probability", (value) => begin({ values: value })) : nothing}
    ${wholeNumber(text.length, exerciseLength ?? sheet?.observed.length, [1, isGuess ? LONGEST_GUESS : LARGEST_TRELLIS], (length) => begin({ exerciseLength: length }))}
    <span title=${text.variantTip}>${wholeNumber(text.variant, variant, [0, LAST_SEED], (seed) => begin({ variant: seed }))}</span>
  </div>`;
}
