import type { Data, GivenData, RolledData } from "../demo/demo.ts";
import { sameValue } from "../demo/same-value.ts";
import { SharedSequence } from "../library/analysis.ts";
import { type CheckedModel, checkModel } from "../library/check-model.ts";
import { encodeObservations, encodeStates, observationsToText } from "../library/encode.ts";
import { HmmError } from "../library/errors.ts";
import { familyOf } from "../library/family.ts";
import { checkLength } from "../library/limits.ts";
import { simulate } from "../library/simulate.ts";
import type { Encoded, Model } from "../library/types.ts";
import { engineText } from "../text/engine.ts";

export interface Sequence {
  readonly name?: string | undefined;
  readonly observations: Encoded;
  /** State indices, −1 where the state is not known. */
  readonly truth?: Int32Array | Uint8Array | undefined;
  readonly labels?: readonly string[] | undefined;
  /** For a rolled sequence: whether the model ended it. */
  readonly ended?: boolean;
}

/** Says in which part of the data an error lies. */
function within<Value>(reword: (message: string) => string, place: object, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof HmmError)) throw error;
    throw HmmError.from({ ...error.toJSON(), ...place, message: reword(error.message) });
  }
}

function given({ sequences }: GivenData, model: Model): Sequence[] {
  return sequences.map(({ name, obs, truth, labels }, k) => {
    const named = (message: string) =>
      sequences.length > 1 ? engineText.inSequence(name ?? String(k + 1), message) : message;
    return within(named, { sequence: k + 1 }, () => {
      const observations = encodeObservations(model, obs);
      if (observations.length === 0) throw new HmmError("empty-sequence", engineText.noData);
      checkLength(observations.length, model.states.length);
      const states = truth?.trim()
        ? within(engineText.inTruth, { option: "truth" }, () =>
            encodeStates(model, truth, observations.length),
          )
        : undefined;
      return { name, observations, truth: states, labels };
    });
  });
}

/** Data kept from another model are matched to the present one by the names of states and symbols. */
function rolled({ length, seed, model: other }: RolledData, checked: CheckedModel): Sequence {
  const { model } = checked;
  const roller = other
    ? within(engineText.inRollingModel, { table: undefined }, () => checkModel(other))
    : checked;
  const { states, observations, ended } = simulate(roller, { length, seed });
  checkLength(states.length, model.states.length);
  const sameSymbols =
    sameValue(roller.model.symbols, model.symbols) && familyOf(roller.model) === familyOf(model);
  const indices = roller.model.states.map((name) => model.states.indexOf(name));
  return {
    observations: sameSymbols
      ? observations
      : encodeObservations(model, observationsToText(roller.model, observations)),
    truth: indices.every((index, i) => index === i)
      ? states
      : new Int32Array(states).map((state) => indices[state]),
    ended,
  };
}

/** All that the encoded data depend on. While it stays the same, a model edit leaves them alone. */
export function datasetKey(data: Data, { model }: CheckedModel): unknown {
  const rollsItself = data.kind === "rolled" && !data.model;
  return [data, rollsItself ? model : [model.states, model.symbols, familyOf(model)]];
}

/** The demo's data, encoded. Each sequence is copied into the core once, when it is first needed. */
export class Dataset {
  readonly sequences: readonly Sequence[];
  private readonly copies: SharedSequence[] = [];

  constructor(data: Data, model: CheckedModel) {
    this.sequences = data.kind === "given" ? given(data, model.model) : [rolled(data, model)];
  }

  shared(index: number): SharedSequence {
    const { observations, truth } = this.sequences[index];
    this.copies[index] ??= new SharedSequence(observations, truth);
    return this.copies[index];
  }

  dispose(): void {
    for (const copy of this.copies) copy?.dispose();
  }
}
