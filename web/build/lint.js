import { execFile, execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { configure } from "../../wasm/toolchain/cmake.js";
import { condaEnvironment } from "../../wasm/toolchain/conda.js";
import { findProgram, root, run, ToolError } from "../../wasm/toolchain/shell.js";
import { buildCore } from "./core.js";
import { runPackage } from "./packages.js";

/** Runs every check, the quick ones first, and then fails if any did. */
export async function lint() {
  const checks = {
    Biome: () => runPackage("biome", ["ci", "--error-on-warnings"]),
    "clang-format": () => run(clangTool("clang-format"), ["--dry-run", "--Werror", ...cppFiles()]),
    "tsc (build scripts)": () => runPackage("tsc", ["--project", "web/build"]),
    async tsc() {
      await buildCore();
      runPackage("tsc", []);
    },
    "clang-tidy": () => tidy(cppFiles()),
  };
  const failed = [];
  for (const [name, check] of Object.entries(checks)) {
    console.log(`Checking with ${name}`);
    try {
      await check();
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      console.error(error.message);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new ToolError(`Checks that failed: ${failed.join(", ")}`);
}

export function format() {
  run(clangTool("clang-format"), ["-i", ...cppFiles()]);
  runPackage("biome", ["check", "--write"]);
}

const cppFiles = () =>
  ["core", "wasm", "tests"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /\.[ch]pp$/.test(file));

const CLANG_TOOLS = /** @type {const} */ ({
  "clang-format": { environment: "environment", release: 21 },
  "clang-tidy": { environment: "tidy", release: 22 },
});

/**
 * The pinned release where there is one, since each judges a little differently.
 * @param {keyof typeof CLANG_TOOLS} name
 */
function clangTool(name) {
  const { environment, release } = CLANG_TOOLS[name];
  const prefix = condaEnvironment(environment);
  const tool = prefix ? join(prefix, "bin", name) : findProgram([`${name}-${release}`, name]);
  if (!tool) throw new ToolError(`${name} is missing. Install ${name} ${release}, or micromamba.`);
  return tool;
}

/** @param {string[]} files Relative to the checkout. Headers are checked through the sources that include them. */
export async function tidy(files) {
  const tool = clangTool("clang-tidy");
  configure("native");
  // clang-tidy reads the bindings as plain clang would, so it needs the flags that em++ adds.
  const emscriptenFlags = execFileSync("em++", ["--cflags", "-fwasm-exceptions"], {
    env: configure("wasm"),
    encoding: "utf8",
  });
  const wasm = [
    "-p=build/wasm",
    ...emscriptenFlags
      .trim()
      .split(" ")
      .map((flag) => `--extra-arg-before=${flag}`),
  ];
  const queue = files.filter((file) => file.endsWith(".cpp"));
  /** @type {string[]} */
  const failed = [];
  async function work() {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const args = ["--quiet", ...(file.startsWith("wasm/") ? wasm : ["-p=build/native"]), file];
      await promisify(execFile)(tool, args, { cwd: root }).catch(({ stdout, stderr }) => {
        console.error(stdout || stderr);
        failed.push(String(file));
      });
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) throw new ToolError(`clang-tidy objects to ${failed.join(", ")}`);
}
