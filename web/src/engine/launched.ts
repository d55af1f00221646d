import type { Endpoint } from "comlink";
import { serve } from "./worker.ts";

declare const self: Endpoint;

function receive({ data: module }: MessageEvent<WebAssembly.Module>): void {
  serve(self, module);
  postMessage(true);
}

/** The worker's start: it waits for the module from launch.ts, and answers whether it is serving. */
export function awaitModule(): void {
  addEventListener("message", receive, { once: true });
  addEventListener("messageerror", () => postMessage(false), { once: true });
}
