import { MOST_OVERLAID_PATHS } from "../demo/settings/lesson.ts";
import type { PathChoice } from "../formula/quantity.ts";
import { core } from "../library/core.ts";
import { type InBlocks, type RankedPath, Ranking } from "../library/paths.ts";
import { type PreparedPath, toCorePath } from "./explanation.ts";
import type { Session } from "./session.ts";

/** The `count` best paths. The search is kept with the results, so a cancelled one loses nothing. */
export function rankedPaths({ kept, analysis }: Session, count: number): InBlocks<RankedPath[]> {
  return kept.keep("ranking", null, () => new Ranking(analysis, MOST_OVERLAID_PATHS)).best(count);
}

/**
 * Multiplies along the path once, and keeps that with the results for every window and formula after.
 * A rank past the last gives the last.
 */
export function* preparedPath(session: Session, choice: PathChoice): InBlocks<PreparedPath> {
  const ranked = choice.rank ? (yield* rankedPaths(session, choice.rank + 1)).at(-1) : undefined;
  return session.kept.keep(`${choice.base} path`, choice, () => {
    const path = {
      ...toCorePath(choice),
      ...(ranked && { positions: ranked.positions.reverse(), states: ranked.states.reverse() }),
    };
    return { ...path, milestones: core.pathMilestones(session.analysis.handle, path) };
  });
}
