import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../../wasm/toolchain/shell.js";
import { withInlineScript } from "../src/engine/inline-script.js";
import { bundle } from "./bundle.js";
import { noticesComment, noticesFile } from "./notices.js";
import { buildProgram } from "./program.js";
import { selfExtracting } from "./self-extracting.js";

/**
 * Writes dist/site/ and the package's element. Needs build/core/.
 * @param {{ minify?: boolean }} [options]
 */
export async function buildSite({ minify = true } = {}) {
  const pageHtml = read("web/index.html").replace(/\s*<script\b[^>]*><\/script>/, "");
  const [, binary] = read("build/core/binary.js").match(/"(.*)"/) ?? [];
  const program = await buildProgram({ pageHtml, minify });
  const packed = await selfExtracting(program.source, binary, { minify });
  const modules = [...program.moduleIds, ...packed.moduleIds];
  const notices = toAscii(noticesComment(modules));
  const source = toAscii(program.source.replace("{", () => `{${notices}`));

  write("site/index.html", pageHtml.replace("</head>", '  <script defer src="page.js"></script>\n  </head>'));
  write("site/page.js", `(${source})("page","${binary}");\n`);
  write("site/hmm-trellis.html", withInlineScript(pageHtml, `${notices}\n${packed.script}`));
  write("site/hmm-trellis.js", `(${source})("element","${binary}");\n`);
  write("site/NOTICES.txt", noticesFile(modules));

  const element = `export const { HmmTrellis } = (${source})("element", binary);`;
  write("library/element.js", `import binary from "./binary.js";\n${element}\n`);
}

/** Writes the library, which shares binary.js with the element. Needs build/core/. */
export async function buildLibrary() {
  const { code, moduleIds } = await bundle("web/src/library/index.ts");
  write("library/index.js", `${noticesComment(moduleIds)}\n${code}`);
  cpSync(join(root, "build/core/binary.js"), join(root, "dist/library/binary.js"));
}

/**
 * A host page may not be UTF-8.
 * @param {string} code
 */
const toAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), "utf8");

/**
 * @param {string} path
 * @param {string} content
 */
function write(path, content) {
  const file = join(root, "dist", path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
