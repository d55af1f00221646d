import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../library/temporary-folder.ts";
import { accessibilityViolations, newPage, open, results, serve } from "../harness.ts";
import { button, casino163 } from "./page.ts";

async function choose(page: Page, ...options: string[]): Promise<void> {
  for (const option of options)
    await page.locator("hmm-dialog").getByRole("button", { name: option }).click();
  await results(page);
}

const pagesOf = (pdf: Buffer) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)?.length;

test("a worksheet and its key print apart, and alone", async () => {
  const page = await open(`${casino163}&exercise=viterbi&answers=0.0777`);
  const printed = page.locator("hmm-handouts article");
  await button(page, "Worksheet").click();
  await results(page);
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await printed.textContent()).not.toMatch(/0\.0833|0\.0777/);
  expect(pagesOf(await page.pdf())).toBe(1);

  await choose(page, "Worked key");
  expect(await printed.textContent()).toMatch(/0\.08333.*0\.002089.*Fair, Fair, Fair/s);
  await page.emulateMedia({ media: "print" });
  expect([await printed.isVisible(), await page.locator("hmm-trellis").isVisible()]).toEqual([true, false]);
  await page.emulateMedia({ media: "screen" });
  await page.keyboard.press("Escape");
  await expect.poll(() => printed.count()).toBe(0);
});

test("thirty variants keep the model, differ, and are the exercises that their numbers open", async () => {
  const link = "#view=practice&exercise=forward&exerciseModel=5&exerciseEnd&exerciseLength=4";
  const page = await open(link);
  await button(page, "Worksheet").click();
  await choose(page, "Variants 1 to 30");
  const sheets = page.locator("hmm-handouts article");
  const observations = await sheets.getByText("Observations:").allTextContents();
  expect(new Set(observations).size).toBe(30);
  expect(new Set(await sheets.locator(".tables:first-of-type").allTextContents()).size).toBe(1);
  expect(pagesOf(await page.pdf())).toBe(30);

  const seventh = await open(`${link}&variant=7`);
  expect(`Observations: ${(await seventh.locator("hmm-fill-in th b").allTextContents()).join(", ")}.`).toBe(
    observations[6],
  );
});

test.for([
  "#preset=casino&exercise=guess",
  "#preset=splice-site&exercise=viterbi&values=ln",
  "#preset=earthquakes&exercise=update",
  "#states=a%2Cb,%3Cb%3E%24_%5C,晴れ&symbols=%25,%5B%26&start=0.2,0.3,0.5&transitions=0.5,0.3,0.2;0.1,0.8,0.1;0.3,0.3,0.4&emissions=0.9,0.1;0.2,0.8;0.5,0.5&exercise=viterbi&heading=100%25",
])("the LaTeX of the worksheet and the key compiles: %s", async (link) => {
  const page = await open(`${link}&view=practice`);
  const folder = temporaryFolder();
  await button(page, "Worksheet").click();
  for (const document of ["Worksheet", "Worked key"]) {
    await choose(page, document);
    writeFileSync(join(folder, "sheet.tex"), await page.getByLabel("LaTeX source").inputValue());
    const log = execFileSync("pdflatex", ["-halt-on-error", "-interaction=nonstopmode", "sheet.tex"], {
      cwd: folder,
    });
    expect(String(log)).toContain("Output written");
    expect(String(log)).not.toContain("Overfull");
  }
});

test("where a frame blocks printing, it says so and offers the pages as a file", async () => {
  const frame = `<iframe sandbox="allow-scripts allow-downloads" width="1100" height="800" src="hmm-trellis.html${casino163}&exercise=forward"></iframe>`;
  const page = await newPage({ allowErrors: /Ignored call to 'print/ });
  await page.goto(`${await serve({ pages: { "host.html": frame } })}host.html`);
  const inside = page.frameLocator("iframe");
  await inside.getByRole("button", { name: "Worksheet" }).click();
  await inside.getByRole("button", { name: "Print" }).click();
  expect(await inside.getByRole("alert").textContent()).toContain("blocks printing");
  const download = page.waitForEvent("download");
  await inside.getByRole("button", { name: "Download as a page" }).click();
  await page.setContent(readFileSync(await (await download).path(), "utf8"));
  expect(await page.locator("h1").textContent()).toBe("Forward algorithm");
});
