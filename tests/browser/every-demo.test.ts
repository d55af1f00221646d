import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../wasm/toolchain/shell.js";
import { presetNames } from "../../web/src/library/presets/index.ts";
import { open, results } from "./harness.ts";

const views = ["roll", "paths", "forward", "evidence", "viterbi", "posterior", "learn", "practice"];

/** The view drew a picture or explained itself in words, and shows no alert and no unwritten number. */
async function expectWorking(page, name) {
  await results(page);
  expect(await page.getByRole("alert").allTextContents(), name).toEqual([]);
  const shown = await page.locator(".results").ariaSnapshot();
  expect(shown, name).toMatch(/- (img|table|paragraph)/);
  expect(shown, name).not.toMatch(/NaN|undefined|\[object/);
}

const ring = (count) => {
  const states = Array.from({ length: count }, (_, i) => `s${i}`);
  return {
    states,
    symbols: ["a", "b"],
    start: states.map(() => `1/${count}`),
    transitions: states.map((_, i) =>
      states.map((_, j) => (count === 1 ? 1 : j === i || j === (i + 1) % count ? 0.5 : 0)),
    ),
    emissions: states.map((_, i) => (i % 3 ? [0.8, 0.2] : [0.3, 0.7])),
    length: 20,
  };
};

test.each([
  ...presetNames.map((preset) => [preset, { preset }]),
  ["one state", ring(1)],
  ["one observation", { preset: "casino", obs: "6" }],
  ["256 states", ring(256)],
])("every view works on %s", async (_, demo) => {
  const page = await open();
  for (const view of views) {
    await page.evaluate((demo) => (document.querySelector("hmm-trellis").demo = demo), { ...demo, view });
    await expectWorking(page, view);
  }
});

const manual = [
  "README.md",
  ...readdirSync(join(root, "docs"), { recursive: true }).map((file) => join("docs", file)),
]
  .filter((file) => file.endsWith(".md"))
  .map((file) => ({ file, text: readFileSync(join(root, file), "utf8") }));

test("the manual's links to files all lead somewhere", () => {
  const targets = manual.flatMap(({ file, text }) =>
    Array.from(text.matchAll(/\]\((?!https?:|#)([^)#]+)/g), ([, path]) => join(dirname(file), path)),
  );
  expect(targets.length).toBeGreaterThan(20);
  expect(targets.filter((target) => !existsSync(join(root, target)))).toEqual([]);
});

test("the manual's demos all open", { timeout: 180_000 }, async () => {
  const links = new Set(
    manual.flatMap(({ text }) => text.match(/(?<=index\.html|^|`)#[a-z]\w*=[^\s)`"]+/gm) ?? []),
  );
  expect(links.size).toBeGreaterThan(20);
  const page = await open();
  for (const link of links) {
    await page.evaluate(
      (hash) =>
        new Promise((done) => {
          addEventListener("hashchange", () => setTimeout(done), { once: true });
          location.hash = hash;
        }),
      link,
    );
    await expectWorking(page, link);
  }
});
