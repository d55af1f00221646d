import { inflateSync } from "fflate";
import packed from "#core/binary";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The core, compiled on first use. Rejects where WebAssembly is missing or forbidden. */
export async function compileBinary(): Promise<WebAssembly.Module> {
  compiled ??= WebAssembly.compile(inflateSync(Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0))));
  return compiled;
}
