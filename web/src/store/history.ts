/** Edits with the same key this close together undo as one: a slider's drag, or typing in one cell. */
const mergeMilliseconds = 1500;
const depth = 500;

/** Undo and redo over immutable values. */
export class History<Value> {
  private past: Value[] = [];
  private future: Value[] = [];
  private last: { merge: string | undefined; time: number } | undefined;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Call with the value that is about to be replaced. */
  record(replaced: Value, merge?: string): void {
    const time = performance.now();
    const continues =
      merge !== undefined && this.last?.merge === merge && time - this.last.time < mergeMilliseconds;
    if (!continues) this.past = [...this.past.slice(1 - depth), replaced];
    this.future = [];
    this.last = { merge, time };
  }

  undo(current: Value): Value {
    return this.move(current, this.past, this.future);
  }

  redo(current: Value): Value {
    return this.move(current, this.future, this.past);
  }

  private move(current: Value, from: Value[], to: Value[]): Value {
    const value = from.pop();
    if (value === undefined) return current;
    to.push(current);
    this.last = undefined;
    return value;
  }
}
