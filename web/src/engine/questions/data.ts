import { Analysis } from "../../library/analysis.ts";
import { core } from "../../library/core.ts";
import { observationsToText } from "../../library/encode.ts";
import { impossibleSequence } from "../../library/failure.ts";
import { textOf } from "../../library/read/text.ts";
import type { ReadOptions } from "../../library/read/types.ts";
import { type Imported, importFile } from "../import-file.ts";
import { bedWriter, csvWriter, type Segments } from "../segments-file.ts";
import { BLOCK_OF_WORK, type Session } from "../session.ts";

export type Decoder = "viterbi" | "posterior";

/** Neighbouring states with the same name make one segment. */
export interface Cut {
  decoder: Decoder;
  names: readonly string[];
}

export interface SegmentPage extends Segments {
  /** The number of the page's first segment, from 0, and of all of them. */
  first: number;
  count: number;
}

const SEGMENTS_PER_BLOCK = 5000;

function list(
  analysis: Analysis,
  { decoder, names }: Cut,
  request: { position?: number; skip?: number; most?: number; countBefore?: number },
): Segments & { count: number } {
  const cut = {
    posterior: Number(decoder === "posterior"),
    groups: names.map((name) => names.indexOf(name)),
  };
  return core.segments(analysis.handle, {
    position: 0,
    skip: 0,
    most: 0,
    countBefore: 0,
    ...cut,
    ...request,
  });
}

/** `number` tells one file from the next. */
export async function* readFile(
  _: Session,
  { file, options }: { file: Blob; number: number; options: ReadOptions },
): AsyncGenerator<number, Imported, undefined> {
  return yield* importFile(await textOf(file), options);
}

/** The sequence on screen as text, or nothing if it is longer than `most`. */
export function observationsText({ model, sequence }: Session, { most }: { most: number }): string {
  return sequence.observations.length > most ? "" : observationsToText(model.model, sequence.observations);
}

/** One page of the decoded segments: the one with this number from 0, or the one that holds this position. */
export function segments(
  { analysis, sequence }: Session,
  { rows, page = 0, position, ...cut }: Cut & { rows: number; page?: number; position?: number },
): SegmentPage {
  const before = (countBefore: number) => list(analysis, cut, { countBefore }).count;
  const count = before(sequence.observations.length);
  const wanted = position === undefined ? page * rows : before(position + 1) - 1;
  const first = Math.floor(Math.max(0, Math.min(wanted, count - 1)) / rows) * rows;
  return { ...list(analysis, cut, { skip: first, most: rows }), first, count };
}

/** The segments of every sequence. */
export function* segmentsFile(
  session: Session,
  { format, ...cut }: Cut & { format: "csv" | "bed" },
): Generator<number, Blob, undefined> {
  const { model, sequences } = session;
  const writer = (format === "csv" ? csvWriter : bedWriter)(cut.names, sequences);
  for (const [index, sequence] of sequences.entries()) {
    const { length } = sequence.observations;
    const own = sequence === session.sequence ? undefined : new Analysis(model, session.shared(index));
    const analysis = own ?? session.analysis;
    try {
      while (!analysis.advance(BLOCK_OF_WORK)) yield (index + analysis.progress / 2) / sequences.length;
      const { impossibleAt } = analysis.totals();
      if (impossibleAt >= 0)
        throw impossibleSequence(model.numeric, sequence.observations, impossibleAt, index + 1);
      for (let position = 0; position < length; ) {
        const block = list(analysis, cut, { position, most: SEGMENTS_PER_BLOCK });
        writer.add(block, index);
        position = block.edges[block.states.length];
        yield (index + (1 + position / length) / 2) / sequences.length;
      }
    } finally {
      own?.dispose();
    }
  }
  return writer.finish();
}
