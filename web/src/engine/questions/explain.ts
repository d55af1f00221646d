import type { Explanation } from "../../formula/quantity.ts";
import { type ExplainParams, explainQuantity } from "../explanation.ts";
import { preparedPath } from "../kept-paths.ts";
import type { Work } from "../scheduler.ts";
import type { Session } from "../session.ts";

/** Where a number came from. */
export function* explain(session: Session, params: ExplainParams): Work<Explanation, undefined> {
  const path =
    params.quantity.kind === "joint" ? params.path && (yield* preparedPath(session, params.path)) : undefined;
  return explainQuantity(session, params, path);
}
