import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, installOnce, isInstalled, root, run } from "./shell.js";

/**
 * The prefix of the conda-forge environment that `<name>.yml` pins, created on first use.
 * Undefined when it would have to be created and there is no micromamba, mamba or conda.
 * @param {"environment" | "hmmlearn" | "peers" | "tidy"} name
 */
export function condaEnvironment(name) {
  const pins = join(root, "wasm/toolchain", `${name}.yml`);
  const folder = `${name}-${createHash("sha256").update(readFileSync(pins)).digest("hex").slice(0, 12)}`;
  const manager = findProgram(["micromamba", "mamba", "conda"]) ?? "";
  if (!manager && !isInstalled(folder)) return undefined;
  return installOnce(folder, (prefix) => {
    console.error(`Installing ${name}.yml in ${prefix}. This happens once.`);
    run(manager, ["env", "create", "--yes", "--quiet", "--prefix", prefix, "--file", pins]);
  });
}
