import type { Tables } from "../../library/tables.ts";

/**
 * The models of one run, in bounded memory. When they outgrow it every other one is dropped, and whoever wants
 * a dropped one repeats the updates from the one before.
 */
export class ModelHistory {
  private checkpoints: Tables[] = [];
  private stride = 1;
  private count = 0;
  /** The last two are always kept, since the newest iteration is the one most often shown. */
  private newest: Tables[] = [];

  /** `room` counts numbers. */
  constructor(private readonly room: number) {}

  add(tables: Tables): void {
    if (this.count++ % this.stride === 0) this.checkpoints.push(tables);
    this.newest = [...this.newest.slice(-1), tables];
    if (this.checkpoints.length > Math.max(2, this.room / tables.packed.length)) {
      this.checkpoints = this.checkpoints.filter((_, k) => k % 2 === 0);
      this.stride *= 2;
    }
  }

  /** The latest model kept that has had at most `iteration` updates. */
  upTo(iteration: number): { iteration: number; tables: Tables } {
    const fromEnd = iteration - this.count;
    if (fromEnd >= -2) return { iteration, tables: this.newest[this.newest.length + fromEnd] };
    const index = Math.floor(iteration / this.stride);
    return { iteration: index * this.stride, tables: this.checkpoints[index] };
  }
}
