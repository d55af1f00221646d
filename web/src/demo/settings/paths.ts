import { limits } from "../../library/limits.ts";
import { boolean, integer, optional, setting } from "./codecs.ts";

export const pathsSettings = {
  /** Over how many of the first positions all paths are listed; fewer where they would be too many. */
  listed: setting(integer(1), 3),
  /** Which page of that list is shown, from 1. */
  listPage: setting(integer(1), 1),
  /** The selected path's place in dictionary order, from 1. */
  history: optional(integer(1)),
  /** The length whose cost is marked on the chart, when it is not the listed one. */
  horizon: optional(integer(1, limits.observations)),
  /** Whether a selected cost is that of the whole sequence, not of `horizon`. */
  wholeCost: setting(boolean, false),
};
