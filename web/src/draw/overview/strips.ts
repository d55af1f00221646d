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
  let d = "";
  for (const [bin, share] of shares.entries()) {
    if (!(share > 0)) continue;
    const room = strip.edge(bin + 1) - strip.edge(bin);
    const width = whole ? Math.max(room, 1) : Math.min(room, 1.4);
    const height = Math.max(1, (strip.height * share) / largest);
    d += rectPath(middleOf(strip, bin) - width / 2, strip.top + strip.height - height, width, height);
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

type ShareOf = (bin: number, state: number) => number;

/** Each bin split between the states that share it, each getting at least a pixel. Thousands of rects would fill slowly. */
function sharedBins(strip: Strip, states: number, shareOf: ShareOf): Mark {
  const { bins, top, height, frame } = strip;
  const shares = new Array<number>(Math.min(states, colours));
  const fills = Array.from(shares, (_, colour) => [...channels(stripColour(frame.theme, colour)), 255]);
  const pixels = new Uint8ClampedArray(bins * height * 4);
  for (let bin = 0; bin < bins; bin++) {
    shares.fill(0);
    for (let state = 0; state < states; state++) shares[state % colours] += shareOf(bin, state);
    const spare = height - shares.filter(Boolean).length;
    for (let colour = 0, row = 0, bottom = 0; colour < shares.length; colour++) {
      if (shares[colour] > 0) bottom += 1 + spare * shares[colour];
      for (; row < Math.min(Math.round(bottom), height); row++) {
        for (let k = 0; k < 4; k++) pixels[(row * bins + bin) * 4 + k] = fills[colour][k];
      }
    }
  }
  const x = strip.edge(0);
  return { kind: "raster", x, y: top, width: strip.edge(bins) - x, height, columns: bins, pixels };
}

/** A path as coloured stretches, named where there is room. `shareOf` gives the part of a bin spent in a state. */
export function pathStrip(strip: Strip, states: readonly string[], shareOf: ShareOf): Mark[] {
  const { theme, measure } = strip.frame;
  const outlines = new Array<string>(colours).fill("");
  const names: Mark[] = [];
  let shared = false;
  for (let bin = 0; bin < strip.bins; bin++) {
    const sole = states.findIndex((_, state) => shareOf(bin, state) > all);
    shared ||= sole < 0;
    if (sole < 0) continue;
    const x = strip.edge(bin);
    while (bin + 1 < strip.bins && shareOf(bin + 1, sole) > all) bin++;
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
      ? [sharedBins(strip, states.length, shareOf)]
      : outlines.map((d, colour): Mark => ({ kind: "path", d, fill: stripColour(theme, colour) }));
  return [...stretches, ...names];
}
