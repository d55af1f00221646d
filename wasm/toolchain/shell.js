import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Shared by all of a user's checkouts. core/dependencies.cmake looks in the same place. */
export const cache = process.env.HMM_TRELLIS_CACHE ?? join(homedir(), ".cache", "hmm-trellis");

/** A failure that the message alone explains, so commands print it without a stack. */
export class ToolError extends Error {}

/**
 * Runs a program to its end in the checkout. Its output goes to stderr, so that `npm pack --json` stays readable.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (error) throw new ToolError(`Could not run ${program}: ${error.message}`);
  if (status !== 0) throw new ToolError(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * The full path of the first of these programs that is on the PATH.
 * @param {string[]} names
 * @param {NodeJS.ProcessEnv} [env]
 */
export function findProgram(names, env = process.env) {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @param {(string | undefined)[]} folders */
export const searchPath = (...folders) => folders.filter(Boolean).join(delimiter);

/**
 * Fills a folder of the cache unless that was done before. An interrupted attempt starts afresh.
 * @param {string} name
 * @param {(folder: string) => void} install
 */
export function installOnce(name, install) {
  const folder = join(cache, name);
  if (!isInstalled(name)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(dirname(folder), { recursive: true });
    install(folder);
    writeFileSync(join(folder, ".complete"), "");
  }
  return folder;
}

/** @param {string} name */
export const isInstalled = (name) => existsSync(join(cache, name, ".complete"));
