import type { Theme } from "./theme.ts";

/** Painters return these plain marks. The canvas, the SVG export and hit-testing all read them. */
export type Mark<Target = never> = Shape<Target> | Raster | Clip<Target>;
export type Shape<Target = never> = (Rect | Circle | Path | Label) & Style & { target?: Target | undefined };

export interface Style {
  fill?: string | undefined;
  stroke?: string | undefined;
  lineWidth?: number | undefined;
  dash?: readonly number[] | undefined;
  opacity?: number | undefined;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** With a target and neither fill nor stroke, an invisible area to point at. */
export interface Rect extends Box {
  kind: "rect";
  radius?: number;
}

export interface Circle {
  kind: "circle";
  x: number;
  y: number;
  radius: number;
}

/** `d` is SVG path data. Paths are not hit-tested: put a rect or circle over them. */
export interface Path {
  kind: "path";
  d: string;
}

/** One line of text, centred vertically on `y`. `stroke` draws a halo behind the letters. */
export interface Label {
  kind: "text";
  x: number;
  y: number;
  text: string;
  size: number;
  align?: "start" | "middle" | "end";
  bold?: boolean;
}

/** A grid of RGBA cells stretched over a box, for heat maps too large for one rect per cell. */
export interface Raster extends Box {
  kind: "raster";
  columns: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

export interface Clip<Target> extends Box {
  kind: "clip";
  marks: Mark<Target>[];
}

export interface Scene<Target = never> {
  height: number;
  marks: Mark<Target>[];
}

/** What a painter draws into. Sizes are in pixels at the ordinary 14 px type; larger type scales the scene. */
export interface Frame {
  width: number;
  theme: Theme;
  measure(text: string, size: number, bold?: boolean): number;
}

export type Painter<Target = never> = (frame: Frame) => Scene<Target>;

export interface Point {
  x: number;
  y: number;
}
