import { columnNames, familyColumn } from "../../demo/parameter.ts";
import type { Moment } from "../../engine/learning/moment.ts";
import type { CountRatio, Tally } from "../../engine/learning/trainer.ts";
import { toWide } from "../../formula/format.ts";
import { type Notation, templateOf } from "../../formula/notation.ts";
import type { Explanation, Operand, Term } from "../../formula/quantity.ts";
import { learnText as text } from "../../text/learn.ts";
import type { Nouns } from "../../text/presets.ts";

/** A parameter's row and column fill the slots $i and $j. */
const indices = { i: 0, j: 1 };

const operand = (value: number, symbol: string): Operand => ({
  op: "operand",
  value: toWide(value),
  quantity: { kind: "constant", ...indices },
  symbol,
});

function tally({ expected, added, sum }: Tally, symbol: string, addedSymbol: string): Term {
  const count = operand(expected, symbol);
  return added ? { op: "sum", value: toWide(sum), terms: [count, operand(added, addedSymbol)] } : count;
}

/** A new parameter as its ratio of expected counts. */
export function updateFormula(
  { models, parameter, params }: Moment,
  { part, whole, value }: CountRatio,
  notation: Notation,
  nouns: Nouns,
): Explanation {
  const { model } = models[1];
  const { grid, row, column } = parameter;
  const other = columnNames(model, grid).at(column);
  const kind =
    grid === "start" ? grid : grid === "emissions" ? "emission" : other === undefined ? "end" : "transition";
  const [gamma, own] = [templateOf(notation, "gamma"), templateOf(notation, kind)];
  const visits = `∑_$t ${gamma}`;
  const [symbol, top, bottom] = {
    start: [own, gamma.replace("$t", "1"), "'starts'"],
    transition: [
      own,
      `∑_$t ${templateOf(notation, "xi")}`,
      model.end ? visits : `∑_{$t<${templateOf(notation, "length")}} ${gamma}`,
    ],
    end: [own, gamma.replace("$t", templateOf(notation, "length")), visits],
    emission: [own.replace("$o", "$j"), `∑_{$t:$o=$j} ${gamma}`, visits],
    rates: ["λ_$i", `${visits}$o`, visits],
    means: ["μ_$i", `${visits}$o`, visits],
    sds: ["σ_$i^2", `${visits}($o−μ_$i)^2`, visits],
  }[familyColumn(model, parameter) ?? kind];
  const sentence = text.ratio(model, parameter, params.iteration, nouns);
  return {
    quantity: { kind, ...indices },
    symbol,
    tree: { op: "ratio", value: toWide(value), terms: [tally(part, top, "r"), tally(whole, bottom, "∑r")] },
    states: [model.states[grid === "start" ? column : row], other ?? ""],
    sentence: whole.added ? `${sentence} ${text.withPseudocounts}` : sentence,
    scaled: false,
    continuous: false,
    neverLog: true,
    length: 0,
  };
}
