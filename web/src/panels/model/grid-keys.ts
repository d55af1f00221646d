import type { Parameter } from "../../demo/parameter.ts";
import { clamp } from "../../draw/shapes.ts";

/** A place in a table. Row −1 holds the columns' names, and column −1 the rows'. */
export type Cursor = Pick<Parameter, "row" | "column">;

const pageRows = 10;

/**
 * Where a key takes the cursor in a table of this size, or undefined when the key keeps its usual job.
 * A table is one tab stop, but after typing, Tab goes on to the next cell as it does in a spreadsheet.
 */
export function cursorAfter(
  event: KeyboardEvent,
  { row, column }: Cursor,
  size: { rows: number; columns: number },
  typed: boolean,
): Cursor | undefined {
  const { key, shiftKey } = event;
  const { selectionStart, selectionEnd, value } = event.target as HTMLInputElement;
  const to = (row: number, column: number) => ({
    row: clamp(row, -1, size.rows - 1),
    column: clamp(column, -1, size.columns - 1),
  });

  if (key === "Enter" || (key === "Tab" && typed)) {
    const step = shiftKey ? -1 : 1;
    if (column < 0) return key === "Tab" && !shiftKey ? to(row, 0) : to(row + step, column);
    if (row < 0) return to(row, Math.max(0, column + step));
    const next = row * size.columns + column + step;
    if (next < 0 || next >= size.rows * size.columns) return undefined;
    return to(Math.floor(next / size.columns), next % size.columns);
  }
  if (shiftKey || event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    return key === "Home" ? to(0, 0) : key === "End" ? to(size.rows, size.columns) : undefined;
  }
  if (key === "ArrowLeft") return selectionStart === 0 ? to(row, column - 1) : undefined;
  if (key === "ArrowRight") return selectionEnd === value.length ? to(row, column + 1) : undefined;
  const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -pageRows, PageDown: pageRows }[key];
  return down === undefined ? undefined : to(row + down, column);
}
