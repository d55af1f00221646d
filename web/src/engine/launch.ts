import type { Endpoint } from "comlink";
import { compileBinary } from "../library/binary.ts";
import { workerSource } from "./own-source.ts";
import { serve } from "./worker.ts";

/** Starts the engine in a worker, or on this thread where the host allows none. Rejects without WebAssembly. */
export async function launch(): Promise<Endpoint> {
  const module = await compileBinary();
  return startWorker(module).catch(() => startHere(module));
}

/** A classic worker from a blob is the only kind that starts in sandboxed frames and from file://. */
async function startWorker(module: WebAssembly.Module): Promise<Endpoint> {
  const address = URL.createObjectURL(new Blob([workerSource()], { type: "text/javascript" }));
  let worker: Worker | undefined;
  try {
    worker = new Worker(address);
    await handOver(module, worker);
    return worker;
  } catch (error) {
    worker?.terminate();
    throw error;
  } finally {
    URL.revokeObjectURL(address);
  }
}

function handOver(module: WebAssembly.Module, worker: Worker): Promise<void> {
  return new Promise((resolve, reject) => {
    worker.addEventListener("message", ({ data: serving }) => (serving ? resolve() : reject()), {
      once: true,
    });
    worker.addEventListener("error", reject, { once: true });
    worker.postMessage(module);
  });
}

function startHere(module: WebAssembly.Module): Endpoint {
  const { port1, port2 } = new MessageChannel();
  serve(port1, module);
  return port2;
}
