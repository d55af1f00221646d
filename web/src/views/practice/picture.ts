import type { Painter } from "../../draw/marks.ts";
import { clamp } from "../../draw/shapes.ts";
import { paintTrellis } from "../../draw/trellis/index.ts";
import { columnsThatFit } from "../../draw/trellis/layout.ts";
import type { Cell, Place, Route } from "../../draw/trellis/picture.ts";
import type { Question, Sheet } from "../../engine/practice/sheet.ts";
import { splitValue } from "../../formula/format.ts";
import { leaves, type Quantity, termRole } from "../../formula/quantity.ts";
import { hasEdge, termText } from "../../panels/trellis/compose.ts";
import { practiceText as text } from "../../text/practice.ts";
import { isShown } from "./progress.ts";

/** The states that stand in a pointer's or a path's place: the student's, until the right ones are shown. */
function statesOf(question: Question | undefined): readonly number[] {
  return question?.states ?? Array.from(question?.answer ?? "", (digit) => Number(digit) - 1);
}

/** The trellis with what the student has written in it, and the cells of the current question's hint. */
export function paintSheet(sheet: Sheet, current: Question, dice: boolean): Painter<Quantity> {
  const { model, observed, questions, path, values } = sheet;
  const { states } = model;
  const { length } = observed;
  const placeOf = ({ kind, t = length, i }: Quantity): Place => ({
    t,
    i: (kind === "joint" ? path[t] : i) ?? 0,
  });
  const asked = (ask: Question["ask"], { t, i }: Place) =>
    questions.findLast(({ ask: its, subject }) => {
      const place = placeOf(subject.quantity);
      return its === ask && place.t === t && place.i === i;
    });
  const isState = (state: number) => state >= 0 && state < states.length;
  const best = statesOf(asked("bestPath", { t: length, i: 0 })).map((state) => (isState(state) ? state : -1));

  function cell(place: Place): Cell {
    const question = asked("value", place);
    const value = question && isShown(question) ? question.working?.tree.value : question?.subject.value;
    return {
      written: value && !Number.isNaN(value.mantissa) ? splitValue(value, values) : undefined,
      share: 0.5,
      pointer: statesOf(asked("pointer", place)).find(isState),
      target: question?.subject.quantity,
    };
  }

  const selected = placeOf(current.subject.quantity);
  const operands = current.working ? leaves(current.working.tree) : [];
  const routes: Route[] = [
    { first: 0, states: path, look: "chosen" },
    { first: 0, states: best, look: "best" },
  ];
  return (frame) => {
    const count = columnsThatFit(frame.width, { states, length, hasEnd: Boolean(model.end) });
    const first = clamp(selected.t - Math.floor(count / 2), 0, length - count);
    return paintTrellis(frame, {
      states,
      length,
      first,
      columns: observed.slice(first, first + count).map((seen, k) => ({
        heading: text.position(first + k),
        cells: states.map((_, i) => cell({ t: first + k, i })),
        observed: seen,
      })),
      hasEdge: (from, to) => hasEdge(sheet.numeric, from, to),
      end: model.end && (sheet.kind === "backward" ? { share: 0 } : cell({ t: length, i: 0 })),
      dice,
      words: { ...text, observation: text.seen },
      selected: sheet.kind === "backward" && selected.t === length ? undefined : selected,
      shaded: operands.flatMap(({ quantity }) =>
        termRole(quantity) || quantity.t === undefined ? [] : placeOf(quantity),
      ),
      terms: operands
        .filter(({ quantity }) => termRole(quantity))
        .map((operand) => ({ quantity: operand.quantity, text: termText(operand, values), lit: false })),
      routes,
    });
  };
}
