import { boolean, choice, integer, list, optional, rows, setting } from "./codecs.ts";

export const trellisLayers = ["alpha", "beta", "delta", "gamma", "xi"] as const;
export type TrellisLayer = (typeof trellisLayers)[number];

export const MOST_OVERLAID_PATHS = 50;

export const lessonSettings = {
  /** What the trellis holds, when that is not the view's own quantity. */
  layer: optional(choice(trellisLayers)),
  /** How many steps of the trellis are done. Without it, the trellis is filled in. */
  step: optional(integer(0)),
  /** The trellis's first column, from 1. It gives way where the selected cell would be out of sight. */
  column: optional(integer(1)),
  /** The first and last position that the overview shows, from 1. */
  zoom: optional(list(integer(1))),
  /** In `roll`, the reader's own path: rows of position and state, from 1, where it leaves the true one. */
  path: setting(rows(integer(1)), []),
  /** How many of the best paths `viterbi` overlays. */
  best: setting(integer(0, MOST_OVERLAID_PATHS), 0),
  /** How many paths `posterior` draws, and with which seed. */
  samples: setting(integer(0, MOST_OVERLAID_PATHS), 0),
  sampleSeed: setting(integer(0, 2 ** 32 - 1), 1),
  /** Which overlaid path is singled out, from 1. */
  rank: optional(integer(1, MOST_OVERLAID_PATHS)),
  /** Whether the table of values is unfolded. */
  table: setting(boolean, false),
};
