import type { Box, Mark, Point } from "./marks.ts";

const inBox = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/** The target of the topmost rect or circle under `point`. */
export function targetAt<Target>(marks: readonly Mark<Target>[], point: Point): Target | undefined {
  for (const mark of marks.toReversed()) {
    let found: Target | undefined;
    if (mark.kind === "clip" && inBox(mark, point)) found = targetAt(mark.marks, point);
    if (mark.kind === "rect" && inBox(mark, point)) found = mark.target;
    if (mark.kind === "circle" && Math.hypot(point.x - mark.x, point.y - mark.y) <= mark.radius)
      found = mark.target;
    if (found !== undefined) return found;
  }
  return undefined;
}
