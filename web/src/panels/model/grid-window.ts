import type { ReactiveController, ReactiveControllerHost } from "lit";
import { clamp } from "../../draw/shapes.ts";

/** In em. The style sheet reads the same sizes from custom properties. */
export const rowHeight = 1.8;
export const mostRowsInSight = 10.5;

export interface GridSize {
  rows: number;
  columns: number;
  /** In em: the column of row names, and each other column at its narrowest. */
  nameWidth: number;
  columnWidth: number;
}

const run = (first: number, count: number) => Array.from({ length: count }, (_, k) => first + k);

/** Tells which rows and columns of a scrolling table are in sight, so that only those are rendered. */
export class GridWindow implements ReactiveController {
  private place = { row: 0, column: 0, across: 10 };

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly size: () => GridSize,
  ) {
    host.addController(this);
  }

  get rows(): number[] {
    return this.span(this.place.row, Math.ceil(mostRowsInSight) + 2, this.size().rows);
  }

  get columns(): number[] {
    return this.span(this.place.column, this.place.across, this.size().columns);
  }

  hostUpdated(): void {
    if (this.size().columns > 10) this.follow();
  }

  readonly follow = (): void => {
    const { scroller, em } = this.measure();
    if (!scroller) return;
    const width = this.size().columnWidth * em;
    const place = {
      row: Math.floor(scroller.scrollTop / (rowHeight * em)),
      column: Math.floor(scroller.scrollLeft / width),
      across: Math.max(10, Math.ceil(scroller.clientWidth / width) + 2),
    };
    if (
      place.row === this.place.row &&
      place.column === this.place.column &&
      place.across === this.place.across
    )
      return;
    this.place = place;
    this.host.requestUpdate();
  };

  /** Scrolls as little as brings a cell into sight. −1 stands for the names, which always are. */
  reveal(row: number, column: number): void {
    const { scroller, em } = this.measure();
    if (!scroller) return;
    const { nameWidth, columnWidth } = this.size();
    const nearest = (now: number, index: number, step: number, room: number) =>
      index < 0 ? now : clamp(now, (index + 1) * step - room, index * step);
    scroller.scrollTop = nearest(
      scroller.scrollTop,
      row,
      rowHeight * em,
      scroller.clientHeight - rowHeight * em,
    );
    scroller.scrollLeft = nearest(
      scroller.scrollLeft,
      column,
      columnWidth * em,
      scroller.clientWidth - nameWidth * em,
    );
    this.follow();
  }

  private measure() {
    const scroller = this.host.shadowRoot?.querySelector(".scroll");
    return { scroller, em: Number.parseFloat(getComputedStyle(this.host).fontSize) };
  }

  private span(first: number, count: number, total: number): number[] {
    return run(clamp(first - 1, 0, Math.max(0, total - count)), Math.min(count, total));
  }
}
