import { sameValue } from "../demo/same-value.ts";

export interface Disposable {
  dispose(): void;
}

/** Disposes of a thing once its last holder lets go, so that running work outlives an edit of the demo. */
export class Counted<Value extends Disposable> {
  private holders = 1;

  constructor(readonly value: Value) {}

  hold(): this {
    this.holders++;
    return this;
  }

  release(): void {
    if (--this.holders === 0) this.value.dispose();
  }
}

/** Named slots, each keeping the one value last made for it. A value that has `dispose` is freed when it goes. */
export class Shelf {
  private readonly slots = new Map<string, { key: unknown; value: unknown }>();

  /** The slot's value, if it was made for an equal `key`. */
  find<Value>(slot: string, key: unknown): Value | undefined {
    const kept = this.slots.get(slot);
    return kept && sameValue(kept.key, key) ? (kept.value as Value) : undefined;
  }

  put<Value>(slot: string, key: unknown, value: Value): Value {
    this.drop(slot);
    this.slots.set(slot, { key, value });
    return value;
  }

  keep<Value>(slot: string, key: unknown, make: () => Value): Value {
    return this.find<Value>(slot, key) ?? this.put(slot, key, make());
  }

  drop(slot: string): void {
    (this.slots.get(slot)?.value as Partial<Disposable> | undefined)?.dispose?.();
    this.slots.delete(slot);
  }

  dispose(): void {
    for (const slot of this.slots.keys()) this.drop(slot);
  }
}
