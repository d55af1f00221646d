import { join } from "node:path";
import { condaEnvironment } from "./conda.js";
import { ToolError } from "./shell.js";

/**
 * The path of a Python that has the packages of `<name>.yml`, installed on first use.
 * @param {"hmmlearn" | "peers"} [name]
 */
export function peersPython(name = "hmmlearn") {
  if (process.env.HMM_TRELLIS_PYTHON) return process.env.HMM_TRELLIS_PYTHON;
  const prefix = condaEnvironment(name);
  if (prefix) return join(prefix, "bin/python");
  throw new ToolError(
    `Install micromamba, or set HMM_TRELLIS_PYTHON to a Python that has the packages of wasm/toolchain/${name}.yml.`,
  );
}
