import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../wasm/toolchain/shell.js";
import { buildCore, CORE_INPUTS, digest } from "./core.js";
import { runPackage } from "./packages.js";
import { buildLibrary, buildSite } from "./site.js";

const INPUTS = [...CORE_INPUTS, "web", "LICENSE", "package-lock.json", "tsconfig.json"];
const STAMP = join(root, "dist/.inputs");

/**
 * Writes dist/, unless it was built from the same sources: npm's `prepare` calls this more than once.
 * @param {{ quick?: boolean }} [options] `quick` leaves out minifying and the package's types.
 */
export async function build({ quick = false } = {}) {
  await buildCore({ quick });
  const inputs = `${digest(INPUTS)} ${quick ? "quick" : "release"}`;
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === inputs) return;
  rmSync(STAMP, { force: true });
  rmSync(join(root, "dist/library"), { recursive: true, force: true });
  await buildLibrary();
  await buildSite({ minify: !quick });
  if (!quick) runPackage("tsc", ["--project", "web/build/tsconfig.types.json"]);
  writeFileSync(STAMP, inputs);
}
