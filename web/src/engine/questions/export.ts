import { csvFile, csvLines } from "../../demo/csv.ts";
import type { Demo } from "../../demo/demo.ts";
import { toLink } from "../../demo/link.ts";
import { pythonScript } from "../../demo/python.ts";
import { formatExponential, logOf, wideAt } from "../../formula/format.ts";
import { type CheckedModel, checkModel } from "../../library/check-model.ts";
import { HmmError } from "../../library/errors.ts";
import type { WideArray } from "../../library/types.ts";
import { columnText as text } from "../../text/exports.ts";
import type { Work } from "../scheduler.ts";
import type { Session } from "../session.ts";

const cellsPerBlock = 4096;

/** To 12 digits. One that is far too small for a double keeps its exponent, and an undefined one is empty. */
function probability(cells: WideArray, index: number): string {
  const value = wideAt(cells, index);
  if (Number.isNaN(value.mantissa)) return "";
  return value.exponent > -7
    ? (value.mantissa / 10 ** -value.exponent).toPrecision(12)
    : formatExponential(value);
}

/** Names are quoted once each, which is most of the cost of a line otherwise. */
const quoted = (name: string) => csvLines([[name]]).slice(0, -2);

/** One row for each position of the sequence that is shown. Reports the share that is done. */
export function* positionsCsv(
  { model, analysis }: Session,
  { labels, withTruth }: { labels: readonly string[] | undefined; withTruth: boolean },
): Work<Blob, number> {
  const { states, symbols } = model.numeric;
  const { length } = analysis.totals();
  const hasTruth = withTruth && analysis.window(0, 1, "alpha").truth.length > 0;
  const only = <Item>(isWanted: unknown, item: Item) => (isWanted ? [item] : []);
  const head = [text.position, ...only(labels, text.label), text.observation, ...only(hasTruth, text.truth)];
  head.push(
    text.viterbi,
    text.decoded,
    ...states.map(text.filtered),
    ...states.map(text.posterior),
    text.logPrefix,
  );

  const [stateCells, symbolCells] = [states.map(quoted), symbols?.map(quoted)];
  // As blobs, finished blocks leave the worker's memory.
  const blocks = [new Blob([csvLines([head])])];
  const blockLength = Math.ceil(cellsPerBlock / states.length);
  for (let first = 0; first < length; first += blockLength) {
    const filtered = analysis.window(first, blockLength, "alpha", true);
    const posterior = analysis.window(first, blockLength, "gamma");
    let lines = "";
    filtered.observations.forEach((observed, row) => {
      lines += first + row + 1;
      if (labels) lines += `,${quoted(labels[first + row] ?? "")}`;
      lines += `,${Number.isNaN(observed) ? "?" : (symbolCells?.[observed] ?? observed)}`;
      for (const path of [...only(hasTruth, filtered.truth), filtered.viterbiPath, filtered.posteriorPath])
        lines += `,${stateCells[path[row]] ?? ""}`;
      for (const { cells } of [filtered, posterior]) {
        for (let i = 0; i < states.length; i++) lines += `,${probability(cells, row * states.length + i)}`;
      }
      const logPrefix = logOf(wideAt(filtered.prefix, row), "ln");
      lines += `,${Number.isNaN(logPrefix) ? "" : logPrefix}\r\n`;
    });
    blocks.push(new Blob([lines]));
    yield first / length;
  }
  return csvFile(blocks);
}

function rowsSumToOne({ numeric }: CheckedModel): boolean {
  try {
    return !checkModel({ ...numeric, asTyped: false }).notices.some(({ code }) => code === "rescaled");
  } catch (error) {
    if (error instanceof HmmError) return false;
    throw error;
  }
}

export function hmmlearnScript({ model, sequence }: Session, _: object) {
  return pythonScript(model.numeric, sequence.observations, rowsSumToOne(model));
}

export function link(_: Session, demo: Demo): string {
  return toLink(demo);
}
