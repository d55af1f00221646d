import type { Model } from "../types.ts";

/** A model with its data: given (`obs`, `truth`, `labels`) or simulated (`length`, `seed`). */
export interface Preset {
  readonly model: Model;
  readonly source: string;
  readonly obs?: string;
  readonly truth?: string;
  readonly labels?: readonly string[];
  readonly length?: number;
  readonly seed?: number;
  readonly notation: "rabiner" | "jurafsky" | "durbin" | "zucchini";
  /** The symbol that the overview ticks. */
  readonly marked?: string;
}
