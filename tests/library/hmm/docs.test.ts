import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as library from "../../../web/src/library/index.ts";

const AsyncFunction = (async () => {}).constructor;

/** As the page prints values: typed arrays as lists, and numbers to the digits shown. */
function printedLike(value, shown) {
  if (Array.isArray(shown)) return Array.from(value, (item, index) => printedLike(item, shown[index]));
  return typeof shown === "number"
    ? Number(value.toFixed(Math.max(String(shown).split(".")[1]?.length ?? 0, 1)))
    : value;
}

test.each(["README.md", "docs/library.md"])(
  "the samples of %s run, and give the values shown",
  async (file) => {
    const page = readFileSync(new URL(`../../../${file}`, import.meta.url), "utf8");
    const program = Array.from(page.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code)
      .join("")
      .replace(/^import (.*) from "hmm-trellis";/m, "const $1 = library;")
      .replace(/^(.*); \/\/ → (.*)$/gm, "check($1, $2);");
    expect.assertions(page.match(/\/\/ →/g).length);
    const check = (value, shown) => expect(printedLike(value, shown)).toEqual(shown);
    await AsyncFunction("library", "check", program)(library, check);
  },
);
