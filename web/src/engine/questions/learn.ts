import { type FitRequest, fitFamilies } from "../learning/fit-data.ts";
import { type Moment, type MomentParams, momentOf } from "../learning/moment.ts";
import { type Plan, Training } from "../learning/training.ts";
import type { Session } from "../session.ts";

/** For data that no model has read yet, so it needs no results. */
export function fitData(_: Session, request: FitRequest) {
  return fitFamilies(request);
}

/** Reports its curves as they grow. Asked again with the same plan, it goes on from where it was cancelled. */
export function train(session: Session, plan: Plan) {
  return session.kept.keep("training", plan, () => new Training(session, plan)).proceed();
}

/** Undefined once the training that it asks about has been replaced. */
export function* trainingMoment(
  session: Session,
  { plan, ...params }: MomentParams & { plan: Plan },
): Generator<undefined, Moment | undefined, undefined> {
  const training = session.kept.find<Training>("training", plan);
  return training?.id === params.id ? yield* momentOf(session, training, params) : undefined;
}
