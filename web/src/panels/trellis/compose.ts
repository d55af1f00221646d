import type { Cell, Column, Place, Route, Term, TrellisPicture } from "../../draw/trellis/picture.ts";
import {
  formatValue,
  formatWritten,
  isLog,
  splitValue,
  trimZeros,
  type Values,
} from "../../formula/format.ts";
import { plainSymbol } from "../../formula/notation.ts";
import {
  type Explanation,
  leaves,
  type Operand,
  type Quantity,
  sameQuantity,
  termRole,
} from "../../formula/quantity.ts";
import type { NumericModel } from "../../library/types.ts";
import { selectedCell } from "../../store/selection.ts";
import type { Store } from "../../store/store.ts";
import { trellisText as text } from "../../text/trellis.ts";
import { type Entry, positionText, type TrellisSource } from "./source.ts";

const cellKinds = ["alpha", "beta", "delta", "gamma", "filtered"];

export function hasEdge({ start, transitions, end }: NumericModel, from: number, to: number): boolean {
  return (from < 0 ? start[to] : to < 0 ? (end?.[from] ?? 0) : transitions[from][to]) > 0;
}

export function termText({ typed, value }: Operand, values: Values): string {
  if (typed !== undefined && !isLog(values)) return typed;
  // A stay of 0.99977 must not read as certain.
  const isNearlyOne = !isLog(values) && value.exponent === -1 && value.mantissa >= 9.995;
  return isNearlyOne ? formatValue(value, values, 5) : formatWritten(trimZeros(splitValue(value, values)));
}

function columnAt(source: TrellisSource, t: number, selected: Place): Column {
  const { demo, outcome, window } = source;
  const { states } = outcome.model;
  const cell = (i: number): Cell => {
    const { quantity, value } = source.cell(t, i);
    return {
      written: value && splitValue(value, demo.values),
      share: source.share(t, i),
      pointer: source.pointer(t, i),
      tied: source.tied(t, i),
      // Off the followed path, a cell stands for the choice of going through it.
      target: source.path && source.pathState(t) !== i ? { ...quantity, i } : quantity,
    };
  };
  const footer = ({ quantity, value }: Entry) =>
    value && { text: formatValue(value, demo.values), target: quantity };
  const scale = source.scale(t);
  const edges = states.length ** 2;
  const from = (t - window.first) * edges;
  const i = source.path ? source.pathState(t) : selected.i;
  return {
    heading: outcome.labels || states.length > 8 ? positionText(outcome, t) : text.heading(t + 1),
    cells: states.map((_, state) => cell(state)),
    observed: source.observed(t),
    observedTarget: i < 0 ? undefined : { kind: "emission", t, i },
    footer: scale && states.length <= 8 ? footer(scale) : undefined,
    flows: source.cell(t, states.length - 1).value && window.flows?.subarray(from, from + edges),
  };
}

/** The node that a quantity sits on, if it has one. */
function placeOf(source: TrellisSource, { kind, t = 0, i }: Quantity): Place | undefined {
  const { length } = source.outcome.totals;
  if (kind === "likelihood" || kind === "best") return { t: length, i: 0 };
  if (kind === "joint") return source.path && { t, i: t < length ? source.pathState(t) : 0 };
  return cellKinds.includes(kind) && i !== undefined ? { t, i } : undefined;
}

function flagOf({ outcome: { totals }, kind, demo }: TrellisSource): TrellisPicture["flag"] {
  if (totals.impossibleAt >= 0) return { t: totals.impossibleAt, text: text.impossible };
  if (kind === "gamma" && totals.firstForbidden >= 0)
    return { t: totals.firstForbidden, text: text.forbidden };
  const underflows = kind === "alpha" && demo.values === "probability" && totals.underflowAt >= 0;
  return underflows ? { t: totals.underflowAt, text: text.underflow } : undefined;
}

function ownRoute(source: TrellisSource): Route[] {
  const { first, viterbiPath, posteriorPath } = source.window;
  if (source.path)
    return [{ first, states: source.positions.map((t) => source.pathState(t)), look: "chosen" }];
  if (source.kind === "delta") return [{ first, states: viterbiPath, look: "best" }];
  return source.kind === "gamma" && source.demo.step === undefined
    ? [{ first, states: posteriorPath, look: "chosen" }]
    : [];
}

/** What the trellis draws: the columns in sight, with the open formula's operands marked on them. */
export function composeTrellis(
  store: Store,
  source: TrellisSource,
  explanation: Explanation | undefined,
  overlays: readonly Route[],
): TrellisPicture {
  const { demo, outcome, window } = source;
  const { model, numeric, totals } = outcome;
  const { highlight } = store.transient;
  const cell = selectedCell(demo, outcome);
  const subject = explanation?.quantity;
  const operands = explanation ? leaves(explanation.tree).filter(({ foreign }) => !foreign) : [];
  const onEdges = operands.filter(({ quantity }) => termRole(quantity));
  if (explanation && subject && termRole(subject) && onEdges.length === 0) {
    onEdges.push({ op: "operand", quantity: subject, value: explanation.tree.value });
  }
  const terms = onEdges
    .filter(
      ({ quantity, value }) => value.mantissa > 0 || model.states.length <= 3 || quantity.kind === "emission",
    )
    .filter(({ quantity }, k, all) => all.findIndex((other) => sameQuantity(other.quantity, quantity)) === k)
    .map(
      (operand): Term => ({
        quantity: operand.quantity,
        text: termText(operand, demo.values),
        lit: sameQuantity(operand.quantity, highlight),
      }),
    );
  const shaded = operands.flatMap(({ quantity }) => placeOf(source, quantity) ?? []);
  if (subject?.kind === "emission") shaded.push({ t: subject.t ?? 0, i: subject.i ?? 0 });
  const end = source.end();
  const columns = source.positions.map((t) => columnAt(source, t, cell));
  const hasFooter = source.scale(window.first) && model.states.length <= 8;

  return {
    states: model.states,
    length: totals.length,
    first: window.first,
    columns,
    hasEdge: (from, to) => hasEdge(numeric, from, to),
    end: model.end && {
      written: end.value && splitValue(end.value, demo.values),
      share: 1,
      pointer: window.lastState,
      target: end.quantity,
    },
    dice: store.nouns.state === "die",
    words: {
      ...text,
      observation:
        text.goTo(store.nouns) === text.observed(store.nouns) ? text.observed(store.nouns) : text.seen,
      footer: hasFooter ? plainSymbol(demo.notation, { kind: "scale" }) : undefined,
    },
    selected:
      subject && (subject.kind === "xi" ? { t: subject.t ?? 0, i: cell.i } : placeOf(source, subject)),
    shaded,
    lit: highlight,
    terms,
    routes: [...overlays, ...(overlays.length > 0 && source.kind === "gamma" ? [] : ownRoute(source))],
    flag: flagOf(source),
  };
}
