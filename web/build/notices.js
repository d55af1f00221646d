import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../wasm/toolchain/shell.js";

const APACHE = `Licensed under the Apache License, Version 2.0: https://www.apache.org/licenses/LICENSE-2.0`;

/**
 * The licence texts of this project and of all that is in these modules, each under the names that share it.
 * @param {string[]} modules
 */
function licences(modules) {
  const packages = modules.flatMap((id) => id.match(/^\/.*\/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const inModule = join(root, "wasm/licences");
  const files = [
    ["HMM Trellis", join(root, "LICENSE")],
    ...readdirSync(inModule).map((file) => [file.replace(".txt", ""), join(inModule, file)]),
    ...[...new Set(packages)]
      .sort()
      .map((folder) => [folder.split("/node_modules/").at(-1), licenceFile(folder)]),
  ];
  /** @type {Map<string, string>} */
  const namesByText = new Map();
  for (const [name, file] of files) {
    const text = readFileSync(String(file), "utf8").replaceAll("\r", "").trim();
    namesByText.set(text, [namesByText.get(text), name].filter(Boolean).join(", "));
  }
  return [...namesByText].map(([text, names]) => ({ text, names }));
}

/** @param {string} folder */
function licenceFile(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} is bundled but has no licence file.`);
  return join(folder, file);
}

/** @param {string[]} modules */
export const noticesFile = (modules) =>
  licences(modules)
    .map(({ names, text }) => `== ${names} ==\n\n${text}\n`)
    .join("\n");

/**
 * The same as a comment that minifiers keep, since the one-file builds travel alone.
 * Apache's long licence is cited by address, as its own appendix provides.
 * @param {string[]} modules
 */
export function noticesComment(modules) {
  const lines = licences(modules).map(({ names, text }) => {
    const notice = text.startsWith("Apache License") ? `${text.match(/Copyright \d.*/)}. ${APACHE}` : text;
    return `${names}: ${notice.replace(/\s+/g, " ")}`;
  });
  return `/*!\n${lines.join("\n\n").replaceAll("*/", "* /")}\n*/`;
}
