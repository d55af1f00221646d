import { nice, ticks } from "d3-array";
import { formatPowerOfTen, logOf } from "../formula/format.ts";
import type { Wide } from "../library/types.ts";
import type { Frame, Mark, Scene } from "./marks.ts";
import { linearScale } from "./scale.ts";
import { label, line, polyline, rect } from "./shapes.ts";

export interface CostChart {
  /** The multiplications for 1, 2, 3… positions: by trying each path, and by the forward algorithm. */
  readonly tried: readonly Wide[];
  readonly forward: readonly Wide[];
  readonly names: { readonly tried: string; readonly forward: string; readonly axis: string };
  /** The marked length. */
  readonly length: number;
}

const HEIGHT = 170;
const margin = { left: 44, right: 12, top: 8, bottom: 32 };

/** Both costs against the length, on a logarithmic scale. The targets are lengths. */
export function paintCostChart(
  { tried, forward, names, length }: CostChart,
  { width, theme }: Frame,
): Scene<number> {
  const bottom = HEIGHT - margin.bottom;
  const logs = [tried, forward].map((costs) => costs.map((cost) => logOf(cost, "log10")));
  const x = linearScale([1, tried.length], [margin.left + 6, width - margin.right]);
  const powers = nice(0, Math.max(...logs.flat()), 4);
  const y = linearScale(powers, [bottom, margin.top]);
  const marks: Mark<number>[] = [];

  for (const power of ticks(...powers, 4).filter(Number.isInteger)) {
    marks.push(
      line(margin.left, y(power), width - margin.right, y(power), { stroke: theme.line }),
      label(margin.left - 6, y(power), formatPowerOfTen(power), { fill: theme.muted, align: "end" }),
    );
  }
  for (const tick of [1, ...ticks(1, tried.length, 6)]) {
    marks.push(label(x(tick), bottom + 11, String(tick), { fill: theme.muted, align: "middle" }));
  }
  marks.push(label(width - margin.right, HEIGHT - 7, names.axis, { fill: theme.muted, align: "end" }));
  const isMarked = length <= tried.length;
  if (isMarked) marks.push(line(x(length), margin.top, x(length), bottom, { stroke: theme.border }));

  const styles = [
    { name: names.tried, colour: theme.pointer, dash: undefined },
    { name: names.forward, colour: theme.ink, dash: [5, 3] },
  ];
  for (const [index, { name, colour, dash }] of styles.entries()) {
    const points = logs[index].map((value, k) => ({ x: x(k + 1), y: y(value) }));
    const key = { x: margin.left + 10, y: margin.top + 10 + 16 * index };
    marks.push(
      polyline(points, { stroke: colour, lineWidth: 2, dash }),
      line(key.x, key.y, key.x + 18, key.y, { stroke: colour, lineWidth: 2, dash }),
      label(key.x + 24, key.y, name, { fill: colour, stroke: theme.surface }),
    );
    if (isMarked) marks.push({ kind: "circle", ...points[length - 1], radius: 4, fill: colour });
  }

  const step = x(2) - x(1);
  for (let target = 1; target <= tried.length; target++) {
    marks.push({ ...rect({ x: x(target) - step / 2, y: 0, width: step, height: HEIGHT }, {}), target });
  }
  return { height: HEIGHT, marks };
}
