import type { Box, Frame, Label, Point, Shape, Style } from "./marks.ts";

const rounded = (value: number): number => Math.round(value * 100) / 100;
export const at = ({ x, y }: Point): string => `${rounded(x)},${rounded(y)}`;

export function label(
  x: number,
  y: number,
  text: string,
  style: Style & Partial<Pick<Label, "size" | "align" | "bold">>,
): Shape {
  return { kind: "text", x, y, text, size: 12, ...style };
}

export function rect(box: Box, style: Style & { radius?: number }): Shape {
  return { kind: "rect", ...box, ...style };
}

export function polyline(points: readonly Point[], style: Style): Shape {
  return { kind: "path", d: points.length > 0 ? `M${points.map(at).join("L")}` : "", ...style };
}

export function line(x1: number, y1: number, x2: number, y2: number, style: Style): Shape {
  return polyline(
    [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ],
    style,
  );
}

/** The point `distance` from `from` in the direction of `to`. */
export function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A filled head at `tip`, for an arrow that arrives from the direction of `from`. */
export function arrowhead(from: Point, tip: Point, size: number, style: Style): Shape {
  const base = towards(tip, from, size);
  const side = { x: (base.y - tip.y) * 0.45, y: (tip.x - base.x) * 0.45 };
  return polyline(
    [tip, { x: base.x + side.x, y: base.y + side.y }, { x: base.x - side.x, y: base.y - side.y }, tip],
    style,
  );
}

/** `text`, shortened where it would pass `width`. Its ending stays, since long names often differ only there. */
export function fitText(frame: Frame, text: string, width: number, size = 12, bold = false): string {
  if (frame.measure(text, size, bold) <= width) return text;
  const letters = [...text];
  const shortened = (kept: number) => {
    const ending = Math.floor(kept / 3);
    return `${letters.slice(0, kept - ending).join("")}…${letters.slice(letters.length - ending).join("")}`;
  };
  let kept = Math.min(letters.length - 1, Math.ceil(width / 3));
  while (kept > 1 && frame.measure(shortened(kept), size, bold) > width) kept--;
  return shortened(kept);
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));
