import type { Explanation } from "../../formula/quantity.ts";
import { type ExplainParams, explainQuantity } from "../explanation.ts";
import { withoutRank } from "../ranked-paths.ts";
import type { Session } from "../session.ts";

/** Where a number came from. */
export function explain(session: Session, params: ExplainParams): Explanation {
  return explainQuantity(session, { ...params, path: withoutRank(session, params.path) });
}
