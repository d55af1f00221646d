import { ticks as roundValues } from "d3-array";
import { formatPowerOfTen } from "../formula/format.ts";
import type { Frame, Mark, Scene } from "./marks.ts";
import { axisMarks, timeAxis } from "./overview/axis.ts";
import type { Track } from "./overview/track.ts";
import { type Interval, linearScale, symmetricLogScale } from "./scale.ts";
import { clamp, fitText, label, line, polyline, rect } from "./shapes.ts";
import { mix } from "./theme.ts";

export interface EvidenceChart {
  /** The positions shown, `first` to `last` − 1, and log₁₀ K after some of them. */
  readonly first: number;
  readonly last: number;
  readonly positions: ArrayLike<number>;
  readonly log10Factors: ArrayLike<number>;
  /** Rows of the overview to draw under the curve, and the edges of their bins. */
  readonly tracks: readonly Track[];
  readonly edges: ArrayLike<number>;
  readonly selected: number | undefined;
  /** The position being pointed at, and what to say about it. */
  readonly pointed: { t: number; text: string } | undefined;
  readonly names: { bands: readonly string[]; above: string; below: string; position(t: number): string };
}

const PLOT_HEIGHT = 210;
const TOP = 8;
const GAP = 4;
/** Keeps K = ∞ and K = 0, which lie on the edges, apart from the scale. */
const INFINITY_GAP = 24;
/** Where Kass and Raftery's "positive", "strong" and "very strong" begin, as log₁₀ K. */
const bandEdges = [3, 20, 150].map(Math.log10);
/** Past this many powers of ten, a linear axis would squeeze the bands out of sight. */
const MOST_LINEAR = 12;

const MOST_DOTTED = 40;

function verticalScale({ log10Factors, first }: EvidenceChart) {
  const finite = Array.from(log10Factors).filter(Number.isFinite);
  const isFar = first > 0 && finite.length > 0 && finite.every((value) => Math.abs(value) > MOST_LINEAR);
  const values = isFar ? finite : [...finite, -1, 3];
  const domain: Interval = [Math.min(...values) - 0.3, Math.max(...values) + 0.3];
  const roomFor = (value: number) => (Array.from(log10Factors).includes(value) ? INFINITY_GAP : 0);
  const range: Interval = [TOP + PLOT_HEIGHT - roomFor(-Infinity), TOP + roomFor(Infinity)];
  if (isFar || domain[1] - domain[0] <= MOST_LINEAR) {
    const y = linearScale(domain, range);
    return { y, ticks: roundValues(...domain, 6).filter(Number.isInteger) };
  }
  const y = symmetricLogScale(domain, range, 2);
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
export function paintEvidenceChart(chart: EvidenceChart, frame: Frame): Scene<number> {
  const { first, last, positions, log10Factors, tracks, edges, selected, pointed, names } = chart;
  const { width, theme, measure } = frame;
  const { y, ticks } = verticalScale(chart);
  const trackNames = tracks.map(({ name }) => fitText(frame, name, width / 4.8));
  const left =
    Math.max(...[...ticks.map(formatPowerOfTen), ...trackNames].map((text) => measure(text, 12)), 0) + 10;
  // On a phone the bands' names take a line for each word, and so a narrower margin.
  const bandNames = names.bands.map((text) => (width < 480 ? text.split(" ") : [text]));
  const right = width - Math.max(...bandNames.flat().map((text) => measure(text, 11))) - 8;
  const bottom = TOP + PLOT_HEIGHT;
  const axis = timeAxis(first, last, left, right);
  const level = (value: number) =>
    Number.isFinite(value) ? clamp(y(value), TOP, bottom) : value > 0 ? TOP : bottom;
  const note = { fill: theme.muted, size: 11 };
  const marks: Mark<number>[] = [];

  for (const direction of [1, -1]) {
    for (const [band, edge] of bandEdges.entries()) {
      const [a, b] = [edge, bandEdges[band + 1] ?? Infinity].map((value) => level(value * direction));
      const box = { x: left, y: Math.min(a, b), width: right - left, height: Math.abs(a - b) };
      const fill = mix(theme.surface, direction > 0 ? theme.focus : theme.border, 0.07 * (band + 1));
      marks.push(rect(box, { fill }));
      const words = bandNames[band];
      if (box.height < 10 * words.length) continue;
      for (const [k, word] of words.entries())
        marks.push(label(right + 6, (a + b + 11 * (2 * k + 1 - words.length)) / 2, word, note));
    }
  }
  for (const tick of ticks) {
    marks.push(
      line(left - 3, y(tick), tick === 0 ? right : left, y(tick), { stroke: theme.border }),
      label(left - 6, y(tick), formatPowerOfTen(tick), { fill: theme.muted, align: "end" }),
    );
  }
  for (const [value, text] of [
    [Infinity, "∞"],
    [-Infinity, "0"],
  ] as const) {
    const style = { fill: theme.muted, align: "end" } as const;
    if (Array.from(log10Factors).includes(value)) marks.push(label(left - 6, level(value), text, style));
  }
  if (level(0) > TOP + 16) marks.push(label(left + 6, TOP + 9, `↑ ${names.above}`, note));
  if (level(0) < bottom - 16) marks.push(label(left + 6, bottom - 9, `↓ ${names.below}`, note));

  const points = Array.from(positions, (t, k) => ({ x: axis.x(t + 0.5), y: level(log10Factors[k]), t }));
  const defined = points.filter((_, k) => !Number.isNaN(log10Factors[k]));
  const beforeData = first === 0 ? [{ x: left, y: y(0) }] : [];
  marks.push(polyline([...beforeData, ...defined], { stroke: theme.ink, lineWidth: 1.75 }));

  let top = bottom + GAP;
  const bins = edges.length - 1;
  for (const [k, { height, draw }] of tracks.entries()) {
    marks.push(
      label(left - 6, top + height / 2, trackNames[k], { fill: theme.muted, align: "end" }),
      ...draw({ frame, top, height, bins, edge: (bin) => axis.x(edges[bin]), exact: bins === last - first }),
    );
    top += height + GAP;
  }
  marks.push(...axisMarks(frame, axis, top - GAP, names.position));

  if (selected !== undefined) {
    const x = axis.x(selected + 0.5);
    marks.push(line(x, TOP, x, bottom, { stroke: theme.ink, dash: [3, 3] }));
  }
  for (const point of defined) {
    if (point.t !== selected && point.t !== pointed?.t && defined.length > MOST_DOTTED) continue;
    const radius = point.t === selected || point.t === pointed?.t ? 4 : 2.5;
    marks.push({ kind: "circle", x: point.x, y: point.y, radius, fill: theme.ink });
  }
  if (pointed)
    marks.push(
      label(right - 6, bottom - 10, pointed.text, {
        fill: theme.ink,
        stroke: theme.surface,
        align: "end",
        bold: true,
      }),
    );
  for (const [k, { t }] of points.entries()) {
    const x = axis.x(k ? positions[k - 1] + 1 : first);
    marks.push({ ...rect({ x, y: 0, width: axis.x(t + 1) - x, height: top }, {}), target: t });
  }
  return { height: top + 16, marks };
}
