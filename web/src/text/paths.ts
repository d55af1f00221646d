import { formatCount } from "../formula/format.ts";
import type { Nouns } from "./presets.ts";

const steps = (count: number, nouns: Nouns) =>
  `${formatCount(count)} ${count === 1 ? nouns.step : nouns.steps}`;
const first = (count: number, nouns: Nouns) => `the first ${count === 1 ? nouns.step : steps(count, nouns)}`;

export const pathsText = {
  question: "Why not try every history?",
  introduction: ({ state, step, observations }: Nouns) =>
    `A history says which ${state} was behind each ${step}. The probabilities of all histories add up to that of the ${observations}, and the largest explains them best.`,
  growth: (states: number, { step, state }: Nouns) =>
    states === 1
      ? `With one ${state} there is only one history, so trying it is as cheap as anything; add a second to see them multiply.`
      : `But each ${step} multiplies their number by ${states}, which no computer can keep up with.`,

  listTitle: (paths: number, observed: readonly string[], nouns: Nouns) =>
    `${paths === 1 ? "The one history" : `All ${formatCount(paths)} histories`} of ${first(observed.length, nouns)}: ${observed.join(", ")}`,
  length: ({ steps }: Nouns) => `Number of ${steps}`,
  capped: (most: number, nouns: Nouns) => `More than ${steps(most, nouns)} would be too much to list.`,
  impossible: (count: number, paths: number) =>
    count === paths
      ? "None of them is possible."
      : `${formatCount(count)} of them ${count === 1 ? "is" : "are"} impossible.`,
  label: (label: string, state: string) => `${label} is ${state}.`,
  noEnd: "The end factor joins only at the end of the sequence.",
  history: "History",
  product: "Product",
  logSum: "Logs",
  of: "of",
  factors: { start: "start", emission: "emission", transition: "transition" },
  probability: (continuous: boolean, inLogs: boolean): string =>
    inLogs ? "Added" : continuous ? "Density" : "Probability",
  sum: "Sum",
  maximum: "Maximum",
  page: (from: number, to: number, paths: number) =>
    `${formatCount(from)}–${formatCount(to)} of ${formatCount(paths)}, best first`,
  previous: "Previous",
  next: "Next",
  valueOf: (what: string, value: string) => `${what}: ${value}`,

  costTitle: "What it costs",
  horizon: ({ steps }: Nouns) => `Count for T ${steps}`,
  chosen: steps,
  whole: (length: number, nouns: Nouns) => `All ${steps(length, nouns)}`,
  costs: {
    pathCount: "Histories",
    enumerationCost: "Multiplications, trying each",
    forwardCost: "Multiplications, forward",
  },
  curves: { enumerationCost: "trying each history", forwardCost: "forward algorithm" },
  axis: ({ steps }: Nouns) => `${steps}, T`,
  chartName: "Multiplications by length",
  chartSummary: (length: number, tried: string, forward: string, nouns: Nouns) =>
    `Multiplications as the sequence grows, on a logarithmic scale. At ${steps(length, nouns)}, trying each history takes ${tried} and the forward algorithm ${forward}.`,
};
