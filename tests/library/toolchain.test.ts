// Each way of finding Emscripten, against stand-ins that log their calls. Nothing is downloaded.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findProgram } from "../../wasm/toolchain/shell.js";
import { temporaryFolder } from "./temporary-folder.ts";

const script = (body: string) => `#!/bin/sh\n${body}\n`;
const emcc = (version: string) => script(`echo ${version}`);
const writeEmcc = (folder: string, version: string) =>
  `mkdir -p "${folder}"; echo 'echo ${version}' > "${folder}/emcc"; chmod +x "${folder}/emcc"`;

// Called as: env create --yes --quiet --prefix PREFIX --file PINS
const manager = script(
  `echo "$1 $2 \${8##*/}" >> "$LOG"; ${writeEmcc("$6/bin", "from-conda")}; [ ! -e "$HOME/fail" ]`,
);

function sdkRepository() {
  const emsdk = script(`echo "$*" >> "$LOG"; ${writeEmcc(`\${0%/*}/upstream/emscripten`, "from-sdk")}`);
  const cwd = temporaryFolder({ emsdk });
  const commit = "git -c user.name=test -c user.email=test@example.invalid commit -qm sdk";
  execFileSync("sh", ["-c", `git init -q && git add . && ${commit} && git tag 4.0.9`], { cwd });
  return `file://${cwd}`;
}

/** A machine with only these programs, and those of the real one that `real` names. */
function machine(programs: Record<string, string>, real = ["git", "python3"]) {
  const home = temporaryFolder({ ...programs, log: "" });
  for (const name of ["mkdir", "chmod", ...real]) symlinkSync(findProgram([name]), join(home, name));
  const env = { HOME: home, PATH: home, LOG: join(home, "log"), HMM_TRELLIS_EMSDK: sdkRepository() };
  const probe = `
    import { execSync } from "node:child_process";
    import { emscriptenEnvironment } from "./wasm/toolchain/emscripten.js";
    execSync("emcc", { env: emscriptenEnvironment(), stdio: "inherit" });`;
  return {
    home,
    runEmcc: () =>
      spawnSync(process.execPath, ["--input-type=module", "-e", probe], { env, encoding: "utf8" }),
    log: () => readFileSync(env.LOG, "utf8"),
  };
}

test.each(["4.0.9", "4.0.10", "10.0.0-git"])("emcc %s on the PATH is used as it is", (version) => {
  const { runEmcc, log } = machine({ emcc: emcc(version), micromamba: manager });
  expect(runEmcc().stdout).toBe(`${version}\n`);
  expect(log()).toBe("");
});

test.each(["micromamba", "mamba", "conda"])("beside an old emcc, %s creates the environment once", (name) => {
  const { runEmcc, log } = machine({ emcc: emcc("3.1.6"), [name]: manager });
  expect([runEmcc().stdout, runEmcc().stdout]).toEqual(["from-conda\n", "from-conda\n"]);
  expect(log()).toBe("env create environment.yml\n");
});

test("a failed installation is reported, and tried afresh the next time", () => {
  const { home, runEmcc, log } = machine({ micromamba: manager });
  writeFileSync(join(home, "fail"), "");
  expect(runEmcc().stderr).toMatch(/Failed: .*micromamba env create/);
  rmSync(join(home, "fail"));
  expect(runEmcc().stdout).toBe("from-conda\n");
  expect(log()).toBe("env create environment.yml\n".repeat(2));
});

test("with no conda, the pinned SDK is installed once", () => {
  const { runEmcc, log } = machine({});
  expect([runEmcc().stdout, runEmcc().stdout]).toEqual(["from-sdk\n", "from-sdk\n"]);
  expect(log()).toBe("install 4.0.9\nactivate 4.0.9\n");
});

test("with nothing to install it by, the message says what to install", () => {
  expect(machine({}, ["python3"]).runEmcc().stderr).toContain("Install micromamba, or git for its SDK");
});
