// Released links and files. Add to version-1/, and never edit what is there: courses depend on it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { open, results } from "../harness.ts";
import { demoOf } from "./demos.ts";

const read = (name) => JSON.parse(readFileSync(new URL(`version-1/${name}`, import.meta.url), "utf8"));
const { links, files } = read("numbers.json");

async function expectNumbers(page, { link, file, length, logLikelihood, demo = {} }) {
  const found = { ...(await results(page)), alerts: await page.getByRole("alert").allTextContents() };
  expect
    .soft(found, link ?? file)
    .toMatchObject({ length, logLikelihood: expect.closeTo(logLikelihood, 8), alerts: [] });
  expect.soft(await demoOf(page), link ?? file).toMatchObject(demo);
}

test("version 1 links give their numbers and settings", { timeout: 120_000 }, async () => {
  const page = await open();
  for (const entry of links) {
    await page.evaluate((link) => location.assign(link), entry.link);
    await expectNumbers(page, entry);
  }
});

test("version 1 files give their numbers, and every default stays as it was saved", async () => {
  const page = await open();
  expect(await demoOf(page)).toMatchObject(read("casino.json"));
  for (const entry of files) {
    await page.evaluate((demo) => {
      document.querySelector("hmm-trellis").demo = demo;
    }, read(entry.file));
    await expectNumbers(page, entry);
  }
});
