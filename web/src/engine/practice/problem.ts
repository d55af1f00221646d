import type { Settings } from "../../demo/demo.ts";
import { exerciseKinds, LARGEST_TRELLIS } from "../../demo/settings/practice.ts";
import { Analysis, SharedSequence } from "../../library/analysis.ts";
import { type CheckedModel, checkModel } from "../../library/check-model.ts";
import { core } from "../../library/core.ts";
import { HmmError } from "../../library/errors.ts";
import { fromTables } from "../../library/tables.ts";
import type { Encoded } from "../../library/types.ts";
import { madeUpNames, practiceErrors } from "../../text/practice.ts";
import type { Sequence } from "../dataset.ts";
import type { Session } from "../session.ts";

/** With the demo's model and data, all that decides an exercise. */
export type Setup = Pick<
  Settings,
  "exercise" | "exerciseLength" | "variant" | "exerciseModel" | "exerciseStates" | "exerciseEnd"
>;

const usualLengths = { guess: 60, path: 4, forward: 3, backward: 3, viterbi: 4, posterior: 3, update: 3 };
const LONGEST_WHOLE_GUESS = 100;
const LONGEST_TYPED = 10;

function madeUpModel({ exerciseModel: seed, exerciseStates: states, exerciseEnd }: Setup): CheckedModel {
  const tables = core.madeUpModel({ seed, states, end: Number(exerciseEnd) });
  return checkModel(fromTables(tables, { ...madeUpNames, states: madeUpNames.states.slice(0, states) }));
}

const hasWholeTruth = ({ truth }: Sequence) => truth?.every((state) => state >= 0);

function lengthOf({ exercise, exerciseLength, variant }: Setup, own: Sequence | undefined): number {
  const length = own?.observations.length ?? Number.POSITIVE_INFINITY;
  const isWhole =
    exercise === "guess"
      ? variant === 0 && length <= LONGEST_WHOLE_GUESS && own && hasWholeTruth(own)
      : length <= LARGEST_TRELLIS;
  return exerciseLength ?? (isWhole ? length : usualLengths[exercise]);
}

/** Simulated measurements have 16 digits. Two past the narrowest bell's width are all that a sheet needs. */
function legible(observations: Encoded, { numeric: { emissions } }: CheckedModel): Encoded {
  if (!("sds" in emissions)) return observations;
  const decimals = Math.min(100, Math.max(0, 2 - Math.floor(Math.log10(Math.min(...emissions.sds)))));
  return observations.map((value) =>
    `${value}`.length > LONGEST_TYPED ? Number(value.toFixed(decimals)) : value,
  );
}

/** An exercise's model and sequence, analysed. */
export class Problem {
  readonly model: CheckedModel;
  /** 0 when the sequence begins the demo's own. Where that will not do, variant 1 stands in. */
  readonly variant: number;
  readonly sequence: Sequence;
  readonly analysis: Analysis;

  constructor(session: Session, setup: Setup) {
    const { exercise, variant } = setup;
    const own = setup.exerciseModel === undefined ? session.sequence : undefined;
    const length = lengthOf(setup, own);
    this.model = own ? session.model : madeUpModel(setup);
    if (exercise !== "guess" && Math.max(length, this.model.model.states.length) > LARGEST_TRELLIS) {
      throw new HmmError("exercise-too-large", practiceErrors.tooLarge(LARGEST_TRELLIS));
    }

    if (own && variant === 0) {
      this.sequence = {
        observations: legible(own.observations.slice(0, length), this.model),
        truth: own.truth?.slice(0, length),
      };
      this.analysis = this.analyse();
      const totals = this.analysis.totals();
      const isScorable = exercise !== "guess" || hasWholeTruth(this.sequence);
      this.variant = 0;
      if (totals.length === length && totals.impossibleAt < 0 && isScorable) return;
      this.dispose();
    }
    this.variant = variant || 1;
    const kind = exerciseKinds.indexOf(exercise);
    const drawn: Sequence = core.exerciseVariant(this.model.tables, { kind, length, variant: this.variant });
    this.sequence = { ...drawn, observations: legible(drawn.observations, this.model) };
    if (!this.sequence.truth?.length) throw new HmmError("no-exercise", practiceErrors.noSequence(length));
    this.analysis = this.analyse();
  }

  dispose(): void {
    this.analysis.dispose();
  }

  private analyse(): Analysis {
    const shared = new SharedSequence(this.sequence.observations, this.sequence.truth);
    try {
      return new Analysis(this.model, shared);
    } finally {
      shared.dispose();
    }
  }
}
