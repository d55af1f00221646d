import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../../wasm/toolchain/shell.js";
import { withInlineScript } from "../src/engine/inline-script.js";
import { bundle } from "./bundle.js";
import { noticesComment, noticesFile } from "./notices.js";
import { buildProgram } from "./program.js";

/**
 * Writes dist/site/ and the package's element. Needs build/core/.
 * @param {{ minify?: boolean }} [options]
 */
export async function buildSite({ minify = true } = {}) {
  const pageHtml = read("web/index.html").replace(/\s*<script\b[^>]*><\/script>/, "");
  const { source, chunks } = await buildProgram({ pageHtml, minify });
  const [binary] = read("build/core/binary.js").match(/".*"/) ?? [];
  const page = `(${source})("page",${binary});\n`;

  write("site/index.html", pageHtml.replace("</head>", '  <script defer src="page.js"></script>\n  </head>'));
  write("site/page.js", page);
  write("site/hmm-trellis.html", withInlineScript(pageHtml, page));
  write("site/hmm-trellis.js", `(${source})("element",${binary});\n`);
  write("site/NOTICES.txt", noticesFile(chunks));

  const names = chunks.find(({ fileName }) => fileName === "element")?.exports;
  const element = `export const { ${names?.join(", ")} } = (${source})("element", binary);`;
  write("library/element.js", `import binary from "./binary.js";\n${element}\n`);
}

/** Writes the library, which shares binary.js with the element. Needs build/core/. */
export async function buildLibrary() {
  const chunks = await bundle({
    entries: { "index.js": "web/src/library/index.ts" },
    format: "es",
    minify: false,
  });
  for (const { fileName, code } of chunks) write(`library/${fileName}`, `${noticesComment(chunks)}\n${code}`);
  cpSync(join(root, "build/core/binary.js"), join(root, "dist/library/binary.js"));
}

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
