import type { Demo, Opened } from "../demo/demo.ts";
import { sameValue } from "../demo/same-value.ts";
import type { Theme } from "../draw/theme.ts";
import { themes } from "../draw/theme.ts";
import type { TaskOptions } from "../engine/client.ts";
import type { Lane } from "../engine/lane.ts";
import type { Answer, Params, Progress, QuestionName } from "../engine/protocol.ts";
import { type Quantity, sameQuantity } from "../formula/quantity.ts";
import { HmmError } from "../library/errors.ts";
import { presets } from "../library/presets/index.ts";
import { generalNouns, type Nouns, presetText } from "../text/presets.ts";
import { History } from "./history.ts";
import { type Outcome, Results } from "./results.ts";
import { selectedQuantity, selecting } from "./selection.ts";

/** Something on screen that the Export menu can offer. */
export type Exportable =
  | { kind: "picture"; title: string; svg(): string; png(): Promise<Blob> }
  | { kind: "latex"; title: string; latex(): string };

/** A part of the page that follows the store. */
export interface Follower {
  readonly isUpdatePending: boolean;
  readonly updateComplete: Promise<unknown>;
  readonly lanes: readonly Lane[];
  requestUpdate(): void;
  exportable(): Exportable | undefined;
  /** Takes one step for a presenter's arrow key or clicker. */
  advance?(direction: 1 | -1): void;
}

/** What passes too quickly to belong in a link. */
export interface Transient {
  /** The number being pointed at, lit wherever it appears. */
  readonly highlight?: Quantity | undefined;
  /** The operands of the formula on screen. */
  readonly operands: readonly Quantity[];
  /** Where the path in `roll` is: the diagram lights this state, the edge into it and the symbol. */
  readonly active?: { state: number; from: number | undefined; observed: number } | undefined;
  /** The stretch of the trellis in sight, which the overview frames and the table lists. */
  readonly columns: { first: number; count: number };
  readonly playing: boolean;
  /** What screen readers are told. */
  readonly announcement: string;
  /** The colours in force. */
  readonly theme: Theme;
  /** Whether the element is too narrow for a sidebar, as on a phone. */
  readonly narrow: boolean;
}

export interface UpdateOptions {
  /** Quick successive changes with the same key undo as one. */
  merge?: string;
  /** For looking around rather than changing anything: leaves nothing to undo. */
  navigate?: boolean;
}

/** One element's state. Every change makes a new demo value, which undo, links and files all share. */
export class Store {
  demo: Demo;
  /** What "Reset" returns to. */
  opened: Demo;
  /** What could not be read from the link, attributes or file. */
  problems: readonly string[];
  transient: Transient = {
    operands: [],
    columns: { first: 0, count: 0 },
    playing: false,
    announcement: "",
    theme: themes.light,
    narrow: false,
  };

  readonly results = new Results(() => this.notify());
  readonly history = new History<Demo>();
  readonly followers = new Set<Follower>();
  private readonly listeners = new Set<() => void>();
  private started = false;

  /** `host` is the element, on which events such as `hmm-change` are fired. */
  constructor(
    readonly host: HTMLElement,
    { demo, problems }: Opened,
  ) {
    this.demo = this.opened = demo;
    this.problems = problems;
  }

  /** The last results. They are an earlier demo's while `error` is set or a computation is running. */
  get outcome(): Outcome | undefined {
    return this.results.outcome;
  }

  /** Why the model or the data cannot be used. */
  get error(): HmmError | undefined {
    return this.results.error;
  }

  /** A preset's words fit only as long as its symbols do. */
  get nouns(): Nouns {
    const { preset, model } = this.demo;
    return preset && sameValue(model.symbols, presets[preset].model.symbols)
      ? presetText[preset].nouns
      : generalNouns;
  }

  get selection(): Quantity | undefined {
    return this.outcome && selectedQuantity(this.demo, this.outcome);
  }

  update(change: Partial<Demo>, { merge, navigate }: UpdateOptions = {}): void {
    const demo = { ...this.demo, ...change };
    if (sameValue(demo, this.demo)) return;
    if (!navigate) this.history.record(this.demo, merge);
    this.show(demo);
  }

  /** Shows a demo from outside, which becomes what "Reset" returns to. */
  open({ demo, problems }: Opened): void {
    this.opened = demo;
    this.problems = problems;
    this.set({ playing: false });
    // Before the first start there is nothing that the reader saw, and so nothing to undo.
    this.update(demo, { navigate: !this.started });
    this.notify();
  }

  select(quantity: Quantity): void {
    this.update(selecting(quantity, this.demo, (this.outcome ?? this.demo).model.states), { navigate: true });
  }

  undo(): void {
    this.show(this.history.undo(this.demo));
  }

  redo(): void {
    this.show(this.history.redo(this.demo));
  }

  reset(): void {
    this.open({ demo: this.opened, problems: this.problems });
  }

  set(change: Partial<Transient>): void {
    const transient = { ...this.transient, ...change };
    if (sameValue(transient, this.transient)) return;
    this.transient = transient;
    this.notify();
  }

  isLit(quantity: Quantity): boolean {
    return sameQuantity(quantity, this.transient.highlight);
  }

  /** Asks the engine once, at once. Rejects with an `HmmError`; gives undefined when cancelled. */
  async call<Name extends QuestionName>(
    name: Name,
    params: Params<Name>,
    options: TaskOptions<Progress<Name>> = {},
  ): Promise<Answer<Name> | undefined> {
    const reply = await this.results.engine.ask(name, params, options);
    if (reply && "error" in reply) throw HmmError.from(reply.error);
    return options.signal?.aborted ? undefined : reply?.value;
  }

  exportables(): Exportable[] {
    return [...this.followers].flatMap((follower) => follower.exportable() ?? []);
  }

  /** Calls `listener` after every change. Returns the function that stops it. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  notify(): void {
    // The element first, then the panels in the order they were added: parents update before their children.
    for (const listener of this.listeners) listener();
    for (const follower of this.followers) follower.requestUpdate();
  }

  start(): void {
    this.started = true;
    this.results.follow(this.demo);
  }

  stop(): void {
    this.started = false;
    this.set({ playing: false });
    this.results.close();
  }

  /** Waits until the current demo is computed and drawn. */
  async settled(): Promise<void> {
    const isBusy = (follower: Follower) =>
      follower.isUpdatePending || follower.lanes.some((lane) => lane.busy);
    do {
      await Promise.allSettled([...this.followers].map((follower) => follower.updateComplete));
      await new Promise((resume) => setTimeout(resume));
    } while (this.results.lane.busy || [...this.followers].some(isBusy));
  }

  private show(demo: Demo): void {
    if (demo === this.demo) return;
    this.demo = demo;
    if (this.started) this.results.follow(demo);
    this.notify();
    this.host.dispatchEvent(new CustomEvent("hmm-change", { bubbles: true, composed: true }));
  }
}
