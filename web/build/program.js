import { bundle } from "./bundle.js";
import { noticesComment } from "./notices.js";

const ENTRIES = {
  page: "web/src/page.ts",
  element: "web/src/element/index.ts",
  worker: "web/src/engine/launched.ts",
};

/**
 * The page, the element and the worker as the source of one function, `(entry, binary) => exports`, in ASCII.
 * It refers to nothing outside itself, so it can hand out its own source (web/src/engine/own-source.ts).
 * @param {{ pageHtml: string, minify: boolean }} options
 */
export async function buildProgram({ pageHtml, minify }) {
  const constants = { hmmTrellisPageHtml: pageHtml };
  const chunks = await bundle({ entries: ENTRIES, format: "cjs", minify, constants });
  const definitions = chunks.map(
    ({ fileName, code }) => `"./${fileName}"(require, exports, module) {${code}\n}`,
  );
  const source = `function hmmTrellisProgram(entry, binary) {
${noticesComment(chunks)}
const chunks = {${definitions.join(",")}};
const loaded = { "./binary.js": { exports: binary } };
function load(name) {
  if (!loaded[name]) {
    loaded[name] = { exports: {} };
    chunks[name](load, loaded[name].exports, loaded[name]);
  }
  return loaded[name].exports;
}
return load("./" + entry);
}`;
  return { source: toAscii(source), chunks };
}

/**
 * A host page may not be UTF-8.
 * @param {string} code
 */
const toAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
