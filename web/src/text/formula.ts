import { formatCount, formatNumber } from "../formula/format.ts";
import {
  type Explanation,
  leaves,
  listedPath,
  type Operation,
  pathName,
  type Term,
  winnersOf,
} from "../formula/quantity.ts";
import type { Nouns } from "./presets.ts";

export const formulaText = {
  title: "Formula",
  operands: "The numbers in the formula. Choose one to see where it came from.",
  back: (symbol: string) => `Back to ${symbol}`,
  showAll: (terms: number) => `Show all ${formatCount(terms)} terms`,
  showFewer: "Show only the largest",
  logSumExp: (log: string, base: string) => `logsumexp(x, y) = x + ${log}(1 + ${base}^(y − x)).`,
  hidden: ({ op, terms, abridged }: Operation) => {
    const others = formatCount(terms.length - (abridged?.leading.length ?? 0));
    if (abridged?.rest.mantissa === 0) return `${others} terms are zero and left out.`;
    return op === "sum"
      ? `The sum ends with its other ${others} terms together.`
      : `${others} more terms do not win.`;
  },
};

const list = new Intl.ListFormat("en-GB");
const MOST_NAMED = 4;

/** Who wins the max in `tree`, ending with what follows from that. */
function verdict(
  tree: Term,
  name: (index: number) => string,
  so: (winner: string) => string,
  rule = "The first listed wins",
): string | undefined {
  const winners = winnersOf(tree).map(name);
  const [first] = winners;
  if (first === undefined) return undefined;
  if (winners.length === 1) return `${first} wins, so ${so(first)}.`;
  const tied = winners.length > MOST_NAMED ? `${formatCount(winners.length)} of them` : list.format(winners);
  return `It is a tie between ${tied}. ${rule}, so ${so(first)}.`;
}

function emission(
  { tree, density, continuous }: Explanation,
  state: string,
  at: string,
  nouns: Nouns,
): string {
  const observed = leaves(tree)[0]?.observed;
  if (observed === null)
    return `The ${nouns.observation} of ${at} is missing, so it contributes a factor of 1.`;
  if (continuous && density?.family === "gaussian") {
    return `The density of ${observed} under ${state}'s normal curve, with mean μ = ${formatNumber(density.mean, 6)} and standard deviation σ = ${formatNumber(density.sd, 6)}. A density can exceed 1.`;
  }
  if (density?.family === "poisson") {
    return `The Poisson probability of a count of ${observed} when ${state}'s rate is λ = ${formatNumber(density.rate, 6)}.`;
  }
  return `The probability that ${state} gives “${observed}”, from the emission table.`;
}

