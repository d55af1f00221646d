import type { Summary } from "../../library/types.ts";
import type { Mark } from "../marks.ts";
import { label } from "../shapes.ts";
import { channels, stripColour } from "../theme.ts";
import { band, curve } from "./curves.ts";
import { heightAt, middleOf, rectPath, type Strip } from "./track.ts";

const colours = 8;
/** A share above this is the whole bin, give or take single-precision rounding. */
const all = 1 - 1e-6;

/** A tick for each bin with a share above 0. Zoomed out its height follows the share, but never falls to nothing. */
export function ticks(strip: Strip, shares: Float32Array, fill: string, whole = false): Mark {
  const largest = Math.max(...shares);
  const heightOf = (bin: number) =>
    shares[bin] > 0 ? Math.max(1, Math.round((strip.height * shares[bin]) / largest)) : 0;
  let d = "";
  for (let bin = 0; bin < strip.bins; bin++) {
    const height = heightOf(bin);
    if (height === 0) continue;
    const left = strip.edge(bin);
    while (whole && heightOf(bin + 1) === height) bin++;
    const room = strip.edge(bin + 1) - left;
    const width = whole ? Math.max(room, 1) : Math.min(room, 1.4);
    d += rectPath(left + (room - width) / 2, strip.top + strip.height - height, width, height);
  }
  return { kind: "path", d, fill };
}

/** The symbols themselves, or undefined when they would not fit. */
export function symbolRow(
  strip: Strip,
  names: readonly string[],
  marked: string | undefined,
): Mark[] | undefined {
  const { theme, measure } = strip.frame;
  const room = strip.edge(1) - strip.edge(0) - 2;
  if (!strip.exact || room < 6 || names.some((name) => measure(name, 11, true) > room)) return undefined;
  return names.map((name, bin) => {
    const bold = name === marked;
    return label(middleOf(strip, bin), heightAt(strip, 0.5), name, {
      fill: bold ? theme.ink : theme.muted,
      size: 11,
      bold,
      align: "middle",
    });
  });
}

/** Counts or measurements, from `low` at the bottom to `high` at the top. */
export function series(strip: Strip, { min, max }: Summary["values"], low: number, high: number): Mark[] {
  const { ink } = strip.frame.theme;
  const level = (values: ArrayLike<number>) => (bin: number) =>
    high > low ? (values[bin] - low) / (high - low) : 0.5;
  if (!strip.exact)
    return [band(strip, level(min), level(max), { fill: ink, stroke: ink, lineWidth: 0.5, opacity: 0.6 })];
  const dots = Array.from(min).flatMap((value, bin): Mark[] =>
    Number.isNaN(value)
      ? []
      : [
          {
            kind: "circle",
            x: middleOf(strip, bin),
            y: heightAt(strip, level(min)(bin)),
            radius: 1.4,
            fill: ink,
          },
        ],
  );
  return [curve(strip, level(min), { stroke: ink }), ...dots];
}

/** Each bin split between the states that share it, each getting at least a pixel. Thousands of rects would fill slowly. */
function sharedBins(strip: Strip, states: number, shares: ArrayLike<number>): Mark {
  const { bins, top, height, frame } = strip;
  const parts = new Float64Array(Math.min(states, colours));
  const opaque = (colour: number) => [...channels(stripColour(frame.theme, colour)), 255];
  const fills = new Int32Array(Uint8Array.from([...parts.keys()].flatMap(opaque)).buffer);
  const pixels = new Int32Array(bins * height);
  for (let bin = 0; bin < bins; bin++) {
    let spare = height;
    for (let colour = 0; colour < parts.length; colour++) {
      let part = 0;
      for (let state = colour; state < states; state += colours) part += shares[bin * states + state];
      parts[colour] = part;
      if (part > 0) spare--;
    }
    for (let colour = 0, row = 0, bottom = 0.5; colour < parts.length; colour++) {
      if (parts[colour] > 0) bottom += 1 + spare * parts[colour];
      for (; row + 1 <= bottom; row++) pixels[row * bins + bin] = fills[colour];
    }
  }
  const x = strip.edge(0);
  const box = { x, y: top, width: strip.edge(bins) - x, height };
  return { kind: "raster", ...box, columns: bins, pixels: new Uint8ClampedArray(pixels.buffer) };
}

/** A path as coloured stretches, named where there is room. `shares` has each state's part of each bin. */
export function pathStrip(strip: Strip, states: readonly string[], shares: ArrayLike<number>): Mark[] {
  const { theme, measure } = strip.frame;
  const count = states.length;
  const outlines = new Array<string>(colours).fill("");
  const names: Mark[] = [];
  let shared = false;
  for (let bin = 0; bin < strip.bins; bin++) {
    let sole = count - 1;
    while (sole >= 0 && !(shares[bin * count + sole] > all)) sole--;
    shared ||= sole < 0;
    if (sole < 0) continue;
    const x = strip.edge(bin);
    while (bin + 1 < strip.bins && shares[(bin + 1) * count + sole] > all) bin++;
    const width = strip.edge(bin + 1) - x;
    outlines[sole % colours] += rectPath(x, strip.top, width, strip.height);
    if (strip.height >= 11 && width > 12 && measure(states[sole], 10) + 6 < width) {
      const fill = sole % 2 === 0 ? theme.ink : "#000000";
      names.push(
        label(x + width / 2, heightAt(strip, 0.5), states[sole], { fill, size: 10, align: "middle" }),
      );
    }
  }
  const stretches =
    shared && !strip.exact
      ? [sharedBins(strip, count, shares)]
      : outlines.map((d, colour): Mark => ({ kind: "path", d, fill: stripColour(theme, colour) }));
  return [...stretches, ...names];
}
