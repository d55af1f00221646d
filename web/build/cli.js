// What the scripts of package.json run. Commands load late, since a fresh clone has no packages yet.
import { parseArgs } from "node:util";
import { ToolError } from "../../wasm/toolchain/shell.js";
import { installPackages } from "./packages.js";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean" }, port: { type: "string" } },
});

/** @type {Record<string, () => Promise<unknown>>} */
const commands = {
  core: async () => (await import("./core.js")).buildCore(values),
  build: async () => (await import("./build.js")).build(values),
  async library() {
    await (await import("./core.js")).buildCore();
    await (await import("./site.js")).buildLibrary();
  },
  start: async () => (await import("./serve.js")).start(values),
  dev: async () => (await import("./serve.js")).develop(values),
  setup: async () => (await import("./test.js")).setUp(),
  test: async () => (await import("./test.js")).test(),
  lint: async () => (await import("./lint.js")).lint(),
  tidy: async () => (await import("./lint.js")).tidy(positionals.slice(1)),
  format: async () => (await import("./lint.js")).format(),
};

try {
  installPackages();
  await commands[positionals[0]]();
} catch (error) {
  if (!(error instanceof ToolError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
