import { settings } from "./settings.js";

export const figure = (value) =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 });
export const ratio = (value) => (Number.isFinite(value) ? `${figure(value)}×` : "–");

function timing(result, scale) {
  if (!result) return "–";
  const spread = result.spread === undefined ? "" : ` ±${Math.round(result.spread * 100)}%`;
  return `${figure(result.median * scale)}${spread}${result.cut ? "†" : ""}`;
}

export const nanoseconds = (result) => timing(result, 1e9);
export const milliseconds = (result) => timing(result, 1e3);

/** Prints a table's head, and gives the function that prints a row, so that a long run shows its progress. */
export function startTable(title, columns, firstWidth = 13) {
  const width = (column) => (column === 0 ? firstWidth : Math.max(13, columns[column].length));
  const print = (cells) =>
    console.log(
      settings.markdown
        ? `| ${cells.join(" | ")} |`
        : cells
            .map((cell, column) => String(cell).padEnd(width(column)))
            .join("  ")
            .trimEnd(),
    );
  console.log(settings.markdown ? `\n### ${title}\n` : `\n${title}`);
  print(columns);
  if (settings.markdown) print(columns.map(() => "---"));
  return print;
}

/** A target on the lowest of some labelled ratios; undefined if none was measured. */
export function atLeast(what, least, ratios) {
  if (ratios.length === 0) return undefined;
  const [{ label, value }] = ratios.toSorted((a, b) => a.value - b.value);
  const below = ratios.filter(({ value }) => value < least).length;
  const detail = ratios.length > 1 ? ` (lowest: ${label}; ${below} of ${ratios.length} below)` : "";
  return { what, target: `at least ${least}×`, reached: ratio(value) + detail, holds: below === 0 };
}

export function atMost(what, most, value, unit = "×") {
  return { what, target: `at most ${most}${unit}`, reached: figure(value) + unit, holds: value <= most };
}
