import { bundle, minified } from "./bundle.js";

/**
 * The worker, the element and the page as the source of one function, `(entry, binary) => exports`.
 * It refers to nothing outside itself, so it can hand out its own source (web/src/engine/own-source.ts).
 * @param {{ pageHtml: string, minify: boolean }} options
 */
export async function buildProgram({ pageHtml, minify }) {
  const { code, moduleIds } = await bundle("web/build/program/main.js", { hmmTrellisPageHtml: pageHtml });
  // A module can neither take arguments nor return early, so the bundle gets both here.
  const body = code
    .replace(/^import (\S+) from "\.\/binary\.js";$/gm, "const $1 = hmmTrellisBinary;")
    .replaceAll("hmmTrellisReturn(", "return (");
  const source = `function hmmTrellisProgram(hmmTrellisEntry, hmmTrellisBinary) {"use strict";\n${body}\n}`;
  return { source: minify ? await minified(source) : source, moduleIds };
}
