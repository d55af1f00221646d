import { boolean, number, optional, optionalModel, setting, text } from "./codecs.ts";

export const PRIOR_ODDS_RANGE = [1e-300, 1e300] as const;

export const evidenceSettings = {
  /** The state that, used alone, is the rival model. The first one by default. */
  rivalState: optional(text),
  /** An edited copy of the model, which is the rival in place of a single state. */
  rival: optionalModel,
  /** The odds on the model against its rival before the data. */
  priorOdds: setting(number(...PRIOR_ODDS_RANGE), 1),
  /** Whether the chart shows only the positions around the selected one. */
  closeUp: setting(boolean, false),
};
