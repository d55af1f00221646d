// The worker's entry: it waits for the module from launch.ts, and answers whether it is serving.
import type { Endpoint } from "comlink";
import { serve } from "./worker.ts";

declare const self: Endpoint;

function receive({ data: module }: MessageEvent<WebAssembly.Module>): void {
  serve(self, module);
  postMessage(true);
}

addEventListener("message", receive, { once: true });
addEventListener("messageerror", () => postMessage(false), { once: true });
