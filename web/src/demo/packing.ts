import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { HmmError } from "../library/errors.ts";
import { checkLimit } from "../library/limits.ts";
import { problemText } from "../text/links.ts";

/** Deflate expands at most about 1,000 times, so one push of this many bytes yields at most 4 MB. */
const pushSize = 4096;

/** The size in bytes, a full stop, then the deflated text as base64url. */
export function pack(text: string): string {
  const bytes = strToU8(text);
  const base64 = btoa(strFromU8(deflateSync(bytes), true));
  return `${bytes.length}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function inflate(base64url: string, size: number): Uint8Array | undefined {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    // Past the stated size this throws, which stops a link that understates it.
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  try {
    const deflated = strToU8(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), true);
    for (let at = 0; at < deflated.length; at += pushSize) {
      stream.push(deflated.subarray(at, at + pushSize), at + pushSize >= deflated.length);
    }
  } catch {
    return undefined;
  }
  return filled === size ? bytes : undefined;
}

/** Unpacks the values of one link, which share the size limit. */
export function createUnpacker(): (packed: string) => string {
  let total = 0;
  return (packed) => {
    const [, size, base64url] = /^(\d+)\.(.+)$/.exec(packed) ?? [];
    if (size) checkLimit("bytes", total + Number(size));
    const bytes = size ? inflate(base64url, Number(size)) : undefined;
    total += Number(size ?? 0);
    if (!bytes) throw new HmmError("damaged-link", problemText.damagedPacking);
    return strFromU8(bytes);
  };
}
