import { gridOf, type Parameter, sameParameter } from "../demo/parameter.ts";
import { modelText } from "../text/model.ts";
import { type Band, cellLabel, type Diagram, type DiagramTarget, extentOf } from "./diagram-data.ts";
import type { Frame, Mark, Point, Scene } from "./marks.ts";
import { arrowhead, at, fitText, label, towards } from "./shapes.ts";
import { mix } from "./theme.ts";

export const mostDrawnNodes = 12;
/** With more edges than this, only the lit ones are labelled. */
const mostLabelledEdges = 12;

interface Node extends Point {
  radius: number;
  /** The direction of its loop, in radians. */
  outwards: number;
}

/** A drawn edge: its line, the last stretch of its arrow, where its label goes and where it can be picked. */
interface Route {
  d: string;
  before: Point;
  tip: Point;
  labelAt: Point;
  grips: Point[];
}

const up = -Math.PI / 2;
const loopReach = 19;

const offset = ({ x, y }: Point, angle: number, distance: number): Point => ({
  x: x + distance * Math.cos(angle),
  y: y + distance * Math.sin(angle),
});

/** "First coding exon" is FCE in a circle too small for it, unless another state has those initials. */
function nameWithin(frame: Frame, states: readonly string[], state: number, room: number): string {
  const initialsOf = (name: string) => (name.match(/(?<!\S)\S/gu) ?? []).join("").toUpperCase();
  const name = states[state];
  const initials = initialsOf(name);
  const areTelling =
    initials.length > 1 && states.filter((other) => initialsOf(other) === initials).length === 1;
  return areTelling && frame.measure(name, 10, true) > room ? initials : name;
}

/** One or two nodes stand in a line, over their emission bars. More stand on a ring, clockwise from top left. */
function placeNodes(count: number, { x, y, width }: Band): Node[] {
  const radius = count <= 2 ? 27 : count <= 4 ? 25 : count <= 6 ? 21 : count <= 9 ? 17 : 14;
  const top = y + radius + loopReach + 16;
  if (count <= 2) {
    return Array.from({ length: count }, (_, k) => ({
      x: x + (width * (k + 0.5)) / count,
      y: top,
      radius,
      outwards: up,
    }));
  }
  const angles = Array.from({ length: count }, (_, k) => up + ((2 * k - 1) * Math.PI) / count);
  const widestCosine = Math.max(...angles.map(Math.cos));
  const across = (count <= 4 ? width * 0.33 : width / 2 - radius - loopReach - 8) / widestCosine;
  const down = count === 3 ? 60 : count === 4 ? 66 : 62 + 2 * count;
  return angles.map((angle) => ({
    x: x + width / 2 + across * Math.cos(angle),
    y: top + down * (Math.sin(angle) - Math.sin(angles[0])),
    radius,
    outwards: count <= 4 ? Math.sign(Math.sin(angle)) * -up : angle,
  }));
}

function loop(node: Node): Route {
  const { radius, outwards } = node;
  const [start, tip] = [offset(node, outwards - 0.45, radius), offset(node, outwards + 0.45, radius)];
  const control = (turn: number) => offset(node, outwards + turn, radius + loopReach * 1.75);
  const before = control(0.5);
  const apex = offset(node, outwards, radius + loopReach - 3);
  return {
    d: `M${at(start)}C${at(control(-0.5))} ${at(before)} ${at(towards(tip, before, 4))}`,
    before,
    tip,
    labelAt: offset(apex, Math.sin(outwards) > 0.1 ? -up : up, 12),
    grips: [apex],
  };
}

/** Edges keep to their left, so that the two directions lie side by side. */
function arrow(from: Node, to: Node, labelShare: number): Route {
  const left = Math.atan2(to.y - from.y, to.x - from.x) + up;
  const [a, b] = [from, to].map((node) => offset(node, left, from.radius / 4));
  const [start, tip] = [towards(a, b, from.radius), towards(b, a, to.radius)];
  const along = (share: number) => ({
    x: start.x + (tip.x - start.x) * share,
    y: start.y + (tip.y - start.y) * share,
  });
  return {
    d: `M${at(start)}L${at(towards(tip, start, 5))}`,
    before: start,
    tip,
    labelAt: offset(along(labelShare), left, 9 + 9 * Math.abs(Math.cos(left))),
    grips: [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => offset(along(share), left, 3)),
  };
}

