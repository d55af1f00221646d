import { inflateRawSync } from "node:zlib";
import { compress } from "lzma1";
import { bundle, minified } from "./bundle.js";

/**
 * A script that unpacks the program and the WebAssembly from one LZMA archive, and starts the page.
 * That is a sixth smaller than gzip leaves them.
 * @param {string} program
 * @param {string} binary Deflated, in base64.
 * @param {{ minify: boolean }} options
 */
export async function selfExtracting(program, binary, { minify }) {
  const source = Buffer.from(program);
  const contents = Buffer.concat([source, inflateRawSync(Buffer.from(binary, "base64"))]);
  const archive = Buffer.from(compress(contents, minify ? 8 : 1)).toString("base64");
  const { code, moduleIds } = await bundle("web/build/program/unpack.js", {
    hmmTrellisPacked: { archive, programLength: source.length },
  });
  const script = `(() => {"use strict";\n${code}\n})();`;
  return { script: minify ? await minified(script) : script, moduleIds };
}
