/**
 * A request this young is left to finish. Cancelling each one at once would show nothing at all
 * while a slider is dragged faster than the engine answers.
 */
const graceMilliseconds = 150;

type Request = (signal: AbortSignal) => Promise<void>;

/** Runs one request at a time. Of those that arrive meanwhile, only the newest is run. */
export class Lane {
  private running: { abort: AbortController; since: number } | undefined;
  private next: Request | undefined;

  get busy(): boolean {
    return this.running !== undefined;
  }

  constructor(private readonly onIdle: () => void) {}

  submit(request: Request): void {
    this.next = request;
    if (!this.running) {
      void this.drain();
      return;
    }
    const { abort, since } = this.running;
    setTimeout(() => abort.abort(), since + graceMilliseconds - performance.now());
  }

  cancel(): void {
    this.next = undefined;
    this.running?.abort.abort();
  }

  private async drain(): Promise<void> {
    while (this.next) {
      const request = this.next;
      this.next = undefined;
      this.running = { abort: new AbortController(), since: performance.now() };
      await request(this.running.abort.signal).catch(reportError);
    }
    this.running = undefined;
    this.onIdle();
  }
}
