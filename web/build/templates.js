import { parseSync, Visitor } from "vite";

/** @param {string} text */
const shortMarkup = (text) => text.replace(/\s*\n\s*/g, " ");

/**
 * Drops comments and the spaces that mean nothing, and leaves quoted text alone.
 * @param {string} text
 */
const shortStyles = (text) =>
  text
    .replace(/("[^"\n]*")|\/\*[\s\S]*?\*\//g, "$1")
    .replace(/("[^"\n]*")|[\s;]*(\})\s*|\s*([{;,>])\s*|(:)\s+|(\s)\s+/g, "$1$2$3$4$5");

/** @type {Record<string, (text: string) => string>} */
const SHORTENERS = { html: shortMarkup, svg: shortMarkup, css: shortStyles };

/**
 * Takes the layout out of Lit's templates, which minifiers treat as plain strings.
 * @type {import("vite").Plugin}
 */
export const shortTemplates = {
  name: "short-templates",
  enforce: "pre",
  transform: {
    filter: { id: /\/web\/src\/.*\.ts$/, code: 'from "lit"' },
    handler(code, id) {
      /** @type {{ start: number, raw: string, short: string }[]} */
      const edits = [];
      new Visitor({
        TaggedTemplateExpression({ tag, quasi }) {
          const shorten = tag.type === "Identifier" && SHORTENERS[tag.name];
          if (!shorten) return;
          for (const { start, value } of quasi.quasis)
            edits.push({ start: code.indexOf(value.raw, start), raw: value.raw, short: shorten(value.raw) });
        },
      }).visit(parseSync(id, code).program);
      return edits
        .sort((a, b) => b.start - a.start)
        .reduce(
          (text, { start, raw, short }) => text.slice(0, start) + short + text.slice(start + raw.length),
          code,
        );
    },
  },
};
