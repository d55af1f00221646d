import type { Explanation } from "../../formula/quantity.ts";
import { type ExplainParams, explainQuantity } from "../explanation.ts";
import { preparedPath } from "../kept-paths.ts";
import type { Session } from "../session.ts";

/** Where a number came from. */
export function explain(session: Session, params: ExplainParams): Explanation {
  const path =
    params.quantity.kind === "joint" ? params.path && preparedPath(session, params.path) : undefined;
  return explainQuantity(session, { ...params, path });
}
