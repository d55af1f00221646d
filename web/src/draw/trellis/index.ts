import { type Quantity, sameQuantity } from "../../formula/quantity.ts";
import type { Frame, Mark, Scene } from "../marks.ts";
import { fitText, label, line } from "../shapes.ts";
import { mix } from "../theme.ts";
import { backpointer, lattice, route, termMarks } from "./edges.ts";
import { type TrellisLayout, trellisLayout } from "./layout.ts";
import { circle, heatMap, square } from "./nodes.ts";
import type { TrellisPicture } from "./picture.ts";

type Marks = Mark<Quantity>[];

function rowNames(frame: Frame, layout: TrellisLayout, picture: TrellisPicture): Marks {
  const { theme } = frame;
  const { gutter, rowHeight } = layout;
  const size = layout.heat ? 10 : 12;
  const every = Math.ceil(10 / rowHeight) * (rowHeight < 10 ? 2 : 1);
  const marks: Marks = picture.states.flatMap((name, i) => {
    if (i % every > 0) return [];
    const { x, y } = layout.centre({ t: picture.first, i });
    if (gutter > 0)
      return label(0, y, fitText(frame, name, gutter - 4, size, true), { fill: theme.ink, size, bold: true });
    const style = { fill: theme.ink, stroke: theme.surface, size: 11, bold: true, align: "middle" } as const;
    return label(x, y - layout.radius - 8, fitText(frame, name, layout.columnWidth, 11, true), style);
  });
  const caption = (y: number, text: string) =>
    label(0, y, fitText(frame, text, Math.max(36, layout.left + 6)), { fill: theme.muted });
  marks.push(caption(layout.observationY, picture.words.observation));
  if (picture.words.footer) marks.push(caption(layout.footerY, picture.words.footer));
  return marks;
}

function columnCaptions(frame: Frame, layout: TrellisLayout, picture: TrellisPicture): Marks {
  const { theme } = frame;
  const widest = Math.max(...picture.columns.map(({ heading }) => frame.measure(heading, 12, true)));
  const every = Math.ceil((Math.min(widest, 80) + 8) / layout.columnWidth);
  return picture.columns.flatMap((column, k) => {
    const t = picture.first + k;
    const x = layout.columnX(t);
    const bold = picture.selected?.t === t;
    const marks = square(frame, layout, picture, t, column);
    if ((t - (picture.selected?.t ?? 0)) % every === 0) {
      const heading = fitText(frame, column.heading, every * layout.columnWidth - 4, 12, bold);
      marks.push(label(x, 9, heading, { fill: bold ? theme.ink : theme.muted, bold, align: "middle" }));
    }
    if (column.footer) {
      const { text, target } = column.footer;
      const box = {
        x: x - layout.columnWidth / 2 + 2,
        y: layout.footerY - 9,
        width: layout.columnWidth - 4,
        height: 18,
      };
      const fill = sameQuantity(target, picture.lit) ? theme.lit : undefined;
      marks.push({ kind: "rect", ...box, radius: 4, fill, target });
      marks.push(label(x, layout.footerY, text, { fill: theme.ink, align: "middle" }));
    }
    return marks;
  });
}

function outerNodes(frame: Frame, layout: TrellisLayout, picture: TrellisPicture): Marks {
  const { theme } = frame;
  const marks: Marks = [];
  const caption = (t: number, text: string, fill: string) => {
    const { x, y } = layout.centre({ t, i: 0 });
    return label(x, y + layout.radiusAt(t) + 9, text, { fill, size: 11, align: "middle" });
  };
  if (layout.shows(-1)) {
    const look = { fill: mix(theme.surface, theme.start, 0.15), stroke: theme.start, lineWidth: 1.4 };
    const target: Quantity = { kind: "start", i: picture.selected?.i ?? 0 };
    marks.push({
      kind: "circle",
      ...layout.centre({ t: -1, i: 0 }),
      radius: layout.radiusAt(-1),
      ...look,
      target,
    });
    marks.push(caption(-1, picture.words.start, theme.start));
  }
  if (picture.end && layout.shows(picture.length)) {
    marks.push(...circle(frame, layout, picture, { t: picture.length, i: 0 }, picture.end));
    marks.push(caption(picture.length, picture.words.end, theme.transition));
  }
  return marks;
}

function backpointers(frame: Frame, layout: TrellisLayout, picture: TrellisPicture): Marks {
  const { first, length, selected, states } = picture;
  const columns = picture.columns.map(({ cells }) => cells);
  if (picture.end && layout.shows(length)) columns.push([picture.end]);
  return columns.flatMap((cells, k) =>
    cells.flatMap(({ pointer }, i) => {
      const t = first + k;
      const isSelected = selected?.t === t && selected.i === i;
      const crowded = layout.heat && t < length && !isSelected;
      return pointer === undefined || crowded
        ? []
        : backpointer(frame, layout, { t, i }, pointer, states.length - 1, isSelected && states.length <= 4);
    }),
  );
}

function flag({ theme, width, measure }: Frame, layout: TrellisLayout, picture: TrellisPicture): Marks {
  if (!picture.flag || !layout.shows(picture.flag.t)) return [];
  const { t, text } = picture.flag;
  const x = layout.columnX(t) - layout.columnWidth / 2;
  const half = measure(text, 11, true) / 2;
  const style = { fill: theme.error, stroke: theme.surface, size: 11, bold: true, align: "middle" } as const;
  return [
    line(x, 2, x, layout.bottom, { stroke: theme.error, dash: [5, 3] }),
    label(Math.max(half, Math.min(width - half, x)), layout.bottom + 2, text, style),
  ];
}

export function paintTrellis(frame: Frame, picture: TrellisPicture): Scene<Quantity> {
  const layout = trellisLayout(frame, picture);
  const { first, columns, length } = picture;
  const terms = (picture.terms ?? [])
    .filter(
      ({ quantity }) =>
        !layout.heat ||
        (!layout.numbered && quantity.kind === "emission" && quantity.i === picture.selected?.i),
    )
    .map((term) => termMarks(frame, layout, picture, term));
  const edges: Marks = [
    ...(layout.heat ? heatMap(frame, layout, picture) : lattice(frame, layout, picture)),
    ...(picture.routes ?? []).flatMap((path) => route(frame, layout, picture, path)),
    ...terms.flatMap(([under]) => under),
    ...backpointers(frame, layout, picture),
  ];
  // Edges to columns out of sight are cut short, which shows that the trellis goes on.
  const from = first === 0 ? 0 : layout.left - (layout.heat ? 4 : 12);
  const to = first + columns.length === length ? frame.width : layout.right + (layout.heat ? 4 : 0);
  const cells = layout.heat
    ? []
    : columns.flatMap(({ cells }, k) =>
        cells.flatMap((cell, i) => circle(frame, layout, picture, { t: first + k, i }, cell)),
      );
  return {
    height: layout.height,
    marks: [
      { kind: "clip", x: from, y: 0, width: to - from, height: layout.height, marks: edges },
      ...cells,
      ...outerNodes(frame, layout, picture),
      ...columnCaptions(frame, layout, picture),
      ...rowNames(frame, layout, picture),
      ...flag(frame, layout, picture),
      ...terms.flatMap(([, over]) => over),
    ],
  };
}
