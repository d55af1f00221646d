import { type Data, defaultRoll } from "../demo/demo.ts";
import { sameValue } from "../demo/same-value.ts";
import { type CheckedModel, checkModel } from "../library/check-model.ts";
import { HmmError } from "../library/errors.ts";
import { impossibleSequence } from "../library/failure.ts";
import { engineText } from "../text/engine.ts";
import { Dataset, datasetKey } from "./dataset.ts";
import type { Findings, Problem } from "./protocol.ts";
import { Analysed, BLOCK_OF_WORK } from "./session.ts";
import { Counted, Shelf } from "./shelf.ts";

function findings({ analysis, model, dataset, index }: Analysed, revision: number): Findings {
  const { sequences } = dataset.value;
  const { observations, truth, ended } = sequences[index];
  const totals = analysis.totals();
  const opening = analysis.window(Math.min(1, totals.length - 1), 1, "delta");
  const named = sequences.length > 1 ? index + 1 : undefined;
  return {
    revision,
    numeric: model.numeric,
    notices: model.notices,
    totals,
    impossible:
      totals.impossibleAt < 0
        ? undefined
        : impossibleSequence(model.numeric, observations, totals.impossibleAt, named).toJSON(),
    hasTruth: truth !== undefined,
    ended: model.model.end && ended,
    lengths: sequences.map((sequence) => sequence.observations.length),
    sequence: index,
    openingState: opening.viterbiPath[0] ?? Math.max(0, opening.shares.indexOf(Math.max(...opening.shares))),
  };
}

/** All that the engine holds for one element. */
export class Workspace {
  readonly lasting = new Shelf();
  current: Counted<Analysed> | undefined;
  revision = 0;
  /** Set as soon as a problem arrives, since the page sends the same data only once. */
  data: Data = defaultRoll;

  private dataset: { key: unknown; counted: Counted<Dataset> } | undefined;

  /** The previous results answer questions until the new ones are finished. */
  *load(problem: Problem): Generator<number, Findings, undefined> {
    let next: Counted<Analysed> | undefined;
    try {
      const model = checkModel(problem.model);
      const dataset = this.datasetFor(model);
      const count = dataset.value.sequences.length;
      if (problem.sequence >= count) {
        throw new HmmError("no-such-sequence", engineText.noSuchSequence(problem.sequence + 1, count));
      }
      next = new Counted(new Analysed(model, dataset, problem.sequence));
      const { analysis } = next.value;
      while (!analysis.advance(BLOCK_OF_WORK)) yield analysis.progress;
      this.replace(next.hold());
      return findings(next.value, this.revision);
    } catch (error) {
      this.replace(undefined);
      throw error;
    } finally {
      next?.release();
    }
  }

  close(): void {
    this.replace(undefined);
    this.dataset?.counted.release();
    this.dataset = undefined;
    this.lasting.dispose();
  }

  private replace(next: Counted<Analysed> | undefined): void {
    this.current?.release();
    this.current = next;
    this.revision++;
  }

  private datasetFor(model: CheckedModel): Counted<Dataset> {
    const key = datasetKey(this.data, model);
    if (!this.dataset || !sameValue(key, this.dataset.key)) {
      const counted = new Counted(new Dataset(this.data, model));
      this.dataset?.counted.release();
      this.dataset = { key, counted };
    }
    return this.dataset.counted;
  }
}
