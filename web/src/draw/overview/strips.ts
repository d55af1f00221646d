import type { Summary } from "../../library/types.ts";
import type { Mark } from "../marks.ts";
import { label } from "../shapes.ts";
import { stripColour } from "../theme.ts";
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

/**
 * A path as coloured stretches, named where there is room. `shareOf` gives the part of a bin spent in a state,
 * and a bin that several states share is split between them, each getting at least a pixel.
 */
export function pathStrip(
  strip: Strip,
  states: readonly string[],
  shareOf: (bin: number, state: number) => number,
): Mark[] {
  const { theme, measure } = strip.frame;
  const outlines = new Array<string>(colours).fill("");
  const names: Mark[] = [];
  for (let bin = 0; bin < strip.bins; bin++) {
    const x = strip.edge(bin);
    const sole = states.findIndex((_, state) => shareOf(bin, state) > all);
    if (sole >= 0) {
      while (bin + 1 < strip.bins && shareOf(bin + 1, sole) > all) bin++;
      const width = strip.edge(bin + 1) - x;
      outlines[sole % colours] += rectPath(x, strip.top, width, strip.height);
      if (strip.height >= 11 && width > 12 && measure(states[sole], 10) + 6 < width) {
        const fill = sole % 2 === 0 ? theme.ink : "#000000";
        names.push(
          label(x + width / 2, heightAt(strip, 0.5), states[sole], { fill, size: 10, align: "middle" }),
        );
      }
      continue;
    }
    const shares = new Array<number>(colours).fill(0);
    for (const state of states.keys()) shares[state % colours] += shareOf(bin, state);
    const spare = strip.height - shares.filter(Boolean).length;
    let y = strip.top;
    for (const [colour, share] of shares.entries()) {
      if (share === 0) continue;
      outlines[colour] += rectPath(x, y, strip.edge(bin + 1) - x + 0.3, 1 + spare * share);
      y += 1 + spare * share;
    }
  }
  return [
    ...outlines.map((d, colour): Mark => ({ kind: "path", d, fill: stripColour(theme, colour) })),
    ...names,
  ];
}
