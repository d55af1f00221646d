import { ticks } from "d3-array";
import { formatNumber } from "../formula/format.ts";
import { familyOf } from "../library/family.ts";
import { modelText } from "../text/model.ts";
import type { Band, Diagram, DiagramTarget } from "./diagram-data.ts";
import type { Frame, Mark, Scene } from "./marks.ts";
import { type Interval, linearScale } from "./scale.ts";
import { clamp, fitText, label, line, polyline, rect } from "./shapes.ts";
import { mix } from "./theme.ts";

const height = 104;
const mostNamedCurves = 4;

/** Each state's Poisson probabilities or Gaussian density, over a histogram of the data. */
export function paintDensities(diagram: Diagram, frame: Frame, band: Band): Scene<DiagramTarget> {
  const { model, histogram, active, lit = [] } = diagram;
  const { theme } = frame;
  const curves = diagram.curves?.slice(0, model.states.length) ?? [];
  const drawn = [...curves, ...(histogram ? [histogram] : [])].filter((curve) => curve.x.length > 0);
  if (drawn.length === 0) return { height, marks: [] };

  const counts = familyOf(model) === "poisson";
  const base = band.y + height - 17;
  const [left, right] = [band.x + 4, band.x + band.width - 4];
  const domain: Interval = [
    Math.min(...drawn.map((curve) => curve.x[0])),
    Math.max(...drawn.map((curve) => curve.x[curve.x.length - 1])),
  ];
  const x = linearScale(domain, [left, right]);
  const y = linearScale([0, Math.max(...drawn.map((curve) => Math.max(...curve.y)))], [base, band.y + 20]);
  const within = (centre: number, text: string, size: number) => {
    const half = frame.measure(text, size, true) / 2;
    return clamp(centre, band.x + half, band.x + band.width - half);
  };

  const grey = mix(theme.line, theme.border, 0.25);
  const marks: Mark<DiagramTarget>[] = [];
  histogram?.y.forEach((density, bin) => {
    const [from, to] = [x(histogram.x[bin]), x(histogram.x[bin + 1])];
    const box = { x: from, y: y(density), width: Math.max(1, to - from - 0.5), height: base - y(density) };
    marks.push(rect(box, { fill: grey }));
  });
  marks.push(line(left, base + 0.5, right, base + 0.5, { stroke: theme.border }));
  for (const tick of ticks(...domain, 4).filter((tick) => !counts || Number.isInteger(tick))) {
    const text = formatNumber(tick, 8);
    marks.push(
      line(x(tick), base, x(tick), base + 3, { stroke: theme.border }),
      label(within(x(tick), text, 10), base + 10, text, { fill: theme.muted, size: 10, align: "middle" }),
    );
  }

  const named: { x: number; y: number; width: number }[] = [];
  curves.forEach((curve, row) => {
    if (curve.x.length === 0) return;
    const colour = theme.state(row);
    const isLit = active?.state === row || lit.some((cell) => cell.grid === "emissions" && cell.row === row);
    const points = Array.from(curve.x, (value, k) => ({ x: x(value), y: y(curve.y[k]) }));
    const ends = [points[points.length - 1], points[0]].map((point) => ({ x: point.x, y: base }));
    const peak = points.reduce((highest, point) => (point.y < highest.y ? point : highest));
    const dotted = counts && x(1) - x(0) >= 4;
    marks.push(
      polyline([...points, ...ends], { fill: colour, opacity: isLit ? 0.3 : 0.1 }),
      polyline(points, { stroke: colour, lineWidth: (dotted ? 1 : 1.75) + (isLit ? 1 : 0) }),
      ...(dotted
        ? points.map((point) => ({ kind: "circle", ...point, radius: 1.7, fill: colour }) as const)
        : []),
      { kind: "circle", ...peak, radius: 20, target: () => ({ grid: "emissions", row, column: 0 }) },
    );
    if (curves.length > mostNamedCurves && !isLit) return;
    const text = fitText(frame, model.states[row], 80, 11, true);
    const place = { x: within(peak.x, text, 11), y: peak.y - 9, width: frame.measure(text, 11, true) };
    const overlaps = (other: typeof place) =>
      Math.abs(other.x - place.x) < (other.width + place.width) / 2 && Math.abs(other.y - place.y) < 12;
    while (named.some(overlaps)) place.y += 12;
    named.push(place);
    marks.push(
      label(place.x, place.y, text, {
        fill: theme.ink,
        stroke: theme.surface,
        size: 11,
        align: "middle",
        bold: true,
      }),
    );
  });

  if (active && x(active.observed) >= left && x(active.observed) <= right) {
    marks.push(
      line(x(active.observed), base, x(active.observed), band.y + 20, {
        stroke: theme.emission,
        lineWidth: 1.5,
      }),
    );
  }
  if (histogram?.y.length) {
    marks.push(
      rect({ x: right - 8, y: band.y + 4, width: 8, height: 8 }, { fill: grey }),
      label(right - 11, band.y + 8, modelText.histogram, { fill: theme.muted, size: 10, align: "end" }),
    );
  }
  return { height, marks };
}
