/** Long work is a generator that yields between blocks; a yielded value is reported as progress. */
export type Work<Result, Progress = unknown> =
  | Generator<Progress | undefined, Result, undefined>
  | AsyncGenerator<Progress | undefined, Result, undefined>;

const sliceMilliseconds = 8;

const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** A resolved promise would let no message in, and `setTimeout` is clamped to several milliseconds. */
function letMessagesIn(): Promise<void> {
  channel ??= new MessageChannel();
  channel.port1.onmessage = () => waiting.shift()?.();
  channel.port2.postMessage(0);
  return new Promise((resume) => waiting.push(resume));
}

export function isWork(value: unknown): value is Work<unknown> {
  return typeof (value as Partial<Work<unknown>> | undefined)?.next === "function";
}

/** Runs `work` in short slices. Gives `undefined` once cancelled, after the work's `finally` blocks have run. */
export async function runInSlices<Result>(
  work: Work<Result>,
  isCancelled: () => boolean,
  report: (progress: unknown[]) => void,
): Promise<{ value: Result } | undefined> {
  while (!isCancelled()) {
    const deadline = performance.now() + sliceMilliseconds;
    const progress: unknown[] = [];
    let step: IteratorResult<unknown, Result>;
    do {
      step = await work.next();
      if (!step.done && step.value !== undefined) progress.push(step.value);
    } while (!step.done && performance.now() < deadline);
    if (progress.length > 0) report(progress);
    if (step.done) return { value: step.value };
    await letMessagesIn();
  }
  await work.return(undefined as never);
  return undefined;
}
