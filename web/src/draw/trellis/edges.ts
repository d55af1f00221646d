import { type Quantity, sameQuantity } from "../../formula/quantity.ts";
import type { Frame, Mark, Point, Style } from "../marks.ts";
import { arrowhead, at, label, polyline, towards } from "../shapes.ts";
import type { TrellisLayout } from "./layout.ts";
import type { Place, Route, Term, TrellisPicture } from "./picture.ts";

type Marks = Mark<Quantity>[];

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** Where the edge between two nodes leaves one rim and meets the other. */
function rims(layout: TrellisLayout, from: Place, to: Place): [Point, Point] {
  const [a, b] = [layout.centre(from), layout.centre(to)];
  const [leaving, meeting] = [layout.radiusAt(from.t), layout.radiusAt(to.t)];
  if (layout.ported)
    return [
      { x: a.x + leaving, y: a.y },
      { x: b.x - meeting, y: b.y },
    ];
  return [towards(a, b, leaving), towards(b, a, meeting)];
}

/** Every edge that the model allows, faintly; or, where a column has flows, as wide as each is likely. */
export function lattice({ theme }: Frame, layout: TrellisLayout, picture: TrellisPicture): Marks {
  const { first, columns, states, length } = picture;
  const flows: Marks = [];
  let d = "";
  for (let t = first; t <= first + columns.length; t++) {
    if (t === length && !picture.end) break;
    const widths = columns[t - 1 - first]?.flows;
    for (const i of t === 0 ? [-1] : states.keys()) {
      for (const j of t === length ? [-1] : states.keys()) {
        if (!picture.hasEdge(i, j)) continue;
        const [a, b] = rims(layout, { t: t - 1, i }, { t, i: j });
        d += `M${at(a)}L${at(b)}`;
        const flow = t < length ? widths?.[i * states.length + j] : undefined;
        if (flow === undefined) continue;
        const target: Quantity = { kind: "xi", t: t - 1, i, j };
        const stroke = sameQuantity(target, picture.lit) ? theme.focus : theme.muted;
        if (flow > 0.002) flows.push(polyline([a, b], { stroke, lineWidth: 0.5 + 11 * flow, opacity: 0.7 }));
        for (const share of i === j ? [0.25, 0.5, 0.75] : [0.2, 0.8]) {
          flows.push({ kind: "circle", ...between(a, b, share), radius: 9, target });
        }
      }
    }
  }
  return [{ kind: "path", d, stroke: theme.border, lineWidth: states.length > 3 ? 0.3 : 0.6 }, ...flows];
}

export function route({ theme }: Frame, layout: TrellisLayout, picture: TrellisPicture, path: Route): Marks {
  // Over a heat map with no numbers a path must be thin to show its row; elsewhere it is a pale band.
  const thin = !layout.numbered;
  const band = { lineWidth: thin ? 2 : layout.heat ? 5 : 9, opacity: thin ? 1 : 0.3 };
  const styles: Record<Route["look"], Style> = {
    best: { stroke: theme.pointer, ...band },
    chosen: { stroke: theme.ink, ...band },
    other: { stroke: theme.focus, lineWidth: thin ? 1 : 4, opacity: thin ? 0.5 : 0.2 },
  };
  const stateAt = (t: number) => {
    const isOuterNode = t < 0 || (t === picture.length && picture.end?.written);
    return isOuterNode ? 0 : (path.states[t - path.first] ?? -1);
  };
  let d = "";
  for (let t = picture.first; t <= picture.first + picture.columns.length; t++) {
    const [i, j] = [stateAt(t - 1), stateAt(t)];
    if (i >= 0 && j >= 0)
      d += `M${rims(layout, { t: t - 1, i }, { t, i: j })
        .map(at)
        .join("L")}`;
  }
  return [{ kind: "path", d, ...styles[path.look] }];
}

