import { HmmError, type Notice } from "../library/errors.ts";
import { engineText } from "../text/engine.ts";
import type { Findings, Problem, QuestionName, Reply } from "./protocol.ts";
import { questions } from "./questions/index.ts";
import { isWork, runInSlices } from "./scheduler.ts";
import { type Analysed, Session } from "./session.ts";
import type { Counted } from "./shelf.ts";
import { Workspace } from "./workspace.ts";

type Question = (session: Session, params: unknown) => unknown;

function noticeOf(error: unknown): Notice {
  if (error instanceof HmmError) return error.toJSON();
  console.error(error);
  return { code: "internal", message: engineText.internal(String(error)) };
}

/** Serves every element of a page. Callers number their own tasks, so that they can cancel them. */
export class Engine {
  private readonly workspaces = new Map<number, Workspace>();
  private readonly running = new Set<number>();
  private report: (task: number, progress: unknown[]) => void = () => {};

  constructor(private readonly started: Promise<void>) {}

  listen(report: (task: number, progress: unknown[]) => void): void {
    this.report = report;
  }

  load(task: number, client: number, problem: Problem): Promise<Reply<Findings>> {
    return this.run(task, client, (workspace) => {
      workspace.data = problem.data ?? workspace.data;
      return workspace.load(problem);
    }) as Promise<Reply<Findings>>;
  }

  /** With a `revision`, the question is dropped if the element's results have been replaced since. */
  async ask(task: number, client: number, name: QuestionName, params: unknown, revision?: number) {
    let held: Counted<Analysed> | undefined;
    const reply = await this.run(task, client, (workspace) => {
      if (revision !== undefined && revision !== workspace.revision) return this.cancel(task);
      held = workspace.current?.hold();
      return (questions[name] as Question)(new Session(workspace.lasting, held?.value), params);
    });
    held?.release();
    return reply;
  }

  cancel(task: number): void {
    this.running.delete(task);
  }

  async close(client: number): Promise<void> {
    await this.started;
    this.workspaces.get(client)?.close();
    this.workspaces.delete(client);
  }

  private async run(task: number, client: number, start: (workspace: Workspace) => unknown) {
    this.running.add(task);
    const isCancelled = () => !this.running.has(task);
    try {
      await this.started;
      const workspace = this.workspaces.get(client) ?? new Workspace();
      this.workspaces.set(client, workspace);
      const result = start(workspace);
      if (isWork(result)) return await runInSlices(result, isCancelled, (steps) => this.report(task, steps));
      return isCancelled() ? undefined : { value: await result };
    } catch (error) {
      return { error: noticeOf(error) };
    } finally {
      this.running.delete(task);
    }
  }
}
