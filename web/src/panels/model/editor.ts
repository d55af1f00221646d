import type { Demo } from "../../demo/demo.ts";
import { readCell, setCell, setRow } from "../../demo/edit-model.ts";
import { familyColumn, type GridName, type Parameter, parameterId } from "../../demo/parameter.ts";
import { Lane } from "../../engine/lane.ts";
import type { Edit } from "../../engine/questions/model.ts";
import { HmmError } from "../../library/errors.ts";
import type { Model, Probability } from "../../library/types.ts";
import type { Panel } from "../panel.ts";

interface Job {
  run(): Promise<void>;
  /** A waiting job gives way to a newer one with the same key. */
  key?: string;
}

/** Makes a panel's edits, in order. Those that need arithmetic wait for the worker. */
export class Editor {
  lastTyped: Parameter | undefined;

  private readonly lane = new Lane(() => this.host.store.notify());
  private readonly jobs: Job[] = [];
  private refused: { message: string; grid: GridName | undefined; model: Model } | undefined;

  constructor(private readonly host: Panel) {
    host.lanes.push(this.lane);
  }

  /** Why the last edit was refused, and the table that it was made in, until the model changes. */
  get refusal() {
    return this.refused?.model === this.host.store.demo.model ? this.refused : undefined;
  }

  get busy(): boolean {
    return this.lane.busy;
  }

  /** Makes an edit that needs no worker. False when it was refused. */
  apply(edit: (demo: Demo) => Demo, { grid, merge }: { grid?: GridName; merge?: string } = {}): boolean {
    try {
      this.commit(edit(this.host.store.demo), merge);
      return true;
    } catch (error) {
      this.refuse(error, grid);
      return false;
    }
  }

  /** Changes one cell to what was typed in it. */
  type(parameter: Parameter, text: string): boolean {
    const merge = `type ${parameterId(this.host.store.demo.model, parameter)}`;
    const accepted = this.apply((demo) => setCell(demo, parameter, readCell(text)), {
      grid: parameter.grid,
      merge,
    });
    if (accepted) this.lastTyped = parameter;
    return accepted;
  }

  /** Resolves to false when the edit was refused, or when another demo was opened meanwhile. */
  request(edit: Edit, grid?: GridName): Promise<boolean> {
    const { store } = this.host;
    return new Promise((resolve) => {
      const run = async (): Promise<void> => {
        const { demo } = store;
        const change = await store
          .call("editDemo", { demo, edit })
          .catch((error) => this.refuse(error, grid));
        const applies = !!change && store.demo.model === demo.model && store.demo.data === demo.data;
        // A number typed meanwhile leaves the same names in place, and the edit still makes sense.
        if (change && !applies && store.demo.model.states === demo.model.states) return run();
        if (applies) this.commit(change);
        resolve(applies);
      };
      this.enqueue({ run });
    });
  }

  /** Moves a slider. `cells` is the row as the drag found it, so that passing through 1 keeps its proportions. */
  slide(parameter: Parameter, value: number, cells: readonly Probability[]): void {
    const { store } = this.host;
    const { grid, row, column } = parameter;
    const merge = `slide ${parameterId(store.demo.model, parameter)}`;
    if (store.demo.model.asTyped || familyColumn(store.demo.model, parameter)) {
      this.apply((demo) => setCell(demo, parameter, value), { grid, merge });
      return;
    }
    const run = async () => {
      const { model } = store.demo;
      const balanced = await store.call("rebalanceRow", { cells, column, value });
      if (balanced && store.demo.model === model)
        this.apply((demo) => setRow(demo, grid, row, balanced), { grid, merge });
    };
    this.enqueue({ run, key: merge });
  }

  dismiss(): void {
    if (!this.refusal) return;
    this.refused = undefined;
    this.host.store.notify();
  }

  private enqueue(job: Job): void {
    if (job.key && this.jobs.at(-1)?.key === job.key) this.jobs.pop();
    this.jobs.push(job);
    this.lane.submit(async () => {
      while (this.jobs.length > 0) await this.jobs.shift()?.run();
    });
  }

  private commit(change: Partial<Demo>, merge?: string): void {
    const { store } = this.host;
    const { data } = store.demo;
    // A model that was refused has rolled nothing, so there are no rolls to keep.
    const hasNoRolls = store.error && data.kind === "rolled" && !data.model;
    this.dismiss();
    store.update(hasNoRolls ? { ...change, data } : change, { merge });
  }

  private refuse(error: unknown, grid: GridName | undefined): void {
    if (!(error instanceof HmmError)) throw error;
    this.refused = { message: error.message, grid, model: this.host.store.demo.model };
    this.host.store.notify();
  }
}
