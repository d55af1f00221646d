import type { Data, Demo } from "../demo/demo.ts";
import { sameValue } from "../demo/same-value.ts";
import { EngineClient } from "../engine/client.ts";
import { Lane } from "../engine/lane.ts";
import type { Findings } from "../engine/protocol.ts";
import { HmmError } from "../library/errors.ts";
import type { Model } from "../library/types.ts";

/** A computation shorter than this finishes before anyone could misread the old results. */
const patienceMilliseconds = 250;

type Inputs = Pick<Demo, "model" | "data" | "sequence">;

/** The engine's findings, with the model and data that they are about. Draw from these, not from the demo. */
export interface Outcome extends Findings {
  readonly model: Model;
  readonly data: Data;
  /** The names of the positions, such as years. */
  readonly labels: readonly string[] | undefined;
}

/** Keeps the engine's analysis following the demo. */
export class Results {
  engine = new EngineClient();
  /** The last results that could be computed. */
  outcome: Outcome | undefined;
  /** Why the current demo has no results. */
  error: HmmError | undefined;
  /** From 0 to 1 while a computation has taken long enough to be noticed. */
  progress: number | undefined;

  readonly lane: Lane;
  private wanted: Inputs | undefined;
  private sentData: Data | undefined;

  constructor(private readonly onChange: () => void) {
    this.lane = new Lane(onChange);
  }

  follow({ model, data, sequence }: Inputs): void {
    const inputs = { model, data, sequence };
    if (sameValue(inputs, this.wanted)) return;
    this.wanted = inputs;
    this.lane.submit((signal) => this.load(inputs, signal));
  }

  close(): void {
    this.lane.cancel();
    void this.engine.close();
    this.engine = new EngineClient();
    this.wanted = this.sentData = this.outcome = this.error = undefined;
  }

  private async load({ model, data, sequence }: Inputs, signal: AbortSignal): Promise<void> {
    const { engine } = this;
    const problem = {
      model,
      data: sameValue(data, this.sentData) ? undefined : data,
      sequence: sequence - 1,
    };
    this.sentData = data;
    const show = (progress: number) => {
      this.progress = progress;
      this.onChange();
    };
    const patience = setTimeout(show, patienceMilliseconds, 0);
    const reply = await engine.load(problem, {
      signal,
      onProgress: (share) => this.progress === undefined || show(share),
    });
    clearTimeout(patience);
    if (engine !== this.engine) return;
    if (!reply) {
      show(0);
      return;
    }
    this.progress = undefined;
    this.error = "error" in reply ? HmmError.from(reply.error) : undefined;
    if ("value" in reply) {
      const labels = data.kind === "given" ? data.sequences[reply.value.sequence]?.labels : undefined;
      this.outcome = { ...reply.value, model, data, labels };
    }
    this.onChange();
    // The panels ask about these results as they update, which must reach the engine before the next edit does.
    await new Promise((resume) => setTimeout(resume));
  }
}
