import { gridOf, type Parameter, sameParameter } from "../demo/parameter.ts";
import { type Band, type Diagram, type DiagramTarget, extentOf } from "./diagram-data.ts";
import type { Frame, Mark, Scene } from "./marks.ts";
import { fitText, label, line, rect } from "./shapes.ts";

const narrowestBar = 8;
const widestBar = 26;
const gap = 12;
const mostAcross = 4;
const mostDown = 3;
const labelHeight = 15;

/** One small bar chart for each state, all on one scale. Undefined when they would not fit. */
export function paintBars(diagram: Diagram, frame: Frame, band: Band): Scene<DiagramTarget> | undefined {
  const { model, active, lit = [] } = diagram;
  const { states, symbols = [] } = model;
  const { theme } = frame;
  const fitting = Math.min(mostAcross, Math.floor(band.width / (symbols.length * narrowestBar + gap)));
  const down = Math.ceil(states.length / fitting);
  if (down > mostDown) return undefined;

  const across = Math.ceil(states.length / down);
  // Two charts stand under their own circles, and need no names.
  const nameHeight = down === 1 && states.length <= 2 && !model.end ? 0 : labelHeight;
  const barHeight = down === 1 ? 38 : 26;
  const chartHeight = 4 + nameHeight + barHeight + labelHeight;
  const slot = band.width / across;
  const pitch = Math.min(widestBar, (slot - (across === 2 ? 3 * gap : gap)) / symbols.length);
  const rows = gridOf(model, "emissions");
  const tallest = Math.max(...rows.flat().map(extentOf)) || 1;
  const namesFit = symbols.every((symbol) => frame.measure(symbol, 10) <= pitch + 1) || pitch >= 20;

  const initials = symbols.map(([initial]) => initial);
  const initialsHelp = new Set(initials).size > symbols.length / 2;

  const marks = rows.flatMap((cells, row): Mark<DiagramTarget>[] => {
    const centre = band.x + slot * ((row % across) + 0.5);
    const left = centre - (pitch * symbols.length) / 2;
    const top = band.y + 4 + chartHeight * Math.floor(row / across);
    const base = top + nameHeight + barHeight;
    const name = fitText(frame, states[row], slot - 4, 11, true);
    const bars = cells.flatMap((cell, column): Mark<DiagramTarget>[] => {
      const parameter: Parameter = { grid: "emissions", row, column };
      const isLit =
        lit.some((other) => sameParameter(other, parameter)) ||
        (active?.state === row && active.observed === column);
      const x = left + pitch * column;
      const height = (barHeight * extentOf(cell)) / tallest;
      const area = { x, y: base - barHeight - 1, width: pitch, height: barHeight + labelHeight };
      const text = namesFit
        ? fitText(frame, symbols[column], pitch + 1, 10)
        : initialsHelp
          ? initials[column]
          : "";
      return [
        { ...rect(area, { fill: isLit ? theme.lit : undefined, radius: 3 }), target: () => parameter },
        rect(
          { x: x + 1, y: base - height, width: pitch - 2, height },
          { fill: theme.state(row), stroke: isLit ? theme.emission : undefined, lineWidth: 1.5 },
        ),
        label(x + pitch / 2, base + 8, text, {
          fill: isLit ? theme.emission : theme.muted,
          size: 10,
          align: "middle",
          bold: isLit,
        }),
      ];
    });
    return [
      line(left, base + 0.5, 2 * centre - left, base + 0.5, { stroke: theme.line }),
      ...bars,
      ...(nameHeight
        ? [label(centre, top + 6, name, { fill: theme.ink, size: 11, align: "middle", bold: true })]
        : []),
    ];
  });
  return { height: down * chartHeight, marks };
}
