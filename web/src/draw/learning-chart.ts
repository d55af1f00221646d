import { ticks } from "d3-array";
import { formatCount, formatNumber } from "../formula/format.ts";
import type { Frame, Mark, Scene } from "./marks.ts";
import { linearScale } from "./scale.ts";
import { clamp, label, line, polyline, rect } from "./shapes.ts";

export interface LearningChart {
  /** Each run's log-likelihoods, and the name at its end. */
  readonly runs: readonly { readonly values: readonly number[]; readonly name: string }[];
  readonly restart: number;
  readonly iteration: number;
  /** The model to compare with. */
  readonly level: { readonly value: number; readonly name: string } | undefined;
  readonly axis: string;
  readonly height: number;
}

/** The run and iteration nearest to a point. */
export type LearningTarget = (point: { x: number; y: number }) => { restart: number; iteration: number };

const TOP = 9;
const AXIS_HEIGHT = 18;

/** Every run's climb. Iterations are spaced by their logarithm, since most happens in the first few. */
export function paintLearningChart(
  chart: LearningChart,
  { width, theme, measure }: Frame,
): Scene<LearningTarget> {
  const { runs, restart, iteration, level, height } = chart;
  const bottom = height - AXIS_HEIGHT;
  // A random guess can lie so far below the rest that it would flatten them.
  const skipped = runs.length > 1 && runs.every(({ values }) => values.length > 2) ? 1 : 0;
  const spans = runs.map(({ values }) => values.slice(skipped));
  const marked = level && Number.isFinite(level.value) ? [level.value] : [];
  const high = Math.max(...spans.map((span) => Math.max(...span)), ...marked);
  const lowest = Math.min(...spans.map((span) => Math.min(...span)), high - 1);
  const low = lowest - (high - lowest) * 0.06;
  const y = linearScale([low, high], [bottom, TOP]);
  const levels = ticks(low, high, height / 45).map((value) => ({ value, text: formatNumber(value, 9) }));
  const left = 8 + Math.max(0, ...levels.map(({ text }) => measure(text, 11)));
  const right = width - 18;
  const last = Math.max(1, ...runs.map(({ values }) => values.length - 1));
  const pitch = (right - left - 6) / Math.log1p(last);
  const x = (k: number) => left + 6 + pitch * Math.log1p(k);
  const small = { fill: theme.muted, size: 11 };

  const marks: Mark<LearningTarget>[] = levels.flatMap(({ value, text }) => [
    line(left, y(value), right, y(value), { stroke: theme.line }),
    label(left - 5, y(value), text, { ...small, align: "end" }),
  ]);
  let free = 0;
  for (const k of [0, ...[1, 10, 100, 1000].flatMap((unit) => [unit, 2 * unit, 5 * unit])]) {
    if (k > last || x(k) < free) continue;
    marks.push(label(x(k), bottom + 10, formatCount(k), { ...small, align: "middle" }));
    free = x(k) + 28;
  }
  const halo = { ...small, stroke: theme.surface };
  const curve = (values: readonly number[]) =>
    values.map((value, k) => ({ x: x(k), y: y(Math.max(value, low - 9 * (high - low))) }));
  const { values: chosen } = runs[restart];
  marks.push({
    kind: "clip",
    x: 0,
    y: 0,
    width,
    height: bottom,
    marks: [
      ...runs.map(({ values }) => polyline(curve(values), { stroke: theme.border, opacity: 0.7 })),
      polyline(curve(chosen.slice(0, iteration + 1)), { stroke: theme.focus, lineWidth: 2.5 }),
    ],
  });
  if (level) {
    const at = clamp(y(level.value), TOP, bottom);
    const text = level.value < low ? `${level.name} ↓` : level.name;
    if (level.value >= low)
      marks.push(line(left, at, right, at, { stroke: theme.pointer, dash: [5, 3], lineWidth: 1.5 }));
    marks.push(label(left + 6, at + (at < TOP + 14 ? 9 : -9), text, { ...halo, fill: theme.pointer }));
  }
  marks.push(label(right, bottom - 8, chart.axis, { ...halo, align: "end" }));

  const taken: { x: number; y: number }[] = [];
  for (const { values, name } of [runs[restart], ...runs]) {
    const end = { x: x(values.length - 1) + 7, y: y(values[values.length - 1]) };
    if (taken.some((other) => Math.hypot(other.x - end.x, other.y - end.y) < 10)) continue;
    taken.push(end);
    marks.push(label(end.x, end.y, name, { ...halo, size: 10, bold: true }));
  }
  const dot = { x: x(iteration), y: Math.min(y(chosen[iteration]), bottom) };
  marks.push({ kind: "circle", ...dot, radius: 4.5, fill: theme.focus, stroke: theme.surface });

  const target: LearningTarget = (point) => {
    const wanted = Math.max(0, Math.round(Math.expm1((point.x - left - 6) / pitch)));
    const reached = runs.map(({ values }) => Math.min(wanted, values.length - 1));
    const distances = reached.map(
      (k, run) => Math.hypot(x(k) - point.x, y(runs[run].values[k]) - point.y) - (run === restart ? 6 : 0),
    );
    const nearest = distances.indexOf(Math.min(...distances));
    return { restart: nearest, iteration: reached[nearest] };
  };
  return {
    height,
    marks: [...marks, { ...rect({ x: left, y: 0, width: width - left, height }, {}), target }],
  };
}
