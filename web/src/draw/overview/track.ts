import type { Quantity } from "../../formula/quantity.ts";
import type { Frame, Mark } from "../marks.ts";

/** Where a track is drawn, and how the summary's bins fall on it. */
export interface Strip {
  readonly frame: Frame;
  readonly top: number;
  readonly height: number;
  readonly bins: number;
  /** The left edge of a bin; `edge(bins)` is the right end. */
  edge(bin: number): number;
  /** Whether each bin is a single position. */
  readonly exact: boolean;
}

/** One row of the overview. */
export interface Track {
  readonly name: string;
  /** In place of `name`, where what is drawn depends on the room. */
  nameIn?(strip: Strip): string;
  readonly height: number;
  draw(strip: Strip): Mark[];
  /** Values to mark beside the track, each with its share of the height from the bottom. */
  readonly ticks?: readonly (readonly [share: number, text: string])[];
  /** A figure at the right end, which opens its formula. */
  readonly score?: { readonly text: string; readonly target: Quantity } | undefined;
  /** The positions that stepping has revealed, as [first, last). */
  readonly revealed?: readonly [number, number] | undefined;
  /** Sits close under the track above. */
  readonly tight?: boolean;
}

export const middleOf = (strip: Strip, bin: number): number => (strip.edge(bin) + strip.edge(bin + 1)) / 2;

export const heightAt = ({ top, height }: Strip, share: number): number => top + height * (1 - share);

const tenth = (value: number): number => Math.round(value * 10) / 10;

export const rectPath = (x: number, y: number, width: number, height: number): string =>
  `M${tenth(x)},${tenth(y)}h${tenth(width)}v${tenth(height)}h${tenth(-width)}z`;
