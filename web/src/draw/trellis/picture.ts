import type { Written } from "../../formula/format.ts";
import type { Quantity } from "../../formula/quantity.ts";

/** A node: the start is at t = −1 and the end at t = length, whatever `i` says. */
export interface Place {
  readonly t: number;
  readonly i: number;
}

export interface Cell {
  /** Undefined while the value is unknown or concealed. */
  readonly written?: Written | undefined;
  /** From 0 to 1: how strongly the cell is tinted. */
  readonly share: number;
  /** The state that the backpointer leads to. */
  readonly pointer?: number | undefined;
  readonly tied?: boolean | undefined;
  readonly target?: Quantity | undefined;
}

export interface Column {
  readonly heading: string;
  readonly cells: readonly Cell[];
  /** What was seen: null when it is missing, undefined while it is concealed. */
  readonly observed: string | null | undefined;
  readonly observedTarget?: Quantity | undefined;
  /** The number under the observation, such as c_t. */
  readonly footer?: { readonly text: string; readonly target: Quantity } | undefined;
  /** N × N: the probability of each edge into the next column, drawn as its width. */
  readonly flows?: ArrayLike<number> | undefined;
}

/** A start, transition, emission or end term of the formula, written on its edge. */
export interface Term {
  readonly quantity: Quantity;
  readonly text: string;
  readonly lit: boolean;
}

/** States at successive positions from `first`; −1 where the path is not known. */
export interface Route {
  readonly first: number;
  readonly states: ArrayLike<number>;
  readonly look: "best" | "chosen" | "other";
}

/** All that a stretch of the trellis shows. */
export interface TrellisPicture {
  readonly states: readonly string[];
  readonly length: number;
  readonly first: number;
  readonly columns: readonly Column[];
  /** Whether an edge exists. `from` is −1 at the start, and `to` is −1 into the end. */
  hasEdge(from: number, to: number): boolean;
  /** The end node, for a model that has one. */
  readonly end?: Cell | undefined;
  readonly dice: boolean;
  readonly words: {
    start: string;
    end: string;
    observation: string;
    tie: string;
    footer?: string | undefined;
  };
  readonly selected?: Place | undefined;
  /** The cells that the selected one depends on. */
  readonly shaded?: readonly Place[];
  readonly lit?: Quantity | undefined;
  readonly terms?: readonly Term[];
  readonly routes?: readonly Route[];
  /** A rule before this position, with a few words. */
  readonly flag?: { readonly t: number; readonly text: string } | undefined;
}
