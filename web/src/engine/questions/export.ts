import { type CsvCell, csvFile, csvLines } from "../../demo/csv.ts";
import { pythonScript } from "../../demo/python.ts";
import { formatExponential, logOf, wideAt } from "../../formula/format.ts";
import { type CheckedModel, checkModel } from "../../library/check-model.ts";
import { HmmError } from "../../library/errors.ts";
import type { WideArray } from "../../library/types.ts";
import { columnText as text } from "../../text/exports.ts";
import type { Work } from "../scheduler.ts";
import type { Session } from "../session.ts";

const cellsPerBlock = 4096;

/** To 12 digits. One that a double cannot hold keeps its exponent, and an undefined one is empty. */
function probabilities(cells: WideArray, row: number, stateCount: number): CsvCell[] {
  return Array.from({ length: stateCount }, (_, state) => {
    const value = wideAt(cells, row * stateCount + state);
    if (Number.isNaN(value.mantissa)) return "";
    const written = formatExponential(value);
    return value.exponent > -300 ? Number(written) : written;
  });
}

/** One row for each position of the sequence that is shown. Reports the share that is done. */
export function* positionsCsv(
  { model, analysis }: Session,
  { labels, withTruth }: { labels: readonly string[] | undefined; withTruth: boolean },
): Work<Blob, number> {
  const { states, symbols } = model.numeric;
  const { length } = analysis.totals();
  const hasTruth = withTruth && analysis.window(0, 1, "alpha").truth.length > 0;
  const only = (isWanted: unknown, cell: CsvCell) => (isWanted ? [cell] : []);
  const head = [text.position, ...only(labels, text.label), text.observation, ...only(hasTruth, text.truth)];
  head.push(
    text.viterbi,
    text.decoded,
    ...states.map(text.filtered),
    ...states.map(text.posterior),
    text.logPrefix,
  );

  // As blobs, finished blocks leave the worker's memory.
  const blocks = [new Blob([csvLines([head])])];
  const blockLength = Math.ceil(cellsPerBlock / states.length);
  for (let first = 0; first < length; first += blockLength) {
    const filtered = analysis.window(first, blockLength, "alpha", true);
    const posterior = analysis.window(first, blockLength, "gamma");
    const rows = Array.from(filtered.observations, (observed, row): CsvCell[] => {
      const logPrefix = logOf(wideAt(filtered.prefix, row), "ln");
      return [
        first + row + 1,
        ...only(labels, labels?.[first + row]),
        Number.isNaN(observed) ? "?" : (symbols?.[observed] ?? observed),
        ...only(hasTruth, states[filtered.truth[row]]),
        states[filtered.viterbiPath[row]],
        states[filtered.posteriorPath[row]],
        ...probabilities(filtered.cells, row, states.length),
        ...probabilities(posterior.cells, row, states.length),
        Number.isNaN(logPrefix) ? "" : logPrefix,
      ];
    });
    blocks.push(new Blob([csvLines(rows)]));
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
