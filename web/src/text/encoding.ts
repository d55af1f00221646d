import { formatCount } from "../formula/format.ts";

const LONGEST_QUOTE = 40;
const MOST_LISTED = 30;

/** Users' text inside a message, shortened if it is long. */
export const quote = (text: string) =>
  `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;

/** Names inside a message, quoted only where a bare one would be unclear. */
export function listed(names: readonly string[]): string {
  const shown = names.slice(0, MOST_LISTED).map((name) => (/^[^\s,;"]+$/.test(name) ? name : quote(name)));
  const rest = names.length - shown.length;
  return shown.join(", ") + (rest > 0 ? ` and ${formatCount(rest)} more` : "");
}

type Kind = "symbol" | "state";

const at = (position: number) => `at position ${position}`;

/** Messages about observations and true states. Positions arrive counted from 1. */
export const encodingText = {
  unknownName: (kind: Kind, name: string, position: number, names: readonly string[]) =>
    `${quote(name)} ${at(position)} is not one of the model's ${kind}s: ${listed(names)}.`,
  needsSeparators: (kind: Kind, token: string, position: number, names: readonly string[]) =>
    `${quote(token)} ${at(position)} needs separators: some ${kind}s are longer than one character ` +
    `(${listed(names)}), so put spaces or commas between them.`,
  indexOutOfRange: (index: number, position: number, names: readonly string[]) =>
    `Index ${index} ${at(position)} is out of range. A typed array holds indices from 0 to ` +
    `${names.length - 1}, or -1 for missing, into the symbols ${listed(names)}.`,
  floatIndices:
    "This model emits symbols, so give text, a plain array of symbols or an integer typed array of indices, " +
    "not an array of floats.",
  notObservations: "Observations must be text, a plain array or a typed array.",
  badValue: (family: "poisson" | "gaussian", typed: string, position: number) =>
    `${quote(typed)} ${at(position)} is not ` +
    (family === "poisson" ? "a count: Poisson states emit 0, 1, 2 and so on." : "a finite number."),
  ambiguousComma: (typed: string) =>
    `The comma in ${quote(typed)} could mark decimals or thousands. Write decimals with a point, ` +
    "and thousands without a separator.",
  truthLength: (states: number, observations: number) =>
    `The true states number ${formatCount(states)} and the observations ${formatCount(observations)}; ` +
    "give one state for each observation.",
  tooManyObservations: (limit: number) =>
    `There are too many observations: the limit is ${formatCount(limit)}.`,
};
