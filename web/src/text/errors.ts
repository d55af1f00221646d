import { formatCount } from "../formula/format.ts";
import type { Place } from "../library/errors.ts";
import type { Names } from "../library/tables.ts";
import { counted } from "./amounts.ts";

/** A place, with what was found there and what would have been allowed. */
interface Fault extends Place {
  names: Names;
  value: unknown;
  most: number;
}

const rounded = (sum = 0) => Number(sum.toPrecision(10));
const quoted = (name: string) => `“${name.length > 60 ? `${name.slice(0, 60)}…` : name}”`;

function shown(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value ? "an object" : String(value);
}

function listed(names: readonly string[]): string {
  const first = names.slice(0, 5).map(quoted).join(", ");
  return names.length > 5 ? `${first} and ${names.length - 5} more` : first;
}

/** By name where there is one, otherwise by number. */
const nameAt = (names: readonly string[] = [], index = 0) => shown(names[index] ?? index + 1);

function rowName({ table, row }: Place, { states }: Names): string {
  return table === "start" ? "The start row" : `Row ${nameAt(states, row)} of the ${table}`;
}

function cellName({ table, row, column, names: { states, symbols } }: Fault): string {
  if (table === "start") return `The start probability of ${nameAt(states, column)}`;
  if (table === "end") return `The end probability of ${nameAt(states, row)}`;
  if (table === "transitions")
    return `The transition from ${nameAt(states, row)} to ${nameAt(states, column)}`;
  return `The emission of ${nameAt(symbols, column)} by ${nameAt(states, row)}`;
}

const sumsTo = (fault: Fault) => `${rowName(fault, fault.names)} sums to ${rounded(fault.sum)}, not 1`;
const sequenceName = ({ sequence }: Place) => (sequence ? `Sequence ${sequence}` : "The sequence");
const at = ({ position = 0, sequence }: Place) =>
  `at position ${formatCount(position)}${sequence ? ` of sequence ${sequence}` : ""}`;

const parameterRules: Record<string, [name: string, rule: string]> = {
  rates: ["rate", "a number from 0 up"],
  means: ["mean", "a finite number"],
  sds: ["standard deviation", "a number above 0"],
};

/** One message for each code of the core's errors. Positions and sequences arrive counted from 1. */
export const failureText = {
  "no-states": () => "A model needs at least one state.",
  "no-symbols": () => "A model with a table of emissions needs at least one symbol.",
  "wrong-size": (fault: Fault) => {
    const { table, row, value, most } = fault;
    if (row !== undefined) {
      const each = table === "emissions" ? "symbol" : "state";
      return `${rowName(fault, fault.names)} has ${counted(Number(value), "entry", "entries")}, but needs ${most}: one for each ${each}.`;
    }
    const isTable = table === "transitions" || table === "emissions";
    const found = isTable
      ? counted(Number(value), "row", "rows")
      : counted(Number(value), "entry", "entries");
    return `“${table}” has ${found}, but needs ${most}: one for each state.`;
  },
  "invalid-probability": (fault: Fault) =>
    `${cellName(fault)} is ${shown(fault.value)}. A probability ${/e-\d{3}/i.test(String(fault.value)) ? "is 0 or from 5e-324 to 1" : "lies between 0 and 1"}, written like 0.05, 1/6 or 5%.`,
  "invalid-parameter": ({ table = "", row, value, names }: Fault) => {
    const [name, rule] = parameterRules[table];
    return `The ${name} of ${nameAt(names.states, row)} is ${shown(value)}, but must be ${rule}.`;
  },
  "row-sum": (fault: Fault) => `${sumsTo(fault)}. Correct it, or use the tables as typed (asTyped).`,
  "columns-sum-to-one": (fault: Fault) =>
    `${sumsTo(fault)}, but the columns sum to 1. Each row belongs to one state (rows are “from”), so transpose the table.`,
  "not-a-distribution": (fault: Fault) => `${sumsTo(fault)}, so nothing can be simulated from it.`,
  "empty-sequence": (fault: Place) => `${sequenceName(fault)} is empty: give at least one observation.`,
  "wrong-observations": (fault: Fault) =>
    `${sequenceName(fault)} holds ${fault.names.symbols ? "numbers, but the model emits symbols" : "symbols, but the model emits numbers"}.`,
  "invalid-symbol": (fault: Fault) =>
    `The symbol index ${fault.value} ${at(fault)} is not between 0 and ${fault.most - 1}, or −1 for missing.`,
  "invalid-count": (fault: Fault) =>
    `The value ${fault.value} ${at(fault)} is not a count: a Poisson model needs whole numbers from 0 up.`,
  "invalid-value": (fault: Fault) => `The value ${fault.value} ${at(fault)} is too large to work with.`,
  "impossible-sequence": (fault: Fault) => errorText.impossible(fault, "no path gets that far"),
  "invalid-state": (fault: Fault) =>
    `The state index ${fault.value} ${at(fault)} is not between 0 and ${fault.most - 1}.`,
  "path-length": (fault: Omit<Fault, "names">) =>
    `${sequenceName(fault)} has ${counted(fault.most, "observation", "observations")}, but its path has ${counted(Number(fault.value), "state", "states")}.`,
  "invalid-pseudocount": ({ value }: Fault) =>
    errorText.option("pseudocount", value, errorText.expected.nonNegative),
  "invalid-tolerance": ({ value }: Fault) =>
    errorText.option("tolerance", value, errorText.expected.nonNegative),
  "out-of-range": ({ value, most }: Fault) =>
    `${value} is out of range: the limit here is ${formatCount(most)}.`,
  "too-many-paths": ({ value, most }: Fault) =>
    `${formatCount(Number(value))} paths are too many: the limit for a sequence this long is ${formatCount(most)}.`,
  "out-of-memory": () => "There is not enough memory for this. Try fewer observations or fewer states.",
};