function meaning(explanation: Explanation, nouns: Nouns): string {
  const { quantity, tree, states, length, scaled, continuous, hasEnd } = explanation;
  const { step, steps, state, observation, observations } = nouns;
  const t = quantity.t ?? 0;
  // "The probability of 1" would be misread.
  const nameOf = (index = 0) => (/^\d+$/.test(states[index]) ? `${state} ${states[index]}` : states[index]);
  const [i, j] = [nameOf(quantity.i), nameOf(quantity.j)];
  const at = `${step} ${formatCount(t + 1)}`;
  const chance = continuous ? "density" : "probability";
  const soFar = t === 0 ? `the first ${observation}` : `the first ${formatCount(t + 1)} ${observations}`;
  const span = `${formatCount(t + 1)} ${t === 0 ? step : steps}`;
  const ending = leaves(tree).some((leaf) => leaf.quantity.kind === "end")
    ? ", each with its chance of ending"
    : "";
  const andEnd = hasEnd ? " and of ending after them" : "";
  const pathOf = (index: number) => pathName(listedPath({ ...quantity, i: index }, states.length), states);
  const isZero = tree.value.mantissa === 0;

  switch (quantity.kind) {
    case "start":
      return `The probability of starting with ${i}, from the start table.`;
    case "transition":
      return `The probability that ${i} is followed by ${i === j ? "itself" : j}, from the transition table.`;
    case "emission":
      return emission(explanation, i, at, nouns);
    case "end":
      return `The probability that the sequence ends after ${i}.`;
    case "alpha":
    case "filtered":
      if (isZero) return `No path reaches ${i} at ${at} with these ${observations}.`;
      if (scaled || quantity.kind === "filtered")
        return `The probability of ${i} at ${at}, given only ${soFar}.`;
      if (t === 0) return `Start with ${i}, which then gives ${soFar}.`;
      return `All ways into ${i} are added: this is the ${chance} of ${soFar} with ${i} at ${at}.`;
    case "beta":
      if (t < length - 1)
        return `The ${chance} of the ${observations} after ${at}${andEnd}, given ${i} there${scaled ? ", scaled" : ""}.`;
      return ending
        ? `After the last ${step}, ${i} has only to end.`
        : `Nothing is left to explain after the last ${step}.`;
    case "delta":
      if (isZero) return `No path reaches ${i} at ${at} with these ${observations}.`;
      if (t === 0) return `The only way in is to start with ${i}, so there is no pointer yet.`;
      return (
        verdict(
          tree,
          (index) => states[index],
          (winner) => `the pointer goes back to ${winner}`,
        ) ?? ""
      );
    case "gamma":
      return `The probability of ${i} at ${at}, given all the ${observations}: the past times the future.`;
    case "xi":
      return `The probability of ${i} at ${at} and ${j} at the next, given all the ${observations}.`;
    case "scale":
    case "rivalScale": {
      const whose = quantity.kind === "scale" ? "" : "the rival's ";
      if (t === length)
        return `This is ${whose || "the "}probability of ending here, given all the ${observations}.`;
      return `This is ${whose || "the "}${chance} of ${hasEnd && t ? "going on and of " : ""}what ${at} shows${t ? ", given all that came before" : ""}.`;
    }
    case "prefix":
      return `The ${chance} of ${soFar}: each ${step} adds one scaling constant as a factor.`;
    case "likelihood":
      if (isZero) return `No path can produce these ${observations}.`;
      if (scaled)
        return `The ${chance} of all the ${observations} is the product of all the scaling constants.`;
      return `The last column is added up${ending}: this is the ${chance} of the ${observations}, over all paths.`;
    case "best":
      return (
        verdict(
          tree,
          (index) => states[index],
          (winner) => `the backtrace starts at ${winner}`,
        ) ?? `No path can produce these ${observations}.`
      );
    case "bestShare":
      return `The probability that the best path is right at every ${step}.`;
    case "joint":
      return `The ${chance} of this path together with ${t >= length - 1 ? `all the ${observations}` : soFar}${t === length && hasEnd ? " and its ending" : ""}.`;
    case "viterbiAccuracy":
      return `The share of ${steps} at which the Viterbi path has the true ${state}.`;
    case "posteriorAccuracy":
      return `The share of ${steps} at which posterior decoding has the true ${state}.`;
    case "rivalPrefix":
      return `The rival's ${chance} of ${soFar}.`;
    case "rivalLikelihood":
      return isZero
        ? `The rival cannot produce these ${observations}.`
        : `The rival's ${chance} of all the ${observations}.`;
    case "bayesFactor":
      if (quantity.t === undefined)
        return `How many times more likely the ${observations} are under the model than under its rival.`;
      return `The evidence up to ${at}: it rises whenever the rival is the more surprised.`;
    case "priorOdds":
      return `Your odds on the model against its rival, before any ${observation}.`;
    case "posteriorOdds":
      return "Bayes' theorem for odds: the evidence multiplies what you believed before.";
    case "pathProduct":
      return `One history: a start, then an emission for each ${step} and a transition between ${steps}${ending && ", and the end"}.`;
    case "pathSum":
      return `Exactly one history happened, so their sum is the ${chance} of ${soFar}${t === length - 1 ? andEnd : ""}.`;
    case "pathMaximum":
      return (
        verdict(
          tree,
          pathOf,
          (winner) => `${winner} is the path that Viterbi finds for ${soFar}`,
          `From the last ${step} backwards, the first listed ${state} wins`,
        ) ?? `No history can produce ${soFar}.`
      );
    case "pathCount":
      return `Any ${state} at each of ${span}.`;
    case "enumerationCost":
      return `Every history over ${span} is its own product of 2T factors.`;
    case "forwardCost":
      return `One multiplication per cell of the first column, then N + 1 per cell.`;
    default:
      return "";
  }
}

/** What an explained number means, in one sentence where it can be. */
export function sentence(explanation: Explanation, nouns: Nouns): string {
  if (explanation.sentence !== undefined) return explanation.sentence;
  const { tree, quantity } = explanation;
  if (Number.isNaN(tree.value.mantissa)) {
    if (quantity.kind === "joint")
      return `The path has no known ${nouns.state} at some ${nouns.step} up to here.`;
    if (quantity.kind.endsWith("Accuracy")) return `No true ${nouns.states} are known.`;
    return `This is undefined, since the ${nouns.observations} that it is conditioned on cannot happen.`;
  }
  const emissions =
    quantity.kind === "emission" ? [] : leaves(tree).filter((leaf) => leaf.quantity.kind === "emission");
  const isMissing = emissions.some((leaf) => leaf.observed === null);
  const note = isMissing
    ? ` A missing ${nouns.observation} contributes 1.`
    : explanation.continuous && emissions.length
      ? " Emissions here are densities."
      : "";
  return meaning(explanation, nouns) + note;
}
