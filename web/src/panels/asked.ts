import type { ReactiveController, ReactiveControllerHost } from "lit";
import { sameValue } from "../demo/same-value.ts";
import { Lane } from "../engine/lane.ts";
import type { Answer, Params, Progress, QuestionName } from "../engine/protocol.ts";
import { HmmError } from "../library/errors.ts";
import type { Outcome } from "../store/results.ts";
import type { Store } from "../store/store.ts";

export interface AskOptions<Name extends QuestionName> {
  /** For a question that needs nothing but its params: it is asked even while the demo has no results. */
  standalone?: boolean;
  onProgress?: (progress: Progress<Name>) => void;
}

interface Request<Name extends QuestionName> {
  params: Params<Name>;
  outcome: Outcome | undefined;
}

/** Whether an answer about one outcome can be drawn with the other's states and positions. */
function sameShape(a: Outcome | undefined, b: Outcome | undefined): boolean {
  const shape = (outcome: Outcome | undefined) =>
    outcome && [outcome.model.states, outcome.model.symbols, outcome.totals.length, !outcome.model.end];
  return a === b || sameValue(shape(a), shape(b));
}

/**
 * A standing question: asked again whenever its params or the results change, and the newest wins.
 * The previous answer stays until the next arrives, so that nothing flickers under a slider.
 */
export class Asked<Name extends QuestionName> implements ReactiveController {
  readonly lane = new Lane(() => this.host.requestUpdate());
  /** What the question last threw. */
  error: HmmError | undefined;
  progress: Progress<Name> | undefined;

  private sent: Request<Name> | undefined;
  private answered: (Request<Name> & { value: Answer<Name> }) | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & { store: Store },
    private readonly name: Name,
    private readonly wanted: () => Params<Name> | undefined,
    private readonly options: AskOptions<Name>,
  ) {
    host.addController(this);
  }

  get value(): Answer<Name> | undefined {
    return this.usable?.value;
  }

  /** The params that `value` answers, which trail the wanted ones while `pending`. */
  get params(): Params<Name> | undefined {
    return this.usable?.params;
  }

  get pending(): boolean {
    return this.lane.busy;
  }

  hostUpdate(): void {
    const { store } = this.host;
    const outcome = this.options.standalone ? undefined : store.outcome;
    if (!this.options.standalone && (!outcome || store.error)) return;
    const params = this.wanted();
    if (params === undefined) {
      this.hostDisconnected();
      this.answered = this.error = undefined;
    } else if (!this.sent || this.sent.outcome !== outcome || !sameValue(this.sent.params, params)) {
      const request = { params, outcome };
      this.sent = request;
      this.lane.submit((signal) => this.send(request, signal));
    }
  }

  hostDisconnected(): void {
    this.lane.cancel();
    this.sent = this.progress = undefined;
  }

  private get usable() {
    const fits = this.options.standalone || sameShape(this.answered?.outcome, this.host.store.outcome);
    return fits ? this.answered : undefined;
  }

  private async send(request: Request<Name>, signal: AbortSignal): Promise<void> {
    const onProgress = (progress: Progress<Name>) => {
      this.progress = progress;
      this.options.onProgress?.(progress);
      this.host.requestUpdate();
    };
    const revision = request.outcome?.revision;
    const reply = await this.host.store.results.engine.ask(this.name, request.params, {
      signal,
      onProgress,
      revision,
    });
    this.progress = undefined;
    if (!reply || !this.sent) return;
    this.error = "error" in reply ? HmmError.from(reply.error) : undefined;
    this.answered = "value" in reply ? { ...request, value: reply.value } : undefined;
    this.host.requestUpdate();
  }
}
