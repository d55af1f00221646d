// The package as a user gets it, in an empty project outside the checkout.
import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { root } from "../../wasm/toolchain/shell.js";
import { temporaryFolder } from "../library/temporary-folder.ts";
import { open, results, serve } from "./harness.ts";

const MINUTES = 60_000;
const TOOLS = join(root, "node_modules/.bin");

async function shell(cwd: string, command: string, variables = {}) {
  const env = { ...process.env, NODE_ENV: undefined, npm_config_prefer_offline: "true", ...variables };
  const { stdout } = await promisify(execFile)("sh", ["-c", command], { cwd, env }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout.trim();
}

const project = {
  "package.json": '{ "type": "module" }',
  "index.html": '<!doctype html><body><script type="module" src="page.ts"></script>',
  "library.js": `
    import { createHmm, presets } from "hmm-trellis";
    console.log(Math.exp((await createHmm(presets.casino.model)).logLikelihood("6")));`,
  "page.ts": `
    import { createHmm, presets } from "hmm-trellis";
    import "hmm-trellis/element";
    const element = document.body.appendChild(document.createElement("hmm-trellis"));
    element.demo = { preset: "casino", obs: "6" };
    // @ts-expect-error The types are real ones.
    element.results().then(({ length }) => length.trim);
    createHmm(presets.casino.model).then((hmm) => {
      document.title = Math.exp(hmm.logLikelihood("6")).toFixed(6);
    });`,
};

/** One roll of a six has probability 1/2 * 1/6 + 1/2 * 1/2, in Node, and in a page made by a bundler. */
async function expectWorking(folder: string) {
  expect(Number(await shell(folder, "node library.js"))).toBeCloseTo(1 / 3, 12);
  await shell(folder, `"${TOOLS}/tsc" --noEmit --strict --module nodenext --target es2022 page.ts`);
  await shell(folder, `"${TOOLS}/vite" build`);
  const page = await open(await serve({ folder: join(folder, "dist") }));
  expect((await results(page)).logLikelihood).toBeCloseTo(Math.log(1 / 3), 12);
  expect(page.workers()).toHaveLength(1);
  await expect.poll(() => page.title()).toBe("0.333333");
}

test("the packed package works with no toolchain", { timeout: 5 * MINUTES }, async () => {
  const folder = temporaryFolder(project);
  await shell(root, `npm pack --pack-destination "${folder}"`);
  const toolchain = temporaryFolder();
  await shell(folder, "npm install --no-audit ./hmm-trellis-*.tgz", { HMM_TRELLIS_CACHE: toolchain });
  expect(readdirSync(toolchain)).toEqual([]);
  await expectWorking(folder);
});

test("the package builds itself when installed from a git URL", { timeout: 10 * MINUTES }, async () => {
  // A repository of the working tree, so that uncommitted changes are tested too.
  const repository = temporaryFolder();
  const files = (await shell(root, "git ls-files --cached --others --exclude-standard")).split("\n");
  for (const file of files.filter((name) => existsSync(join(root, name)))) {
    cpSync(join(root, file), join(repository, file));
  }
  await shell(
    repository,
    "git init && git add . && git -c user.name=test -c user.email=test@example.invalid commit -m all",
  );
  const folder = temporaryFolder(project);
  await shell(folder, `npm install --no-audit "git+file://${repository}"`);
  await expectWorking(folder);
});
