import { formatCount } from "../formula/format.ts";
import type { Strength } from "../library/evidence.ts";
import type { Nouns } from "./presets.ts";

/** What the model and its rival stand for. */
export type Sides = readonly [model: string, rival: string];

const isCasino = ({ state }: Nouns, rival: string | undefined) => state === "die" && rival === "Fair";

const bands = {
  "bare-mention": "barely worth a mention",
  positive: "positive",
  strong: "strong",
  "very-strong": "very strong",
};

export const evidenceText = {
  question: (nouns: Nouns, rival: string | undefined): string =>
    isCasino(nouns, rival) ? "Is the casino cheating?" : "Does the model beat its rival?",
  sides: (nouns: Nouns, rival: string | undefined): Sides =>
    isCasino(nouns, rival) ? ["cheating", "a fair game"] : ["the model", "the rival"],
  introduction: ({ observations, step, state }: Nouns, rival: string | undefined, atRandom: boolean) =>
    `The Bayes factor K says how many times more likely the ${observations} are under the model than under a rival${atRandom ? ` with no memory, which draws each ${state} afresh` : rival === undefined ? "" : ` that only ever uses “${rival}”`}. Each ${step} pushes it up or down. It turns your prior odds into posterior odds.`,

  against: "against",
  againstRival: "Weigh the model against",
  rivalError: (message: string) => `The rival cannot be used. ${message}`,
  alone: (state: string) => `${state} alone`,
  atRandom: ({ state }: Nouns) => `Any ${state} at random`,
  copy: "An edited copy",
  copyTitle: "Rival",
  copyAgain: "Copy the model again",
  mismatch: "It has other symbols or another kind of emission than the model, so the two cannot be compared.",
  same: "The rival explains the data exactly as the model does. For a contest, make the rival an edited copy and change it.",
  tryCopy: "For a closer contest, weigh the model against an edited copy.",
  loneEnd: (length: number) =>
    `The model also explains where the sequence ends, so the rival ends with probability 1/${length} at each step, the value that suits it best.`,

  chartTitle: ({ step }: Nouns) => `Evidence, ${step} by ${step}`,
  chartName: "Bayes factor",
  chartSummary: ([lowest, highest, final]: readonly string[], last: string, { step }: Nouns) =>
    `The Bayes factor after each ${step}, over the bands of Kass and Raftery. Its log to base 10 runs between ${lowest} and ${highest}, and is ${final} after ${step} ${last}.`,
  positionNumber: ({ step }: Nouns) => `Number of the ${step}`,
  position: ({ step }: Nouns) => `After ${step}`,
  closeUp: "Close up",
  bands: Object.values(bands).slice(1),
  favouring: (side: string) => `for ${side}`,
  readOut: (position: string, factor: string, { step }: Nouns) => `K = ${factor} after ${step} ${position}`,

  likelihood: "Model's likelihood",
  rivalLikelihood: "Rival's likelihood",
  factor: "Bayes factor, K",
  priorOdds: "Prior odds",
  priorOddsError: (kept: string) =>
    `Type odds above 0, such as 3, 0.01 or 1:100. The figures still use ${kept} : 1.`,
  posteriorOdds: "Posterior odds",
  log10: (value: string) => `log₁₀ = ${value}`,
  toOne: ": 1",
  odds: (leading: string, forModel: boolean) => (forModel ? `${leading} : 1` : `1 : ${leading}`),
  chance: (percent: string, side: string) => `${percent} for ${side}`,
  valueOf: (what: string, value: string) => `${what}: ${value}`,

  /** `failsAt` counts from 1; it is past the last position when only the end fails. */
  verdict(
    strength: Strength,
    forModel: boolean,
    sides: Sides,
    failsAt: number,
    length: number,
    nouns: Nouns,
  ): string {
    const [winner, loser] = forModel ? [sides[0], "rival"] : [sides[1], "model"];
    const failure =
      failsAt > length ? "cannot end there" : `cannot produce ${nouns.step} ${formatCount(failsAt)}`;
    switch (strength) {
      case "undefined":
        return `Neither the model nor its rival can produce these ${nouns.observations}, so there is no Bayes factor.`;
      case "none":
        return evidenceText.same;
      case "conclusive":
        return `The ${loser} ${failure}, which settles it for ${winner} whatever you believed before.`;
      default:
        return `On the scale of Kass and Raftery (1995), the evidence for ${winner} is “${bands[strength]}”.`;
    }
  },
};
