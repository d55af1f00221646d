/** Reading in bounded steps, each of which yields the share of the text read so far. */
export type Reader<Result> = Generator<number, Result, void>;

/** About this much text is read in one step: some milliseconds' work. */
export const STEP_CHARACTERS = 1 << 17;

/** Runs a reader to its end. */
export function finish<Result>(reader: Generator<unknown, Result, undefined>): Result {
  for (;;) {
    const step = reader.next();
    if (step.done) return step.value;
  }
}
