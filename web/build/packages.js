import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../../wasm/toolchain/shell.js";

/** Installs the npm packages unless every one that the lock file requires is there. */
export function installPackages() {
  const installed = packagesOf("node_modules/.package-lock.json");
  const complete = Object.entries(packagesOf("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
  if (!complete) run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesOf(lockFile) {
  const file = join(root, lockFile);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

/**
 * Runs the command of an installed npm package, showing its output.
 * @param {string} name
 * @param {string[]} args
 */
export const runPackage = (name, args) =>
  run(join(root, "node_modules/.bin", name), args, { stdio: "inherit" });
