import { type FitRequest, fitFamilies } from "../learning/fit-data.ts";
import type { Session } from "../session.ts";

/** For data that no model has read yet, so it needs no results. */
export function fitData(_: Session, request: FitRequest) {
  return fitFamilies(request);
}
