import type { Frame, Point } from "../marks.ts";
import { clamp } from "../shapes.ts";
import type { Place, TrellisPicture } from "./picture.ts";

/** With more states than this, circles give way to a heat map. */
export const MOST_CIRCLES = 8;

const mostCirclesOnPhones = 4;
/** Up to here a heat map's rows are tall enough to hold their values. */
const mostNumberedRows = 24;
const headingHeight = 22;
const phoneWidth = 520;

export interface TrellisShape {
  readonly states: readonly string[];
  readonly length: number;
  readonly hasEnd: boolean;
}

/** What depends on the width alone, so that a panel knows how many columns to ask for. */
function across(width: number, { states, length, hasEnd }: TrellisShape, atEnd = false) {
  const heat = states.length > (width < phoneWidth ? mostCirclesOnPhones : MOST_CIRCLES);
  const numbered = !heat || states.length <= mostNumberedRows;
  const narrowest = heat ? (numbered ? 74 : 34) : states.length > 3 ? 112 : 90;
  const longest = Math.max(4, ...states.map((name) => name.length));
  // On a phone the names sit above the first circles, to leave room for three columns.
  const gutter = width < phoneWidth && !heat ? 0 : Math.min(longest * 8.5 + 6, 130, width / 5);
  // A phone never shows both ends of a longer sequence, so the end node borrows the start node's room.
  const borrows = hasEnd && gutter === 0 && length > 5;
  const left = borrows && atEnd ? 10 : gutter + (heat ? 30 : 44);
  const room = width - left - (hasEnd && (atEnd || !borrows) ? 76 : 0);
  const count = clamp(Math.floor(room / narrowest), Math.min(2, length), length);
  return { heat, numbered, gutter, left, count, room, narrowest };
}

export function columnsThatFit(width: number, shape: TrellisShape): number {
  return across(width, shape).count;
}

export function trellisLayout({ width }: Frame, picture: TrellisPicture) {
  const { states, length, first, columns } = picture;
  const n = states.length;
  const shape = { states, length, hasEnd: Boolean(picture.end) };
  const { heat, numbered, gutter, left, room, narrowest } = across(
    width,
    shape,
    first + columns.length === length,
  );
  const columnWidth = Math.min(room / columns.length, 1.7 * narrowest);
  // In a heat map, edges stop short of the numbers.
  const radius = heat ? (numbered ? columnWidth / 2 - 9 : 0) : n <= 3 ? 27 : 24;
  const spacing = gutter === 0 ? 17 : n <= 2 ? 20 : n <= 4 ? 12 : 4;
  const rowHeight = heat
    ? clamp(Math.floor((width < phoneWidth ? 240 : 400) / n), numbered ? 14 : 1, 24)
    : 2 * radius + spacing;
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
    numbered,
    /** Whether edges run from side to side, which keeps steep ones clear of the circles above and below. */
    ported: numbered && n > 2,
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
      if (t < 0) return { x: gutter + (heat ? 14 : 15), y: middle };
      if (t >= length) return { x: right + 46, y: middle };
      return { x: columnX(t), y: top + (i + 0.5) * rowHeight };
    },
    radiusAt: (t: number) => (t < 0 ? (heat ? 7 : 11) : t >= length ? 27 : radius),
  };
}

export type TrellisLayout = ReturnType<typeof trellisLayout>;
