import type { Quantity } from "../../formula/quantity.ts";
import type { Frame, Mark, Scene } from "../marks.ts";
import { clamp, fitText, label, line, rect } from "../shapes.ts";
import { axisMarks, type TimeAxis, timeAxis } from "./axis.ts";
import { heightAt, type Strip, type Track } from "./track.ts";

export interface OverviewPicture {
  /** The positions in sight, as [first, last). */
  readonly range: readonly [number, number];
  /** The bins of the summary that the tracks draw, which trails the range during a pan. */
  readonly edges: Int32Array;
  readonly tracks: readonly Track[];
  /** The columns that the trellis shows. */
  readonly window: { first: number; count: number };
  readonly pointed: number | undefined;
  positionName(t: number): string;
}

const axisHeight = 18;
const phoneWidth = 520;

export function overviewAxis(
  width: number,
  [first, last]: readonly [number, number],
  scored: boolean,
): TimeAxis {
  const small = width < phoneWidth;
  return timeAxis(first, last, small ? 66 : 92, width - (scored ? (small ? 37 : 72) : 4));
}

function captions(frame: Frame, axis: TimeAxis, track: Track, strip: Strip): Mark<Quantity>[] {
  const { theme } = frame;
  const y = heightAt(strip, 0.5);
  const crowded = track.ticks?.some(([share]) => Math.abs(heightAt(strip, share) - y) < 11);
  const marks: Mark<Quantity>[] = (track.ticks ?? []).map(([share, text]) => {
    const height = clamp(heightAt(strip, share), strip.top + 3, strip.top + strip.height - 3);
    return label(axis.left - 5, height, fitText(frame, text, axis.left - (crowded ? 52 : 6), 10), {
      fill: theme.muted,
      size: 10,
      align: "end",
    });
  });
  const name = track.nameIn?.(strip) ?? track.name;
  const size = frame.width < phoneWidth || strip.height < 10 ? 11 : 12;
  marks.push(
    label(0, y, fitText(frame, name, axis.left - (crowded ? 22 : 4), size), {
      fill: theme.muted,
      size,
    }),
  );
  if (track.score) {
    const { text, target } = track.score;
    const shown = frame.width < phoneWidth ? text.split(" ")[0] : text;
    marks.push(label(frame.width, y, shown, { fill: theme.ink, size, align: "end" }));
    marks.push({
      kind: "rect",
      x: axis.right + 2,
      y: y - 9,
      width: frame.width - axis.right,
      height: 18,
      target,
    });
  }
  return marks;
}

/** Tracks on one time axis, with a frame round the columns that the trellis shows. */
export function paintOverview(frame: Frame, picture: OverviewPicture): Scene<Quantity> {
  const { theme } = frame;
  const { edges, tracks, window, pointed } = picture;
  const axis = overviewAxis(
    frame.width,
    picture.range,
    tracks.some((track) => track.score),
  );
  const bins = edges.length - 1;
  const within = (t: number) => clamp(axis.x(t), axis.left, axis.right);
  const marks: Mark<Quantity>[] = [];
  let bottom = -3;
  for (const track of tracks) {
    const top = bottom + (track.tight ? 1 : 6);
    bottom = top + track.height;
    const strip = {
      frame,
      top,
      height: track.height,
      bins,
      edge: (bin: number) => axis.x(edges[bin]),
      exact: edges[bins] - edges[0] === bins,
    };
    const [from, to] = (track.revealed ?? picture.range).map(within);
    marks.push({
      kind: "clip",
      x: from,
      y: top - 3,
      width: to - from,
      height: track.height + 6,
      marks: track.draw(strip),
    });
    marks.push(...captions(frame, axis, track, strip));
  }
  const [from, to] = [window.first, window.first + window.count];
  if (window.count > 0 && to > axis.first && from < axis.last && (from > axis.first || to < axis.last)) {
    const box = {
      x: within(from),
      y: 0.5,
      width: Math.max(2, within(to) - within(from)),
      height: bottom + 2,
    };
    marks.push(rect(box, { fill: theme.ink, opacity: 0.07 }), rect(box, { stroke: theme.ink }));
  }
  if (pointed !== undefined) {
    const x = within(pointed + 0.5);
    marks.push(line(x, 0, x, bottom + 2, { stroke: theme.focus }));
  }
  return {
    height: bottom + 3 + axisHeight,
    marks: [...marks, ...axisMarks(frame, axis, bottom + 3, picture.positionName)],
  };
}
