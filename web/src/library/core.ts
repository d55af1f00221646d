import type { MainModule } from "#core";
import { instantiateCore } from "./binary-instance.ts";
import { type Failure, toError } from "./failure.ts";
import type { Tables } from "./tables.ts";

/** The core's functions, once `startCore` has resolved. They throw `HmmError`. */
export let core: MainModule;

let started: Promise<void> | undefined;

const isTables = (value: unknown): value is Tables =>
  typeof value === "object" && value !== null && "packed" in value;

/** The C++ side returns normally and leaves its failure in `module.failures`; this throws it. */
function throwingFailures(module: MainModule): MainModule {
  const failures: Failure[] = [];
  const throwing =
    (call: (...args: unknown[]) => unknown) =>
    (...args: unknown[]) => {
      const result = call(...args);
      const failure = failures.pop();
      if (failure) throw toError(failure, args.find(isTables)?.names);
      return result;
    };
  const calls = Object.entries(module).filter(([, member]) => typeof member === "function");
  Object.assign(module, { failures });
  return Object.fromEntries(calls.map(([name, call]) => [name, throwing(call)])) as unknown as MainModule;
}

/** Instantiates the core once for this thread. Taking the module keeps the binary out of the worker's bundle. */
export function startCore(module: WebAssembly.Module): Promise<void> {
  started ??= instantiateCore(module).then((instance) => {
    core = throwingFailures(instance);
  });
  return started;
}

/** The only owner of a C++ object. It frees the object once, and refuses to hand it out afterwards. */
export class Owned<Handle extends { delete(): void }> {
  #handle: Handle | null;

  constructor(handle: Handle | null) {
    this.#handle = handle;
  }

  /** For passing to a function of `core`; never keep it. */
  get handle(): Handle {
    if (!this.#handle) throw new ReferenceError("Used after dispose()");
    return this.#handle;
  }

  dispose(): void {
    this.#handle?.delete();
    this.#handle = null;
  }
}