function nodeMarks(
  { model, active, lit = [] }: Diagram,
  frame: Frame,
  node: Node,
  state: number,
): Mark<DiagramTarget>[] {
  const { theme } = frame;
  const { x, y, radius } = node;
  const circle = { kind: "circle", x, y, radius } as const;
  if (state === model.states.length) {
    return [
      { ...circle, fill: theme.surface, stroke: theme.transition },
      { ...circle, radius: radius - 3, stroke: theme.transition },
      label(x, y, modelText.endNode, { fill: theme.transition, align: "middle", size: 11 }),
    ];
  }
  const colour = theme.state(state);
  const isActive = active?.state === state;
  const starts = lit.some(({ grid, column }) => grid === "start" && column === state);
  const room = 2 * radius - 4;
  const name = nameWithin(frame, model.states, state, room);
  const size = [12, 11].find((size) => frame.measure(name, size, true) <= room) ?? 10;
  return [
    ...(starts
      ? [{ ...circle, radius: radius + 4, fill: theme.lit, stroke: theme.start, lineWidth: 2 }]
      : []),
    {
      ...circle,
      fill: mix(theme.surface, colour, isActive ? 0.42 : 0.15),
      stroke: colour,
      lineWidth: isActive ? 3.5 : 1.5,
      target: () => ({ grid: "transitions", row: state, column: state }),
    },
    label(x, y, fitText(frame, name, room, size, true), {
      fill: theme.ink,
      align: "middle",
      size,
      bold: true,
    }),
  ];
}

/** States as circles, and transitions as arrows whose width follows their probability. */
export function paintChain(diagram: Diagram, frame: Frame, band: Band): Scene<DiagramTarget> {
  const { model, active, lit = [] } = diagram;
  const { theme } = frame;
  const rows = gridOf(model, "transitions");
  const nodes = placeNodes(rows[0].length, band);
  if (model.end) nodes[rows.length].radius = Math.min(nodes[0].radius, 17);

  const edges = rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const parameter: Parameter = { grid: "transitions", row, column };
      const isLit =
        lit.some((other) => sameParameter(other, parameter)) ||
        (active?.from === row && active.state === column);
      return extentOf(cell) > 0 || isLit ? { cell, parameter, isLit } : [];
    }),
  );
  const crowded = edges.length > mostLabelledEdges;

  const [lines, labels]: Mark<DiagramTarget>[][] = [[], []];
  for (const { cell, parameter, isLit } of edges.toSorted((a, b) => Number(a.isLit) - Number(b.isLit))) {
    const [from, to] = [nodes[parameter.row], nodes[parameter.column]];
    // The diagonals of a square cross in the middle, so their labels move off it.
    const isDiagonal =
      nodes.length > 3 && Math.abs(parameter.row - parameter.column) % (nodes.length - 1) > 1;
    const { d, before, tip, labelAt, grips } =
      from === to ? loop(from) : arrow(from, to, isDiagonal ? 0.25 : 0.5);
    const extent = extentOf(cell);
    const lineWidth = (crowded ? 0.6 : 1) + 3 * extent;
    const colour =
      crowded && !isLit
        ? mix(theme.surface, theme.transition, 0.25 + 0.75 * Math.sqrt(extent))
        : theme.transition;
    const target = () => parameter;
    if (isLit) lines.push({ kind: "path", d, stroke: theme.lit, lineWidth: lineWidth + 8 });
    lines.push(
      { kind: "path", d, stroke: colour, lineWidth, dash: extent > 0 ? undefined : [3, 3] },
      arrowhead(before, tip, 5 + lineWidth * 1.3, { fill: colour }),
      ...grips.map((grip) => ({ kind: "circle", ...grip, radius: 9, target }) as const),
    );
    if (crowded && !isLit) continue;
    const style = {
      fill: theme.transition,
      stroke: isLit ? theme.lit : theme.surface,
      bold: isLit,
      size: 11.5,
    };
    labels.push(label(labelAt.x, labelAt.y, cellLabel(cell), { ...style, align: "middle" }), {
      kind: "circle",
      ...labelAt,
      radius: 12,
      target,
    });
  }

  const bottomOf = (node: Node, state: number) =>
    node.y + node.radius + (state < rows.length && Math.sin(node.outwards) > 0.1 ? loopReach + 16 : 5);
  return {
    height: Math.max(...nodes.map(bottomOf)) - band.y,
    marks: [...lines, ...nodes.flatMap((node, state) => nodeMarks(diagram, frame, node, state)), ...labels],
  };
}
