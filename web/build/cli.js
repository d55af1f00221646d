// What the scripts of package.json run. Only Node's own modules load before the packages are installed.
import { parseArgs } from "node:util";
import { ToolError } from "../../wasm/toolchain/shell.js";
import { buildCore } from "./core.js";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean" } },
});

/** @type {Record<string, () => unknown>} */
const commands = {
  core: () => buildCore(values),
};

try {
  await commands[positionals[0]]();
} catch (error) {
  if (!(error instanceof ToolError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
