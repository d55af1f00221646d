import { isTable } from "../library/family.ts";
import { paintBars } from "./diagram-bars.ts";
import { mostDrawnNodes, paintChain } from "./diagram-chain.ts";
import type { Diagram, DiagramTarget } from "./diagram-data.ts";
import { paintDensities } from "./diagram-densities.ts";
import { paintHeat } from "./diagram-heat.ts";
import type { Painter } from "./marks.ts";

export type { Diagram, DiagramTarget } from "./diagram-data.ts";

/** Wider than this, a diagram is centred rather than stretched. */
const widest = 420;

/** The states and their transitions, above what each state emits. Large tables become heat maps. */
export function paintDiagram(diagram: Diagram): Painter<DiagramTarget> {
  const { model } = diagram;
  return (frame) => {
    const width = Math.min(frame.width, widest);
    const top = { x: (frame.width - width) / 2, y: 0, width };
    const chain =
      model.states.length <= mostDrawnNodes
        ? paintChain(diagram, frame, top)
        : paintHeat(diagram, frame, top, "transitions");
    const below = { ...top, y: chain.height };
    const emissions = isTable(model.emissions)
      ? (paintBars(diagram, frame, below) ?? paintHeat(diagram, frame, below, "emissions"))
      : paintDensities(diagram, frame, below);
    return { height: chain.height + emissions.height, marks: [...chain.marks, ...emissions.marks] };
  };
}
