import type { Explanation, Quantity, Term } from "../../formula/quantity.ts";
import { Analysis, SharedSequence } from "../../library/analysis.ts";
import { type CheckedModel, checkModel } from "../../library/check-model.ts";
import { core } from "../../library/core.ts";
import { HmmError } from "../../library/errors.ts";
import { type Evidence, unbounded, weighEvidence } from "../../library/evidence.ts";
import { familyOf, isTable } from "../../library/family.ts";
import type { Model, Totals } from "../../library/types.ts";
import { evidenceText } from "../../text/evidence.ts";
import { readExplanation, toCoreQuantity } from "../explanation.ts";
import type { Work } from "../scheduler.ts";
import { BLOCK_OF_WORK, type Session } from "../session.ts";

/** Some of the model's states, one drawn at random for each position; or a whole model. */
export type Rival = readonly number[] | Model;

/** Against a model that also explains the length, the rival gets the chance of ending that suits it best. */
function withoutMemory(
  { states, symbols, start, emissions, end, asTyped }: Model,
  used: readonly number[],
  length: number,
): Model {
  const own = <Cell>(row: readonly Cell[]) => used.map((state) => row[state]);
  const each = <Cell>(cell: Cell) => used.map(() => cell);
  // An excerpt's rows sum to less than 1, so even shares would give the rival a head start at every step.
  const shares = used.length === 1 ? [1] : asTyped ? start : each(`1/${used.length}`);
  return {
    states: own(states),
    ...(symbols && { symbols }),
    ...(asTyped && { asTyped }),
    start: shares,
    transitions: each(end ? each(`${length - 1}/${length * used.length}`) : shares),
    ...(end && { end: each(`1/${length}`) }),
    emissions: isTable(emissions)
      ? own(emissions)
      : emissions.family === "poisson"
        ? { family: "poisson", rates: own(emissions.rates) }
        : { family: "gaussian", means: own(emissions.means), sds: own(emissions.sds) },
  };
}

function checkRival(session: Session, rival: Rival): CheckedModel {
  const { model } = session.model;
  if (!("states" in rival)) return checkModel(withoutMemory(model, rival, session.analysis.totals().length));
  const alphabet = (of: Model) => JSON.stringify([familyOf(of), of.symbols]);
  if (alphabet(rival) !== alphabet(model)) throw new HmmError("rival-mismatch", evidenceText.mismatch);
  return checkModel(rival);
}

function* analyseRival(
  session: Session,
  rival: Rival,
): Generator<undefined, { model: Model; analysis: Analysis }> {
  const kept = () =>
    session.kept.keep("rival", rival, () => {
      const checked = checkRival(session, rival);
      // Without the true states, which are the model's and mean nothing to its rival.
      const sequence = new SharedSequence(session.sequence.observations);
      const analysis = new Analysis(checked, sequence);
      sequence.dispose();
      return { model: checked.model, analysis, dispose: () => analysis.dispose() };
    });
  while (!kept().analysis.advance(BLOCK_OF_WORK)) yield;
  return kept();
}

export interface Comparison {
  readonly evidence: Evidence;
  readonly rival: Pick<Totals, "likelihood" | "impossibleAt">;
  /** log₁₀ K of the observations up to each of these positions. */
  readonly positions: Int32Array;
  readonly log10Factors: Float64Array;
}

/** The Bayes factor against `rival`: of the whole sequence, and as it runs over positions `first` to `last` − 1. */
export function* evidence(
  session: Session,
  params: { rival: Rival; priorOdds: number; first: number; last: number; points: number },
): Work<Comparison, undefined> {
  const { analysis } = yield* analyseRival(session, params.rival);
  const { likelihood, logLikelihood, impossibleAt } = analysis.totals();
  return {
    evidence: weighEvidence(session.analysis.totals().logLikelihood, logLikelihood, params.priorOdds),
    rival: { likelihood, impossibleAt },
    ...core.runningEvidence(session.analysis.handle, analysis.handle, params),
  };
}

/** The rival's parameters must not light the model's tables, nor open its formulas. */
function asForeign(term: Term): Term {
  if (term.op !== "operand") return { ...term, terms: term.terms.map(asForeign) };
  return { ...term, foreign: !term.quantity.kind.startsWith("rival") };
}

/** The core leaves every division by zero undefined, but a factor that only the rival fails is infinite. */
function withUnbounded(term: Term, isUnbounded: boolean): Term {
  if (term.op === "operand")
    return isUnbounded && Number.isNaN(term.value.mantissa) ? { ...term, value: unbounded } : term;
  const [above, below] = term.terms.map(({ value }) => value.mantissa);
  const dividesByZero = term.op === "ratio" ? above > 0 && below === 0 : isUnbounded;
  if (!dividesByZero) return term;
  return { ...term, value: unbounded, terms: term.terms.map((inner) => withUnbounded(inner, true)) };
}

/** Explains the Bayes factor, the odds, and the rival's likelihood and its factors. */
export function* explainEvidence(
  session: Session,
  { rival, priorOdds, quantity }: { rival: Rival; priorOdds: number; quantity: Quantity },
): Work<Explanation, undefined> {
  const { model, analysis } = yield* analyseRival(session, rival);
  const { length, likelihood } = analysis.totals();
  const term = core.explainEvidence(session.analysis.handle, analysis.handle, {
    ...toCoreQuantity(quantity),
    priorOdds,
  });
  const explanation = readExplanation(term, model, { quantity, scaled: false, length });
  if (quantity.kind.startsWith("rival")) return { ...explanation, tree: asForeign(explanation.tree) };
  const onlyRivalFails = likelihood.mantissa === 0 && session.analysis.totals().impossibleAt < 0;
  return {
    ...explanation,
    tree: withUnbounded(explanation.tree, onlyRivalFails && quantity.kind === "posteriorOdds"),
  };
}
