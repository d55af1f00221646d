import type { Frame, Point } from "../marks.ts";
import { clamp } from "../shapes.ts";
import type { Place, TrellisPicture } from "./picture.ts";

/** With more states than this, circles give way to a heat map. */
export const MOST_CIRCLES = 8;

const headingHeight = 22;
const phoneWidth = 520;

export interface TrellisShape {
  readonly states: readonly string[];
  readonly length: number;
  readonly hasEnd: boolean;
}

/** What depends on the width alone, so that a panel knows how many columns to ask for. */
function across(width: number, { states, length, hasEnd }: TrellisShape) {
  const heat = states.length > MOST_CIRCLES;
  const longest = Math.max(4, ...states.map((name) => name.length));
  // On a phone the names sit above the first circles, to leave room for three columns.
  const gutter = width < phoneWidth && !heat ? 0 : Math.min(longest * 8.5 + 6, 130, width / 5);
  const left = gutter + (heat ? 26 : 44);
  const room = width - left - (hasEnd ? 66 : 0);
  const count = clamp(Math.floor(room / (heat ? 34 : 90)), Math.min(2, length), length);
  return { heat, gutter, left, count, columnWidth: Math.min(room / count, heat ? 70 : 150) };
}

export function columnsThatFit(width: number, shape: TrellisShape): number {
  return across(width, shape).count;
}

export function trellisLayout({ width }: Frame, picture: TrellisPicture) {
  const { states, length, first, columns } = picture;
  const n = states.length;
  const { heat, gutter, left, columnWidth } = across(width, { states, length, hasEnd: Boolean(picture.end) });
  const radius = heat ? 0 : n <= 3 ? 27 : 24;
  const spacing = gutter === 0 ? 17 : n <= 2 ? 20 : n <= 4 ? 12 : 4;
  const rowHeight = heat ? clamp(Math.floor(400 / n), 1.5, 20) : 2 * radius + spacing;
  const top = headingHeight + (gutter === 0 ? 6 : 0);
  const bottom = top + n * rowHeight;
  const square = heat ? 22 : 28;
  const observationY = bottom + square / 2 + (heat ? 8 : 12);
  const footerY = observationY + square / 2 + 13;
  const columnX = (t: number) => left + (t - first + 0.5) * columnWidth;
  const right = left + columns.length * columnWidth;
  const middle = (top + bottom) / 2;

  return {
    heat,
    gutter,
    left,
    right,
    top,
    bottom,
    radius,
    rowHeight,
    columnWidth,
    square,
    observationY,
    footerY,
    height: picture.words.footer ? footerY + 10 : observationY + square / 2 + 4,
    columnX,
    /** Whether the start node, a column or the end node is in sight. */
    shows: (t: number) =>
      t < 0
        ? first === 0
        : t >= first &&
          t < first + columns.length + (picture.end && first + columns.length === length ? 1 : 0),
    centre({ t, i }: Place): Point {
      if (t < 0) return { x: gutter + (heat ? 10 : 15), y: middle };
      if (t >= length) return { x: right + 36, y: middle };
      return { x: columnX(t), y: top + (i + 0.5) * rowHeight };
    },
    radiusAt: (t: number) => (t < 0 ? (heat ? 7 : 11) : t >= length ? 27 : radius),
  };
}

export type TrellisLayout = ReturnType<typeof trellisLayout>;
