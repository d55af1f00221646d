import { isShown } from "../../demo/demo.ts";
import { columnsThatFit } from "../../draw/trellis/layout.ts";
import { firstColumn, followedPath } from "../../store/navigation.ts";
import { overlaidPaths } from "../../store/overlays.ts";
import { cellKind, courseOf, selectedCell } from "../../store/selection.ts";
import { Panel } from "../panel.ts";
import { TrellisSource } from "./source.ts";

/** The table's width in columns when there is no picture to follow. */
const tableColumns = 8;

/** What the trellis panel asks of the engine: the columns that fit its width, and the selected number's formula. */
export class TrellisQuestions extends Panel {
  static override properties = { width: { state: true } };

  declare width: number | undefined;

  protected readonly window = this.ask("trellisWindow", () => {
    const { demo } = this.store;
    const kind = cellKind(demo);
    const step = kind === "joint" ? undefined : demo.step;
    const range = this.range;
    return (
      range && { ...range, layer: kind === "joint" ? "alpha" : kind, scaled: demo.values === "scaled", step }
    );
  });

  protected readonly path = this.ask("pathWindow", () => {
    const { demo, outcome } = this.store;
    const range = this.range;
    return range && outcome && cellKind(demo) === "joint"
      ? { ...range, path: followedPath(demo, outcome) }
      : undefined;
  });

  protected readonly overlay = this.ask("overlay", () => {
    const paths = overlaidPaths(this.store);
    const range = this.range;
    return (
      paths && range && { ...paths, first: range.first, last: range.first + range.count, bins: range.count }
    );
  });

  protected readonly explanation = this.ask("explain", () => {
    const { demo, outcome, selection: quantity } = this.store;
    if (!outcome || !quantity || this.concealed) return undefined;
    const path = quantity.kind === "joint" ? followedPath(demo, outcome) : undefined;
    return { quantity, scaled: demo.values === "scaled", path };
  });

  protected get range(): { first: number; count: number } | undefined {
    const { demo, outcome } = this.store;
    const drawn = isShown(demo, "trellis");
    if (!outcome || (drawn && !this.width)) return undefined;
    const { states, end } = outcome.model;
    const { length } = outcome.totals;
    const count = drawn
      ? columnsThatFit(this.width ?? 0, { states, length, hasEnd: Boolean(end) })
      : Math.min(tableColumns, length);
    return { first: firstColumn(demo, outcome, count), count };
  }

  /** Whether stepping has not yet reached the selected cell. */
  protected get concealed(): boolean {
    const { demo, outcome } = this.store;
    if (!outcome || demo.step === undefined || demo.quantity) return false;
    const { t, i } = selectedCell(demo, outcome);
    return courseOf(demo, outcome).stepOf(t, i) > demo.step;
  }

  protected get source(): TrellisSource | undefined {
    const { demo, outcome } = this.store;
    const { params, value } = this.window;
    if (!outcome || !params || !value || (cellKind(demo) === "joint" && !this.path.value)) return undefined;
    return new TrellisSource(demo, outcome, params, value, this.path.value);
  }
}