/** A red arrow from a cell back to its best predecessor, bowed so that it clears the edge's label. */
export function backpointer(
  { theme }: Frame,
  layout: TrellisLayout,
  cell: Place,
  to: number,
  lastRow: number,
  isLabelled: boolean,
): Marks {
  const [from, back] = [layout.centre(cell), layout.centre({ t: cell.t - 1, i: to })];
  const level = from.y === back.y;
  const bow = level ? (to === lastRow && lastRow > 0 ? 26 : -26) : from.y < back.y ? 16 : -16;
  const middle = between(from, back, 0.5);
  const straight = layout.ported && (layout.heat || !level);
  // On its edge a pointer would be red dashes on green.
  const lift = isLabelled && !layout.heat ? Math.sign(bow) * (24 + Math.abs(from.y - back.y) / 4) : 0;
  const control = straight
    ? { ...middle, y: middle.y + lift }
    : { x: middle.x + (level ? 0 : 10), y: middle.y + bow };
  const [tip, tail] = straight
    ? rims(layout, { t: cell.t - 1, i: to }, cell)
    : [
        towards(back, control, layout.radiusAt(cell.t - 1) + 1),
        towards(from, control, layout.radiusAt(cell.t)),
      ];
  return [
    {
      kind: "path",
      d: `M${at(tail)}Q${at(control)} ${at(tip)}`,
      stroke: theme.pointer,
      lineWidth: 1.4,
      dash: [4, 2.5],
    },
    arrowhead(control, tip, 7, { fill: theme.pointer }),
  ];
}

function tag(frame: Frame, point: Point, term: Term, colour: string): Marks {
  const width = frame.measure(term.text, 11.5, true) + 6;
  const box = { x: point.x - width / 2, y: point.y - 8, width, height: 16, radius: 4 };
  const fill = term.lit ? frame.theme.lit : frame.theme.surface;
  return [
    { kind: "rect", ...box, fill, target: term.quantity },
    label(point.x, point.y, term.text, { fill: colour, size: 11.5, bold: true, align: "middle" }),
  ];
}

function endsOf({ kind, t = 0, i = 0, j = 0 }: Quantity, length: number): [Place, Place] {
  if (kind === "start")
    return [
      { t: -1, i },
      { t: 0, i },
    ];
  if (kind === "end")
    return [
      { t: length - 1, i },
      { t: length, i },
    ];
  return [
    { t: t - 1, i },
    { t, i: j },
  ];
}

/** A term's edge, which goes under the nodes, and its number, which goes over them. */
export function termMarks(
  frame: Frame,
  layout: TrellisLayout,
  picture: TrellisPicture,
  term: Term,
): [Marks, Marks] {
  const { kind, t = 0, i = 0 } = term.quantity;
  const lineWidth = term.lit ? 3.5 : 2;
  if (kind === "emission") {
    if (!layout.shows(t)) return [[], []];
    const stroke = frame.theme.emission;
    const cell = layout.centre({ t, i });
    const square = { x: cell.x, y: layout.observationY - layout.square / 2 };
    const side = cell.x + Math.max(layout.radius, layout.columnWidth / 3) + 20;
    // From any row but the last, the edge swings round the cells below.
    const straight = i === picture.states.length - 1;
    const d = straight
      ? `M${at(cell)}L${at(square)}`
      : `M${at(cell)}C${at({ x: side, y: cell.y + 25 })} ${at({ x: side, y: square.y - 10 })} ${at(square)}`;
    const half = frame.measure(term.text, 11.5, true) / 2;
    // On a phone there is no room between the circles, so the number goes by the square.
    const beside =
      straight || layout.gutter === 0
        ? { x: cell.x + (straight ? half + 7 : -half), y: square.y - 10 }
        : {
            x: cell.x + (layout.radius || layout.columnWidth / 2) + half + 4,
            y: cell.y + layout.radius * 0.75,
          };
    beside.x = Math.min(beside.x, frame.width - half - 4);
    return [[{ kind: "path", d, stroke, lineWidth }], tag(frame, beside, term, stroke)];
  }
  const [from, to] = endsOf(term.quantity, picture.length);
  if (!layout.shows(from.t) && !layout.shows(to.t)) return [[], []];
  const stroke = kind === "start" ? frame.theme.start : frame.theme.transition;
  const [a, b] = rims(layout, from, to);
  // Edges that share a node are furthest apart at their other end, so the number goes there.
  const [far, shared] = picture.selected?.t === from.t ? [b, a] : [a, b];
  const half = frame.measure(term.text, 11.5, true) / 2;
  const place =
    layout.ported && from.t >= 0 && picture.states.length > 4
      ? { x: far.x + Math.sign(shared.x - far.x) * (half + 6), y: far.y }
      : between(far, shared, a.y === b.y || from.t < 0 || layout.heat ? 0.5 : 0.4);
  return [[polyline([a, b], { stroke, lineWidth })], tag(frame, place, term, stroke)];
}