const limitNouns = {
  states: "states",
  symbols: "symbols",
  emissionEntries: "emission entries (states × symbols)",
  observations: "observations",
  cells: "cells (states × observations)",
  bytes: "bytes",
};

/** The library's other messages and notices. */
export const errorText = {
  limit: (limit: keyof typeof limitNouns, amount: number, most: number) =>
    `${formatCount(amount)} ${limitNouns[limit]} are too many: the limit is ${formatCount(most)}${limit === "bytes" ? ` (${most / 1e6} MB)` : ""}.`,

  expected: {
    model: "an object with states, start, transitions and emissions",
    names: "a list of names",
    name: "a name",
    row: "a list of numbers",
    table: "a list of rows",
    emissions: "a table, or a family that is “poisson” or “gaussian”",
    flag: "true or false",
    nonNegative: "a number from 0 up",
    positive: "a number above 0",
    tables: "a list of any of “start”, “transitions”, “emissions” and “end”",
    wholeNumber: (least: number, most: number) =>
      `a whole number from ${least} ${most < Number.MAX_SAFE_INTEGER ? `to ${formatCount(most)}` : "up"}`,
  },
  shape: (path: readonly (string | number)[], found: unknown, expected: string) => {
    const place = path
      .map((key) => (typeof key === "number" ? `entry ${key + 1}` : quoted(key)))
      .reverse()
      .join(" of ");
    if (!place) return `A model is ${expected}, not ${shown(found)}.`;
    if (found === undefined) return `The model lacks ${place}.`;
    return `In the model, ${place} is ${shown(found)}, but must be ${expected}.`;
  },
  invalidName: (list: "states" | "symbols", number: number, name: string) =>
    `${list === "states" ? "State" : "Symbol"} ${number} ${name ? "cannot be named “?”, which marks a missing value" : "has no name"}.`,
  duplicateName: (list: "states" | "symbols", name: string) => `Two ${list} are named ${quoted(name)}.`,
  transposedShape:
    "The emissions have a row for each symbol and a column for each state. Transpose them: each row belongs to one state.",
  ignoredKey: (key: string) => `${quoted(key)} is no part of this kind of model, and was ignored.`,
  rescaled: (place: Place, names: Names) =>
    `${rowName(place, names)} sums to ${rounded(place.sum)}, and was rescaled to sum to 1.`,

  option: (option: string, found: unknown, expected: string) =>
    found === undefined
      ? `The option “${option}” is needed.`
      : `The option “${option}” is ${shown(found)}, but must be ${expected}.`,
  unknownOption: (option: string | undefined, known: readonly string[]) =>
    `${option === undefined ? "Give the options as an object" : `There is no option ${quoted(option)}`}. This call takes ${listed(known)}.`,

  impossible: (place: Place, why: string): string =>
    `${sequenceName(place)} is impossible under this model at position ${formatCount(place.position ?? 0)}: ${why}.`,
  cannotEnd: "it stops there, and no state that it can then be in is able to end",
  deadEnd: (first: boolean): string =>
    first ? "no state can start" : "no state that it can be in has a transition onward",
  unreachable: (observation: string, emitters: readonly string[], first: boolean) => {
    if (emitters.length === 0) return `no state emits ${quoted(observation)}`;
    const blocked = first ? "cannot start a sequence" : "cannot be reached after the observations before it";
    return `${quoted(observation)} is emitted only by ${listed(emitters)}, which ${blocked}`;
  },

  inSequence: (sequence: number, message: string) => `In sequence ${sequence}: ${message}`,
  notPath: "A path is text, a list of state names, or an integer typed array of state indices.",
  gapInPath: (position: number) => `The path has no state at position ${formatCount(position)}.`,
  rivalFamily: (own: string, rival: string) => `A ${own} model cannot be weighed against a ${rival} one.`,
  rivalLacks: (symbol: string) => `The rival model has no symbol ${quoted(symbol)}.`,
  noSequences: "Give at least one sequence, as a list: fit([observations]).",
  pathCount: (sequences: number, paths: number) =>
    `Give one path of states for each sequence: there are ${counted(sequences, "sequence", "sequences")} and ${counted(paths, "path", "paths")}.`,
  singleSteps:
    "Every sequence has one observation, so no transition was learned. To train on one list of symbols, wrap it: fit([list]).",
  unusedState: (name: string) => `The data never visit ${quoted(name)}, which keeps its rows.`,
  varianceFloor: "A state shrank onto too few values, so its variance was held at the floor.",
};
