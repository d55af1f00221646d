import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { condaEnvironment } from "./conda.js";
import { findProgram, installOnce, root, run, searchPath, ToolError } from "./shell.js";

/** The oldest release known to work, and the one installed. environment.yml pins the same. */
const VERSION = "4.0.9";
const SDK_REPOSITORY = process.env.HMM_TRELLIS_EMSDK ?? "https://github.com/emscripten-core/emsdk.git";

/**
 * Environment variables under which `emcc` and `emcmake` work, after installing them if need be.
 * @returns {NodeJS.ProcessEnv}
 */
export function emscriptenEnvironment() {
  return { ...process.env, ...(fromPath() ?? fromConda() ?? fromSdk()) };
}

function fromPath() {
  const found = spawnSync("emcc", ["-dumpversion"], { encoding: "utf8" }).stdout?.match(/^\d+\.\d+\.\d+/);
  return found && found[0].localeCompare(VERSION, "en", { numeric: true }) >= 0 ? {} : undefined;
}

function fromConda() {
  const prefix = condaEnvironment("environment");
  if (!prefix) return undefined;
  return {
    PATH: searchPath(join(prefix, "bin"), process.env.PATH),
    // conda-forge pairs this Emscripten with Binaryen 117, which fails every optimised link.
    EM_BINARYEN_ROOT: join(root, "node_modules/binaryen"),
  };
}

function fromSdk() {
  const sdk = installOnce(`emsdk-${VERSION}`, (folder) => {
    const missing = ["git", "python3"].filter((program) => !findProgram([program]));
    if (missing.length > 0) {
      throw new ToolError(
        `Emscripten is missing. Install micromamba, or ${missing.join(" and ")} for its SDK.`,
      );
    }
    console.error(`Installing the Emscripten SDK ${VERSION} in ${folder}. This happens once.`);
    run("git", ["clone", "--quiet", "--depth=1", `--branch=${VERSION}`, SDK_REPOSITORY, folder]);
    for (const step of ["install", "activate"]) run(join(folder, "emsdk"), [step, VERSION]);
  });
  return {
    PATH: searchPath(join(sdk, "upstream/emscripten"), process.env.PATH),
    EM_CONFIG: join(sdk, ".emscripten"),
  };
}
