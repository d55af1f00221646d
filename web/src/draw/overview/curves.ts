import type { Envelope } from "../../library/types.ts";
import type { Mark, Style } from "../marks.ts";
import { at as coordinates, label, line } from "../shapes.ts";
import { channels, mix, stripColour } from "../theme.ts";
import { heightAt, middleOf, type Strip } from "./track.ts";

/** A bin's height as a share of the track; NaN leaves a gap. */
type Level = (bin: number) => number;

type Run = [x: number, bin: number][];

/** One point a bin, in runs between the gaps. The outer two repeat at the edges, so that a short curve spans its track. */
function runs(strip: Strip, level: Level): Run[] {
  const inner = Array.from({ length: strip.bins }, (_, bin): Run[0] => [middleOf(strip, bin), bin]);
  const points: Run = [[strip.edge(0), 0], ...inner, [strip.edge(strip.bins), strip.bins - 1]];
  const found: Run[] = [[]];
  for (const point of points) {
    if (Number.isFinite(level(point[1]))) found[found.length - 1].push(point);
    else found.push([]);
  }
  return found.filter((run) => run.length > 0);
}

const traced = (strip: Strip, run: Run, level: Level): string[] =>
  run.map(([x, bin]) => coordinates({ x, y: heightAt(strip, level(bin)) }));

export function curve(strip: Strip, level: Level, style: Style): Mark {
  const parts = runs(strip, level).map(
    (run) => `M${traced(strip, run, level).join("L")}${run.length === 1 ? "Z" : ""}`,
  );
  return { kind: "path", d: parts.join(""), ...style };
}

export function band(strip: Strip, low: Level, high: Level, style: Style): Mark {
  const outline = (run: Run) => [...traced(strip, run, high), ...traced(strip, run, low).reverse()];
  const parts = runs(strip, high).map((run) => `M${outline(run).join("L")}Z`);
  return { kind: "path", d: parts.join(""), ...style };
}

export function rule(strip: Strip, share: number, style: Style): Mark {
  const y = heightAt(strip, share);
  return line(strip.edge(0), y, strip.edge(strip.bins), y, style);
}

/** One state's probability. Zoomed out, a pale band spans each bin's range, so that a one-step spike shows. */
export function stateCurves(
  strip: Strip,
  states: number,
  state: number,
  main: Envelope,
  dashed?: Envelope,
): Mark[] {
  const { theme } = strip.frame;
  const colour = theme.state(state);
  const of = (values: Float32Array) => (bin: number) => values[bin * states + state];
  const tint = { fill: mix(theme.surface, colour, 0.2) };
  const marks = [
    band(strip, strip.exact ? () => 0 : of(main.min), of(main.max), tint),
    ...[0, 0.5, 1].map((share) => rule(strip, share, { stroke: theme.line })),
  ];
  if (dashed && !strip.exact)
    marks.push(band(strip, of(dashed.min), of(dashed.max), { fill: theme.muted, opacity: 0.1 }));
  if (dashed) marks.push(curve(strip, of(dashed.mean), { stroke: theme.muted, dash: [3, 2] }));
  const stroke = mix(colour, theme.ink, 0.2);
  return [...marks, curve(strip, of(main.mean), { stroke, lineWidth: strip.exact ? 1.8 : 1.2 })];
}

/** Every state's probability, stacked with the first state on top. */
export function stackedAreas(
  strip: Strip,
  states: number,
  { mean }: Envelope,
  colourOf: (state: number) => number,
): Mark[] {
  const { theme } = strip.frame;
  const below = (state: number) => (bin: number) =>
    mean.subarray(bin * states + state, (bin + 1) * states).reduce((sum, share) => sum + share, 0);
  return Array.from({ length: states }, (_, state) =>
    band(strip, below(state + 1), below(state), {
      fill: stripColour(theme, colourOf(state)),
    }),
  );
}

/** A row for each state. A bin's peak gives it a faint floor, so that a one-step spike shows. */
export function heatRows(
  strip: Strip,
  states: number,
  { mean, max }: Envelope,
  colourOf: (state: number) => number,
): Mark[] {
  const { bins, top, height, frame } = strip;
  // Rows thinner than a pixel would be dropped, so neighbours share one.
  const rows = Math.min(states, Math.floor(height));
  const pixels = new Uint8ClampedArray(bins * rows * 4);
  for (let state = 0; state < states; state++) {
    const [red, green, blue] = channels(frame.theme.state(colourOf(state)));
    const row = Math.floor((state * rows) / states);
    for (let bin = 0, at = row * bins * 4; bin < bins; bin++, at += 4) {
      const index = bin * states + state;
      pixels[at] = red;
      pixels[at + 1] = green;
      pixels[at + 2] = blue;
      pixels[at + 3] = Math.max(
        pixels[at + 3],
        255 * Math.sqrt(Math.max(mean[index], 0.12 * max[index]) || 0),
      );
    }
  }
  const box = { x: strip.edge(0), y: top, width: strip.edge(bins) - strip.edge(0), height };
  return [
    { kind: "raster", ...box, columns: bins, pixels },
    { kind: "rect", ...box, stroke: frame.theme.line },
  ];
}

/** Where a falling log-likelihood crosses what a double can hold. */
export function underflowMarks(strip: Strip, share: number, x: number, text: string): Mark[] {
  const { theme, measure } = strip.frame;
  const y = heightAt(strip, share);
  const toRight = x + measure(text, 11, true) + 8 < strip.edge(strip.bins);
  const style = { fill: theme.error, stroke: theme.surface, size: 11, bold: true };
  return [
    line(strip.edge(0), y, x, y, { stroke: theme.error, dash: [5, 3] }),
    { kind: "circle", x, y, radius: 3.5, fill: theme.error },
    label(toRight ? x + 7 : strip.edge(strip.bins), Math.max(strip.top + 3, y - 8), text, {
      ...style,
      align: toRight ? "start" : "end",
    }),
  ];
}
