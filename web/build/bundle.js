import { join } from "node:path";
import { build } from "vite";
import { root } from "../../wasm/toolchain/shell.js";

/**
 * Bundles with Vite, in memory, and returns the chunks.
 * @param {object} options
 * @param {Record<string, string>} options.entries Source files by entry name.
 * @param {"es" | "cjs"} options.format
 * @param {boolean} options.minify
 * @param {Record<string, unknown>} [options.constants] Values for global names that the source declares.
 */
export async function bundle({ entries, format, minify, constants = {} }) {
  const results = await build({
    root,
    configFile: false,
    logLevel: "warn",
    define: {
      // Under a host's RequireJS (Moodle, Jupyter), a bundled UMD library would register there and not with us.
      define: "undefined",
      ...Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    },
    resolve: {
      conditions: ["browser", "module", "production"],
      alias: { "d3-transition": join(root, "web/build/no-transitions.js") },
    },
    build: {
      write: false,
      minify,
      lib: { entry: entries, formats: [format] },
      rolldownOptions: {
        external: ["#core/binary"],
        output: {
          entryFileNames: "[name]",
          chunkFileNames: "shared-[hash]",
          paths: { "#core/binary": "./binary.js" },
          dynamicImportInCjs: false,
          comments: { legal: false },
        },
      },
    },
  });
  return [results]
    .flat()
    .flatMap((result) => ("output" in result ? result.output : []))
    .filter((file) => file.type === "chunk");
}
