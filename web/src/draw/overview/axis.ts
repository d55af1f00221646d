import { ticks } from "d3-array";
import type { Frame, Mark } from "../marks.ts";
import { linearScale } from "../scale.ts";
import { label, line } from "../shapes.ts";

/** Positions `first` to `last` − 1 laid between two x coordinates. Position t covers x(t) to x(t + 1). */
export interface TimeAxis {
  readonly first: number;
  readonly last: number;
  readonly left: number;
  readonly right: number;
  x(t: number): number;
  positionAt(x: number): number;
}

export function timeAxis(first: number, last: number, left: number, right: number): TimeAxis {
  const x = linearScale([first, last], [left, right]);
  const inverse = linearScale([left, right], [first, last]);
  return { first, last, left, right, x, positionAt: (x) => Math.floor(inverse(x)) };
}

/** Ticks at round positions, or at round labels where those count up by one, as years do. */
export function axisMarks(frame: Frame, axis: TimeAxis, y: number, name: (t: number) => string): Mark[] {
  const { first, last, left, right } = axis;
  const counts = Number(name(last - 1)) - Number(name(first)) === last - 1 - first;
  const offset = counts ? Number(name(first)) - first : 1;
  const widest = Math.max(frame.measure(name(first), 11), frame.measure(name(last - 1), 11));
  const rounds = ticks(first + offset, last - 1 + offset, Math.max(1, (right - left) / (widest * 1.5 + 45)))
    .filter(Number.isInteger)
    .map((tick) => tick - offset);
  let free = -Infinity;
  return [first, ...rounds].flatMap((t) => {
    const text = name(t);
    const half = frame.measure(text, 11) / 2;
    const x = axis.x(t + 0.5);
    const centre = Math.min(x, frame.width - half);
    if (centre - half < free) return [];
    free = centre + half + 8;
    const fill = frame.theme.muted;
    return [
      line(x, y, x, y + 3, { stroke: fill }),
      label(centre, y + 11, text, { fill, size: 11, align: "middle" }),
    ];
  });
}
