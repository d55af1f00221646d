import { gridOf } from "../demo/parameter.ts";
import type { Table } from "../library/types.ts";
import { modelText } from "../text/model.ts";
import { type Band, type Diagram, type DiagramTarget, extentOf } from "./diagram-data.ts";
import type { Frame, Mark, Scene } from "./marks.ts";
import { clamp, fitText, label, rect } from "./shapes.ts";
import { channels } from "./theme.ts";

const mostColumns = 260;
/** Out of 255, leaving a ring of ink visible on the darkest cell. */
const strongestShade = 190;
const captionHeight = 20;
const namedRowHeight = 12;

/** A row's largest entry in each run of columns, kept so that an edit only costs the rows it changes. */
const binned = new WeakMap<Table[number], Float32Array>();

function binsOf(cells: Table[number]): Float32Array {
  let bins = binned.get(cells);
  if (bins) return bins;
  bins = new Float32Array(Math.min(cells.length, mostColumns));
  for (let column = 0; column < cells.length; column++) {
    const bin = Math.floor((column * bins.length) / cells.length);
    bins[bin] = Math.max(bins[bin], extentOf(cells[column]));
  }
  binned.set(cells, bins);
  return bins;
}

function shades(rows: Table, colour: string) {
  const bins = rows.map(binsOf);
  const columns = bins[0].length;
  const largest = Math.max(...bins.map((row) => Math.max(...row))) || 1;
  const pixels = new Uint8ClampedArray(4 * columns * rows.length);
  const rgb = channels(colour);
  for (let k = 0; k < columns * rows.length; k++) {
    pixels.set(rgb, 4 * k);
    // The square root keeps small probabilities visible beside a strong diagonal.
    pixels[4 * k + 3] = strongestShade * Math.sqrt(bins[Math.floor(k / columns)][k % columns] / largest);
  }
  return { columns, pixels };
}

/** A table too large for arrows or bars, with one shaded row for each state. */
export function paintHeat(
  diagram: Diagram,
  frame: Frame,
  band: Band,
  grid: "transitions" | "emissions",
): Scene<DiagramTarget> {
  const { model, active, lit = [] } = diagram;
  const { theme } = frame;
  const rows = gridOf(model, grid);
  const columns = rows[0].length;
  const colour = grid === "transitions" ? theme.transition : theme.emission;
  const height = Math.min(rows.length * namedRowHeight, grid === "transitions" ? 192 : 120);
  const rowHeight = height / rows.length;
  const margin = 46;
  const box = { x: band.x + margin, y: band.y + captionHeight, width: band.width - margin - 1, height };
  const columnWidth = box.width / columns;

  const every = Math.ceil(namedRowHeight / rowHeight);
  const names = model.states.flatMap((name, row) => {
    const y = box.y + (row + 0.5) * rowHeight;
    const text = () => fitText(frame, name, margin - 5, 10);
    return row % every === 0
      ? label(box.x - 4, y, text(), { fill: theme.muted, size: 10, align: "end" })
      : [];
  });
  const current = grid === "transitions" ? [active?.from, active?.state] : [active?.state, active?.observed];
  const rings = [
    current,
    ...lit.filter((cell) => cell.grid === grid).map(({ row, column }) => [row, column]),
  ].flatMap(([row = Number.NaN, column = Number.NaN]): Mark[] => {
    const centre = { x: box.x + (column + 0.5) * columnWidth, y: box.y + (row + 0.5) * rowHeight };
    return Number.isNaN(row + column)
      ? []
      : [{ kind: "circle", ...centre, radius: 5, stroke: theme.ink, lineWidth: 1.5 }];
  });
  const target: DiagramTarget = ({ x, y }) => ({
    grid,
    row: clamp(Math.floor((y - box.y) / rowHeight), 0, rows.length - 1),
    column: clamp(Math.floor((x - box.x) / columnWidth), 0, columns - 1),
  });
  return {
    height: captionHeight + height + 4,
    marks: [
      label(box.x, band.y + 10, modelText.heatCaption[grid], { fill: colour, size: 11 }),
      { kind: "raster", ...box, ...shades(rows, colour) },
      { ...rect(box, { stroke: theme.line }), target },
      ...names,
      ...rings,
    ],
  };
}
