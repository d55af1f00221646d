import { type Endpoint, expose } from "comlink";
import { startCore } from "../library/core.ts";
import { Engine } from "./engine.ts";

/** Answers the page over `endpoint`, in the worker or, where none can start, on the main thread. */
export function serve(endpoint: Endpoint, module: WebAssembly.Module): void {
  expose(new Engine(startCore(module)), endpoint);
}
