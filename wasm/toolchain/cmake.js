import { availableParallelism } from "node:os";
import { emscriptenEnvironment } from "./emscripten.js";
import { findProgram, run, searchPath, ToolError } from "./shell.js";

/**
 * Configures a preset of CMakePresets.json, and returns the environment in which to build it.
 * @param {"native" | "sanitize" | "wasm"} preset
 * @param {string[]} [options]
 */
export function configure(preset, options = []) {
  const env = emscriptenEnvironment();
  // A native build takes the system's compiler and linker, and from the toolchain only what the system lacks.
  if (preset !== "wasm") env.PATH = searchPath(process.env.PATH, env.PATH);
  if (!findProgram(["cmake"], env)) throw new ToolError("CMake is missing. Install CMake 3.25 or later.");
  if (findProgram(["ninja"], env)) env.CMAKE_GENERATOR = "Ninja";
  env.CMAKE_BUILD_PARALLEL_LEVEL ??= String(availableParallelism());

  const args = ["--preset", preset, "--log-level=NOTICE", ...options];
  /** @type {import("node:child_process").SpawnSyncOptions} */
  const quiet = { env, stdio: ["ignore", "ignore", 2] };
  if (preset === "wasm") run("emcmake", ["cmake", ...args], quiet);
  else run("cmake", args, quiet);
  return env;
}

/** @type {typeof configure} */
export function compile(preset, options) {
  const env = configure(preset, options);
  run("cmake", ["--build", "--preset", preset], { env });
  return env;
}
