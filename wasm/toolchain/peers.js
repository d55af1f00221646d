import { join } from "node:path";
import { condaEnvironment } from "./conda.js";
import { ToolError } from "./shell.js";

/** The path of a Python that has the packages of peers.yml, installed on first use. */
export function peersPython() {
  if (process.env.HMM_TRELLIS_PYTHON) return process.env.HMM_TRELLIS_PYTHON;
  const prefix = condaEnvironment("peers");
  if (prefix) return join(prefix, "bin/python");
  throw new ToolError(
    "hmmlearn is missing. Install micromamba, or set HMM_TRELLIS_PYTHON to a Python that has hmmlearn 0.3.3.",
  );
}
