import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { compile } from "../../wasm/toolchain/cmake.js";
import { cache, installOnce, isInstalled, root } from "../../wasm/toolchain/shell.js";

export const CORE_INPUTS = ["CMakeLists.txt", "CMakePresets.json", "core", "wasm", "web/build/core.js"];

/**
 * One digest of the names and contents of files and folders of the checkout.
 * @param {string[]} paths
 * @returns {string}
 */
export function digest(paths) {
  const hash = createHash("sha256");
  for (const path of paths) {
    const full = join(root, path);
    const children = statSync(full).isDirectory() && readdirSync(full).map((name) => `${path}/${name}`);
    hash.update(`${path}\0`).update(children ? digest(children.sort()) : readFileSync(full));
  }
  return hash.digest("hex").slice(0, 16);
}

/**
 * Writes build/core/, which the TypeScript imports as `#core` and `#core/binary`.
 * C++ that any checkout has compiled before comes from the cache.
 * @param {{ quick?: boolean }} [options] `quick` accepts a larger module for a shorter link.
 */
export async function buildCore({ quick = false } = {}) {
  const release = `modules/${digest(CORE_INPUTS)}`;
  const name = quick && !isInstalled(release) ? `${release}-quick` : release;
  if (!isInstalled(name)) {
    compile("wasm", [`-DHMM_LINK_OPTIMIZATION=${quick ? "-O1" : "-Oz"}`]);
    const files = Object.entries(await moduleFiles(quick));
    installOnce(name, (folder) => {
      mkdirSync(folder, { recursive: true });
      for (const [file, content] of files) writeFileSync(join(folder, file), content);
    });
  }
  cpSync(join(cache, name), join(root, "build/core"), { recursive: true });
}

/** @param {boolean} quick */
async function moduleFiles(quick) {
  const output = (/** @type {string} */ name) => readFileSync(join(root, "build/wasm/wasm", name));
  // Emscripten's own ES module names the .wasm file by URL, which bundlers then look for; so take the plain
  // script, and export it in place of its CommonJS and AMD ending.
  const [factory] = String(output("core.js")).split(/^if \(typeof exports === .object./m);
  // Zopfli writes ordinary deflate, a few percent smaller.
  const wasm = output("core.wasm");
  const deflated = quick ? deflateRawSync(wasm) : await zopfli.deflateAsync(wasm, { numiterations: 5 });
  const packed = Buffer.from(deflated).toString("base64");
  return {
    "core.js": `${factory}export default createCore;\n`,
    "core.d.ts": output("core.d.ts"),
    "binary.js": `export default "${packed}";\n`,
    "binary.d.ts": "declare const binary: string | Uint8Array<ArrayBuffer>;\nexport default binary;\n",
  };
}
