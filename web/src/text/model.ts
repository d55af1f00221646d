import { columnNames, familyColumn, type Parameter } from "../demo/parameter.ts";
import type { Model } from "../library/types.ts";
import { counted } from "./amounts.ts";

const familyColumns = { rates: "Rate", means: "Mean", sds: "SD" };

function parameter(model: Model, place: Parameter): string {
  const { grid, row, column } = place;
  if (grid === "start") return `Start in ${model.states[column]}`;
  const [state, other] = [model.states[row], columnNames(model, grid).at(column)];
  const family = familyColumn(model, place);
  if (family) return `${familyColumns[family]} of ${state}`;
  if (grid === "emissions") return `${state} emits ${other}`;
  return other === undefined ? `End after ${state}` : `${state} to ${other}`;
}

/** The model panel, its diagram and the sliders. */
export const modelText = {
  title: "Model",
  newModel: "New",
  addState: "+ State",
  addSymbol: "+ Symbol",
  options: "Model options",
  family: "Emissions",
  families: { categorical: "Symbols", poisson: "Counts (Poisson)", gaussian: "Measurements (Gaussian)" },
  endState: "End state",
  asTyped: "Use the tables as typed",
  help: "Cells take 0.05, 0,05, 1/6, 5% or a pasted table, whose headings become the names. Select a value for its slider, or a name to change or remove it.",

  diagram: (heading?: string) => (heading ? `State diagram: ${heading}` : "State diagram"),
  diagramLabel: ({ states, symbols }: Model) =>
    `State diagram of ${counted(states.length, "state")}${symbols ? ` and ${counted(symbols.length, "symbol")}` : ""}. The tables below hold its numbers.`,
  endNode: "end",
  histogram: "data",
  heatCaption: {
    transitions: "Transitions: from a row to a column",
    emissions: "Emissions: one column per symbol",
  },

  grids: { start: "Start", transitions: "Transitions", emissions: "Emissions" },
  corner: "from ↓ to →",
  startRow: "Probability",
  endColumn: "End",
  familyColumns,
  parameter,
  name: (list: "states" | "symbols", number: number) =>
    `Name of ${list === "states" ? "state" : "symbol"} ${number}`,
  misshapen: "The tables do not have one cell for each state and symbol.",
  fitTables: "Cut or pad them to fit",
  remove: (name: string) => `Remove ${name}`,
  removed: (name: string) => `Removed ${name}.`,
  added: (name: string) => `Added ${name}.`,
  slider: (parameter: string) => `Slider: ${parameter}`,
  find: "Go to a name",
  findIn: (grid: string) => `Go to a name in ${grid}`,

  meanStay: "Mean stay",
  meanStayHelp: (steps: string) => `How many ${steps} a visit lasts on average`,
  stationary: "Stationary",
  stationaryHelp: (steps: string) => `The share of ${steps} spent there in the long run`,
  useAsStart: "Use as start",
  useAsStartHelp: "Make the stationary shares the start probabilities",
  noValue: "–",

  rowSum: (state: string | undefined, sum: string, rounded: boolean) =>
    `${state === undefined ? "This row" : `Row ${state}`} sums to ${sum}${rounded ? ", so it is rescaled." : ", not 1."}`,
  moreRows: (rows: number) => `And ${counted(rows, "more row")}.`,
  columnsSum: "The columns sum to 1, but each row must.",
  transpose: "Transpose",
  fitAround: (value: string) => `Keep ${value}, fit the rest`,
  scale: "Scale to 1",
  useAsTyped: "Use as typed",
  typedNotice: "Used as typed: rows need not sum to 1.",
  checkSums: "Check sums",

  sliders: "Parameters",
  unknownSlider: (id: string) => `The model has no parameter “${id}”, so it has no slider.`,
};

export const newModelText = {
  heading: "New model",
  /** Each field's label and example. */
  fields: [
    ["States", "Sunny, Cloudy, Rainy"],
    ["Symbols", "Dry, Damp, Soggy"],
    ["Observations (optional)", "Dry Dry Soggy"],
  ],
  help: "Then type the probabilities, with Enter after each, or paste them from a spreadsheet.",
  make: "Make the tables",
};
