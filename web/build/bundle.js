import { join } from "node:path";
import { minify as terser } from "terser";
import { build, minifySync } from "vite";
import { root } from "../../wasm/toolchain/shell.js";
import { shortTemplates } from "./templates.js";

/**
 * Leaves a d3 selection only the methods that d3-zoom's gestures call. No bundler can tell that the rest are unused.
 * @type {import("vite").Plugin}
 */
const leanSelections = {
  name: "lean-selections",
  transform: {
    filter: { id: /\/d3-selection\// },
    handler: (code) =>
      code.replace(/^ {2}(?!call|datum|each|filter|node|on|property|style)\w+: selection_\w+,$/gm, ""),
  },
};

/**
 * Bundles a source file and all that it imports into one ES module, in memory.
 * @param {string} entry
 * @param {Record<string, unknown>} [constants] Values for global names that the source declares.
 */
export async function bundle(entry, constants = {}) {
  const results = await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [shortTemplates, leanSelections],
    define: {
      // Under a host's RequireJS (Moodle, Jupyter), a bundled UMD library would register there and not with us.
      define: "undefined",
      ...Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    },
    resolve: {
      conditions: ["browser", "module", "production"],
      alias: [
        {
          find: /^d3-(transition|interpolate)$/,
          replacement: join(root, "web/build/program/no-transitions.js"),
        },
      ],
    },
    build: {
      write: false,
      minify: false,
      lib: { entry, formats: ["es"] },
      rolldownOptions: {
        external: ["#core/binary"],
        // d3-array calls these as it loads, to make functions that nothing here uses.
        treeshake: { manualPureFunctions: ["bisector", "Blur2", "shuffler"] },
        output: {
          codeSplitting: false,
          paths: { "#core/binary": "./binary.js" },
          comments: { legal: false },
        },
      },
    },
  });
  const [chunk] = [results].flat().flatMap((result) => ("output" in result ? [result.output[0]] : []));
  return chunk;
}

/**
 * Keeps top-level names, and the syntax within what the supported browsers read.
 * @param {string} script
 */
export async function minified(script) {
  const { code, errors } = minifySync("script.js", script, { compress: { target: "es2022" } });
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join("\n"));
  // Oxc is quick, and Terser then finds two more kilobytes.
  return String((await terser(code, { ecma: 2020, compress: { passes: 2, reduce_funcs: false } })).code);
}
