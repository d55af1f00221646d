import { proxy, type Remote, wrap } from "comlink";
import { HmmError } from "../library/errors.ts";
import { engineText } from "../text/engine.ts";
import type { Engine } from "./engine.ts";
import { launch } from "./launch.ts";
import type { Answer, Findings, Params, Problem, Progress, QuestionName, Reply } from "./protocol.ts";

export interface TaskOptions<Step> {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Step) => void) | undefined;
}

const listeners = new Map<number, (progress: never) => void>();
let shared: Promise<Remote<Engine>> | undefined;
let connected: Remote<Engine> | undefined;
let lastNumber = 0;

/** One engine, and so one worker and one compiled module, serves the whole page. */
async function connect(): Promise<Remote<Engine>> {
  const engine = wrap<Engine>(await launch());
  const report = (task: number, progress: unknown[]) => {
    for (const step of progress) listeners.get(task)?.(step as never);
  };
  void engine.listen(proxy(report));
  return engine;
}

async function send<Value, Step>(
  start: (engine: Remote<Engine>, task: number) => Promise<unknown>,
  { signal, onProgress }: TaskOptions<Step>,
): Promise<Reply<Value>> {
  shared ??= connect();
  // Once connected there is no await, so that the worker starts while the panels are still redrawing.
  connected ??= await shared.catch(() => undefined);
  const engine = connected;
  if (!engine) return { error: new HmmError("no-webassembly", engineText.noWebAssembly).toJSON() };
  const task = ++lastNumber;
  const cancel = () => void engine.cancel(task);
  if (onProgress) listeners.set(task, (step) => signal?.aborted || onProgress(step));
  try {
    const reply = start(engine, task);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    return (await reply) as Reply<Value>;
  } finally {
    signal?.removeEventListener("abort", cancel);
    listeners.delete(task);
  }
}

/** One element's line to the engine. */
export class EngineClient {
  private readonly client = ++lastNumber;

  load(problem: Problem, options: TaskOptions<number>): Promise<Reply<Findings>> {
    return send((engine, task) => engine.load(task, this.client, problem), options);
  }

  ask<Name extends QuestionName>(
    name: Name,
    params: Params<Name>,
    options: TaskOptions<Progress<Name>> & { revision?: number | undefined },
  ): Promise<Reply<Answer<Name>>> {
    return send((engine, task) => engine.ask(task, this.client, name, params, options.revision), options);
  }

  /** Frees all that the engine holds for this element. */
  async close(): Promise<void> {
    const engine = await shared?.catch(() => undefined);
    await engine?.close(this.client);
  }
}
