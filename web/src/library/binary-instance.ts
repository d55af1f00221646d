import createCore, { type MainModule } from "#core";

/** A running core with a memory of its own. */
export function instantiateCore(module: WebAssembly.Module): Promise<MainModule> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ) => {
      WebAssembly.instantiate(module, imports).then(receive).catch(reject);
    };
    createCore({ instantiateWasm }).then(resolve, reject);
  });
}
