import { join } from "node:path";
import { build, minifySync } from "vite";
import { root } from "../../wasm/toolchain/shell.js";
import { shortTemplates } from "./templates.js";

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
    plugins: [shortTemplates],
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
export function minified(script) {
  const { code, errors } = minifySync("script.js", script, { compress: { target: "es2022" } });
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join("\n"));
  return code;
}
