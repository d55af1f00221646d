import type { Demo } from "../demo/demo.ts";
import type { HmmError } from "../library/errors.ts";
import type { Store, UpdateOptions } from "./store.ts";

/**
 * The store as the model panel should see it in order to edit `demo.rival`: the rival stands in for the model,
 * and nothing is lit, since the formula's operands are the real model's. Undo and links work as ever.
 */
export function rivalStore(store: Store, error: () => HmmError | undefined): Store {
  const overrides = {
    get demo(): Demo {
      return { ...store.demo, model: store.demo.rival ?? store.demo.model };
    },
    get transient() {
      return { ...store.transient, operands: [], highlight: undefined, active: undefined };
    },
    get error() {
      return error();
    },
    update: ({ model }: Partial<Demo>, options?: UpdateOptions) =>
      model && store.update({ rival: model }, options),
    set: ({ announcement }: Partial<Store["transient"]>) => announcement && store.set({ announcement }),
    undo: () => store.undo(),
    redo: () => store.redo(),
  };
  return Object.create(store, Object.getOwnPropertyDescriptors(overrides));
}
