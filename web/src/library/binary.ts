// The WebAssembly comes deflated and in base64, but as plain bytes in hmm-trellis.html, which has unpacked it.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import binary from "#core/binary";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The core, compiled on first use. Rejects where WebAssembly is missing or forbidden. */
export async function compileBinary(): Promise<WebAssembly.Module> {
  compiled ??= WebAssembly.compile(
    typeof binary === "string" ? inflateSync(strToU8(atob(binary), true)) : binary,
  );
  return compiled;
}

export const packedBinary = (): string =>
  typeof binary === "string" ? binary : btoa(strFromU8(deflateSync(binary), true));
