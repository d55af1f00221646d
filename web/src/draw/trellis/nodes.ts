import { formatPower, formatWritten, type Written } from "../../formula/format.ts";
import { type Quantity, sameQuantity } from "../../formula/quantity.ts";
import type { Frame, Mark, Point } from "../marks.ts";
import { fitText, label, rect } from "../shapes.ts";
import { channels, mix } from "../theme.ts";
import type { TrellisLayout } from "./layout.ts";
import type { Cell, Column, Place, TrellisPicture } from "./picture.ts";

type Marks = Mark<Quantity>[];

/** Each face's pips, as cells 0 to 8 of a 3 × 3 grid. */
const pips = ["", "4", "08", "048", "0268", "02468", "023568"];

/** A power of ten, or the decimals of a long log, go on a second line. */
function lines({ digits, power }: Written): string[] {
  if (power !== undefined) return [digits, formatPower(power).replace(" ", "")];
  return digits.length > 8 && digits.includes(",") ? digits.split(/(?=\.)/) : [digits];
}

function value(frame: Frame, { x, y }: Point, radius: number, written: Written): Marks {
  return lines(written).map((text, k, all) => {
    const room = 2 * radius - (all.length > 1 ? 7 : 4);
    const size = Math.min(12, (12 * room) / frame.measure(text, 12));
    return label(x, y + (k - (all.length - 1) / 2) * 13, text, {
      fill: frame.theme.ink,
      size,
      align: "middle",
    });
  });
}

const isAt = (place: Place | undefined, { t, i }: Place, length: number) =>
  place?.t === t && (place.i === i || t === length);

/** A state's circle, or the end node. */
export function circle(
  frame: Frame,
  layout: TrellisLayout,
  picture: TrellisPicture,
  place: Place,
  cell: Cell,
): Marks {
  const { theme } = frame;
  const centre = layout.centre(place);
  const radius = layout.radiusAt(place.t);
  const colour = place.t === picture.length ? theme.transition : theme.state(place.i);
  const selected = isAt(picture.selected, place, picture.length);
  const shaded = picture.shaded?.some((other) => isAt(other, place, picture.length));
  const tint = cell.written ? (shaded ? 0.42 : 0.03 + 0.17 * cell.share) : 0;
  const rim = selected
    ? theme.ink
    : cell.written
      ? mix(colour, theme.ink, 0.2)
      : mix(theme.surface, colour, 0.6);
  const marks: Marks = [];
  if (sameQuantity(cell.target, picture.lit)) {
    marks.push({ kind: "circle", ...centre, radius: radius + 6, fill: theme.lit, stroke: theme.focus });
  }
  const look = {
    fill: mix(theme.surface, colour, tint),
    stroke: rim,
    lineWidth: selected ? 3 : shaded ? 2.5 : 1.4,
  };
  marks.push({ kind: "circle", ...centre, radius, ...look, target: cell.target });
  if (cell.written) marks.push(...value(frame, centre, radius, cell.written));
  if (cell.tied) {
    const style = {
      fill: theme.pointer,
      stroke: theme.surface,
      size: 10,
      bold: true,
      align: "middle",
    } as const;
    marks.push(label(centre.x, centre.y - radius, picture.words.tie, style));
  }
  return marks;
}

/** Many states: one tinted rectangle a cell, by the square root of its share so that small ones still show. */
export function heatMap({ theme, measure }: Frame, layout: TrellisLayout, picture: TrellisPicture): Marks {
  const { columns, states, first } = picture;
  const { left, right, top, bottom, columnWidth, rowHeight } = layout;
  const boxOf = ({ t, i }: Place) => ({
    x: left + (t - first) * columnWidth,
    y: top + i * rowHeight,
    width: columnWidth,
    height: rowHeight,
  });
  const pixels = new Uint8ClampedArray(columns.length * states.length * 4);
  const colour = channels(theme.state(0));
  const targets: Marks = [];
  const outlines: Marks = [];
  for (const [k, { cells }] of columns.entries()) {
    for (const [i, cell] of cells.entries()) {
      const box = boxOf({ t: first + k, i });
      pixels.set(
        [...colour, cell.written ? 14 + (layout.numbered ? 110 : 241) * Math.sqrt(cell.share) : 0],
        (i * columns.length + k) * 4,
      );
      targets.push({ kind: "rect", ...box, target: cell.target });
      if (layout.numbered && cell.written) {
        const text = formatWritten(cell.written).replaceAll(" ", "");
        const size = Math.min(11, (11 * (columnWidth - 6)) / measure(text, 11));
        outlines.push(
          label(box.x + columnWidth / 2, box.y + rowHeight / 2, text, {
            fill: theme.ink,
            size,
            align: "middle",
          }),
        );
      }
      if (sameQuantity(cell.target, picture.lit))
        outlines.push(rect(box, { stroke: theme.focus, lineWidth: 2 }));
    }
  }
  const source = picture.shaded?.find(({ t }) => t !== picture.selected?.t && layout.shows(t));
  if (source) {
    const box = { ...boxOf({ t: source.t, i: 0 }), height: bottom - top };
    outlines.push(rect(box, { stroke: theme.transition, dash: [3, 2] }));
  }
  const { selected } = picture;
  if (selected && selected.t < picture.length && layout.shows(selected.t)) {
    outlines.push(rect(boxOf(selected), { stroke: theme.ink, lineWidth: 2 }));
  }
  const area = { x: left, y: top, width: right - left, height: bottom - top };
  const raster: Marks = [{ kind: "raster", ...area, columns: columns.length, pixels }];
  return [...raster, rect(area, { stroke: theme.line }), ...targets, ...outlines];
}

/** An observation's square: pips for a die, the symbol otherwise, and a dashed gap where it is missing. */
export function square(
  frame: Frame,
  layout: TrellisLayout,
  picture: TrellisPicture,
  t: number,
  column: Column,
): Marks {
  const { theme } = frame;
  const { observed } = column;
  const [x, y, size] = [layout.columnX(t), layout.observationY, layout.square];
  const used = picture.terms?.some(({ quantity }) => quantity.kind === "emission" && quantity.t === t);
  const face = picture.dice && observed ? pips[Number(observed)] : undefined;
  const text =
    face || observed === undefined
      ? ""
      : fitText(frame, observed?.replace(/^ $/, "␣") ?? "?", layout.columnWidth - 12);
  const width = Math.max(size, frame.measure(text, 12) + 10);
  const stroke = used ? theme.emission : observed === undefined ? theme.line : theme.border;
  const box = { x: x - width / 2, y: y - size / 2, width, height: size, radius: 5 };
  const look = {
    fill: theme.surface,
    stroke,
    lineWidth: used ? 2 : 1,
    dash: observed === null ? [3, 2] : undefined,
  };
  const offset = (index: number) => (index - 1) * size * 0.26;
  return [
    { kind: "rect", ...box, ...look, target: column.observedTarget },
    label(x, y, text, { fill: theme.ink, align: "middle" }),
    ...Array.from(face ?? "", Number).map((pip): Mark => {
      const centre = { x: x + offset(pip % 3), y: y + offset(Math.floor(pip / 3)) };
      return { kind: "circle", ...centre, radius: size * 0.08, fill: theme.ink };
    }),
  ];
}
