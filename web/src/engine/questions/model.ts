import type { Demo } from "../../demo/demo.ts";
import * as rowEdits from "../../demo/edit-rows.ts";
import * as structureEdits from "../../demo/edit-structure.ts";
import { sameValue } from "../../demo/same-value.ts";
import { core } from "../../library/core.ts";
import { type Curve, densityCurves, type Review, rebalance, review } from "../../library/model-tools.ts";
import type { Model, Probability } from "../../library/types.ts";
import type { Session } from "../session.ts";

// Only `histogram` and `observedAt` use the session: the rest must answer while the model is refused.

const edits = { ...rowEdits, ...structureEdits };
type Edits = typeof edits;
type Rest<List> = List extends [Demo, ...infer Others] ? Others : never;

/** An edit's name, then its arguments after the demo. */
export type Edit = { [Name in keyof Edits]: [Name, ...Rest<Parameters<Edits[Name]>>] }[keyof Edits];

/** The keys of the demo that an edit changes. */
export function editDemo(
  _: Session,
  { demo, edit: [name, ...rest] }: { demo: Demo; edit: Edit },
): Partial<Demo> {
  const edited = (edits[name] as (demo: Demo, ...rest: unknown[]) => Demo)(demo, ...rest);
  return Object.fromEntries(
    Object.entries(edited).filter(([key, value]) => !sameValue(value, demo[key as keyof Demo])),
  );
}

export function rebalanceRow(
  _: Session,
  params: { cells: readonly Probability[]; column: number; value: number },
): number[] {
  return rebalance(params.cells, params.column, params.value);
}

export function reviewModel(_: Session, { model }: { model: Model }): Review {
  return review(model);
}

export function densities(_: Session, { model }: { model: Model }): Curve[] {
  return densityCurves(model);
}

const histograms = new WeakMap<object, Curve>();

/** Of the values in the sequence on show. It outlives edits of the model, as the sequence does. */
export function histogram(session: Session, _: object): Curve {
  const bars: Curve = histograms.get(session.sequence) ?? core.histogram(session.shared().handle);
  histograms.set(session.sequence, bars);
  return bars;
}

/** The symbol index or value at each position. */
export function observedAt({ sequence }: Session, { positions }: { positions: readonly number[] }): number[] {
  return positions.map((t) => sequence.observations[t]);
}
