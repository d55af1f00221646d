import { scaleLinear, scaleSymlog } from "d3-scale";
import { formatCount, formatPowerOfTen } from "../formula/format.ts";
import type { Frame, Mark, Scene } from "./marks.ts";
import { clamp, label, line, polyline, rect } from "./shapes.ts";
import { mix } from "./theme.ts";

export interface EvidenceChart {
  /** The positions shown, `first` to `last` − 1, and log₁₀ K after some of them. */
  readonly first: number;
  readonly last: number;
  readonly positions: ArrayLike<number>;
  readonly log10Factors: ArrayLike<number>;
  /** The true state that fills most of the stretch up to each position; empty if there is none to show. */
  readonly truth: ArrayLike<number>;
  readonly selected: number | undefined;
  readonly names: { bands: readonly string[]; above: string; below: string; truth: string };
}

const PLOT_HEIGHT = 190;
const TOP = 8;
const STRIP = 8;
/** Where Kass and Raftery's "positive", "strong" and "very strong" begin, as log₁₀ K. */
const bandEdges = [3, 20, 150].map(Math.log10);
/** Past this many powers of ten, a linear axis would squeeze the bands out of sight. */
const MOST_LINEAR = 12;

function verticalScale({ log10Factors, first }: EvidenceChart) {
  const finite = Array.from(log10Factors).filter(Number.isFinite);
  const isFar = first > 0 && finite.length > 0 && finite.every((value) => Math.abs(value) > MOST_LINEAR);
  const values = isFar ? finite : [...finite, -1, 3];
  const domain = [Math.min(...values) - 0.3, Math.max(...values) + 0.3];
  const range = [TOP + PLOT_HEIGHT, TOP];
  if (isFar || domain[1] - domain[0] <= MOST_LINEAR) {
    const y = scaleLinear(domain, range);
    return { y, ticks: y.ticks(6).filter(Number.isInteger) };
  }
  const y = scaleSymlog(domain, range).constant(2);
  const sizes = [3, ...Array.from({ length: 16 }, (_, power) => 10 ** (power + 1))];
  const ticks = [0];
  for (const direction of [1, -1]) {
    let previous = 0;
    for (const tick of sizes.map((size) => size * direction)) {
      if (tick < domain[0] || tick > domain[1] || Math.abs(y(tick) - y(previous)) < 16) continue;
      ticks.push(tick);
      previous = tick;
    }
  }
  return { y, ticks };
}

/** The running Bayes factor over the bands of evidence. The targets are positions. */
export function paintEvidenceChart(chart: EvidenceChart, { width, theme, measure }: Frame): Scene<number> {
  const { first, last, positions, log10Factors, truth, selected, names } = chart;
  const { y, ticks } = verticalScale(chart);
  const labels = [...ticks.map(formatPowerOfTen), truth.length ? names.truth : ""];
  const left = Math.max(...labels.map((text) => measure(text, 12))) + 10;
  const bandsWidth = width > 480 ? Math.max(...names.bands.map((text) => measure(text, 11))) + 10 : 6;
  const right = width - bandsWidth;
  const bottom = TOP + PLOT_HEIGHT;
  // Counted in observations seen, so that the curve starts from K = 1 before the first.
  const x = scaleLinear([first, last], [left, right]);
  const level = (value: number) =>
    Number.isFinite(value) ? clamp(y(value), TOP, bottom) : value > 0 ? TOP : bottom;
  const marks: Mark<number>[] = [];

  for (const direction of [1, -1]) {
    for (const [band, edge] of bandEdges.entries()) {
      const [a, b] = [edge, bandEdges[band + 1] ?? Infinity].map((value) => level(value * direction));
      const box = { x: left, y: Math.min(a, b), width: right - left, height: Math.abs(a - b) };
      marks.push(
        rect(box, {
          fill: mix(theme.surface, direction > 0 ? theme.focus : theme.border, 0.07 * (band + 1)),
        }),
      );
      if (box.height < 10) continue;
      const inside = bandsWidth < 10;
      const style = { fill: theme.muted, size: 11, align: inside ? "end" : "start" } as const;
      marks.push(label(inside ? right - 4 : right + 6, (a + b) / 2, names.bands[band], style));
    }
  }
  for (const tick of ticks) {
    marks.push(
      line(left - 3, y(tick), tick === 0 ? right : left, y(tick), { stroke: theme.border }),
      label(left - 6, y(tick), formatPowerOfTen(tick), { fill: theme.muted, align: "end" }),
    );
  }
  if (level(0) > TOP)
    marks.push(label(left + 6, TOP + 9, `↑ ${names.above}`, { fill: theme.muted, size: 11 }));
  if (level(0) < bottom)
    marks.push(label(left + 6, bottom - 9, `↓ ${names.below}`, { fill: theme.muted, size: 11 }));

  const points = Array.from(positions, (t, k) => ({ x: x(t + 1), y: level(log10Factors[k]), t }));
  const defined = points.filter((_, k) => !Number.isNaN(log10Factors[k]));
  marks.push(
    polyline(first === 0 ? [{ x: left, y: y(0) }, ...defined] : defined, {
      stroke: theme.ink,
      lineWidth: 1.75,
    }),
  );

  const axis = bottom + (truth.length ? STRIP + 4 : 0);
  if (truth.length)
    marks.push(label(left - 6, axis - STRIP / 2, names.truth, { fill: theme.muted, align: "end" }));
  for (const [k, point] of points.entries()) {
    const from = points[k - 1]?.x ?? left;
    if (truth[k] >= 0) {
      marks.push(
        rect(
          { x: from, y: axis - STRIP, width: point.x - from + 0.5, height: STRIP },
          { fill: theme.state(truth[k]) },
        ),
      );
    }
    const reach = Math.min((point.x - from) / 2, bandsWidth);
    marks.push({
      ...rect({ x: from + reach, y: 0, width: point.x - from, height: axis }, {}),
      target: point.t,
    });
  }
  const tickCount = Math.max(2, (right - left) / (measure(formatCount(last), 12) + 60));
  for (const tick of x.ticks(tickCount).filter(Number.isInteger)) {
    const align = x(tick) + measure(formatCount(tick), 12) / 2 > width ? "end" : "middle";
    marks.push(label(x(tick), axis + 11, formatCount(tick), { fill: theme.muted, align }));
  }

  if (selected !== undefined) {
    marks.push(line(x(selected + 1), TOP, x(selected + 1), axis, { stroke: theme.ink, dash: [3, 3] }));
    const point = defined.find(({ t }) => t === selected);
    if (point) marks.push({ kind: "circle", x: point.x, y: point.y, radius: 4, fill: theme.ink });
  }
  return { height: axis + 20, marks };
}
