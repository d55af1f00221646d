import { availableParallelism } from "node:os";
import { compile } from "../../wasm/toolchain/cmake.js";
import { emscriptenEnvironment } from "../../wasm/toolchain/emscripten.js";
import { peersPython } from "../../wasm/toolchain/peers.js";
import { run } from "../../wasm/toolchain/shell.js";
import { build } from "./build.js";
import { runPackage } from "./packages.js";
import { installTestPrograms } from "./programs.js";

/** Installs all that the build, the linters and the tests need. */
export function setUp() {
  installTestPrograms();
  emscriptenEnvironment();
  peersPython();
}

export async function test() {
  setUp();
  testCore("native");
  testCore("sanitize");
  await build();
  runPackage("vitest", ["run"]);
}

/** @param {"native" | "sanitize"} preset */
function testCore(preset) {
  const env = compile(preset);
  run("ctest", ["--preset", preset, "--parallel", String(availableParallelism())], { env, stdio: "inherit" });
}
