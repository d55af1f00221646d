import type { PathChoice } from "../formula/quantity.ts";
import { core } from "../library/core.ts";
import { bestPaths, type RankedPath } from "../library/paths.ts";
import { type PreparedPath, toCorePath } from "./explanation.ts";
import type { Session } from "./session.ts";

/** The `count` best paths, kept with the results; asking for fewer later costs nothing. */
export function rankedPaths({ kept, analysis }: Session, count: number): RankedPath[] {
  let ranking = kept.find<{ count: number; paths: RankedPath[] }>("ranked paths", null);
  if (!ranking || ranking.count < count) {
    ranking = kept.put("ranked paths", null, { count, paths: bestPaths(analysis, count) });
  }
  return ranking.paths.slice(0, count);
}

/** Spells a ranked path as the changes that turn Viterbi's path into it. A rank past the last gives the last. */
function withoutRank(session: Session, choice: PathChoice): PathChoice {
  if (!choice.rank) return choice;
  const paths = rankedPaths(session, choice.rank + 1).map(({ path }) => path);
  const changes: [number, number][] = [];
  paths.at(-1)?.forEach((state, t) => {
    if (state !== paths[0][t]) changes.push([t, state]);
  });
  return { base: "viterbi", changes: [...changes, ...choice.changes] };
}

/** Multiplies along the path once, and keeps that with the results for every window and formula after. */
export function preparedPath(session: Session, choice: PathChoice): PreparedPath {
  return session.kept.keep(`${choice.base} path`, choice, () => {
    const path = withoutRank(session, choice);
    return { ...path, milestones: core.pathMilestones(session.analysis.handle, toCorePath(path)) };
  });
}
