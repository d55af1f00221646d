import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { evenModel, formulaPanel, scrollsSideways } from "./formula-page.ts";
import { accessibilityViolations, open, results } from "./harness.ts";

const figure = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const title = (page: Page) => page.locator("hmm-path-list h3").textContent();

test("rolls 1, 6, 3 have eight histories, and each figure opens its formula", async () => {
  const page = await open("#preset=casino-163&view=paths");
  const formula = formulaPanel(page);
  expect(await page.locator("hmm-path-list tbody tr").count()).toBe(8);
  await figure(page, "LLL: 0.002025").click();
  await formula.says("0.5 times 0.1 times 0.9 times 0.5 times 0.9 times 0.1 equals 0.002025");
  await figure(page, "Sum: 0.004913").click();
  await formula.operand(/^0\.002089\d*, P of FFF/).click();
  await formula.says(/0\.95 times 1 over 6 equals 0\.002089/);
  expect(await figure(page, "FFF: 0.002089").getAttribute("aria-pressed")).toBe("true");
  await figure(page, "Maximum: 0.002089").click();
  await formula.says("FFF wins");
  await figure(page, "40").click();
  await formula.says("times 2 to the 3 equals 40");
  await figure(page, "14").click();
  await formula.says("equals 14");
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("300 rolls are counted, not listed, and the link keeps the list's settings", async () => {
  const page = await open("#preset=casino&view=paths", { viewport: { width: 360, height: 640 } });
  await figure(page, "2.04 × 10⁹⁰").click();
  await formulaPanel(page).says("2 to the 300 equals 2.037 times 10 to the 90");
  await page.getByRole("slider", { name: "Number of rolls" }).press("End");
  await expect.poll(() => title(page)).toContain("All 4,096 histories of the first 12 rolls");
  await page.locator("hmm-path-list").getByRole("button", { name: "Next" }).click();
  await expect.poll(() => page.url()).toContain("listPage=2");
  await page.reload();
  await results(page);
  expect(await page.getByText("9–16 of 4,096").count()).toBe(1);
  expect(await scrollsSideways(page)).toBe(false);
});

test.each([
  ["one state", `${evenModel(1)}&obs=ab`, "The one history of the first 2 steps"],
  ["counts of twelve digits", "preset=ice-cream", "All 8 histories"],
  ["one observation", "preset=casino&obs=6", "All 2 histories of the first roll"],
  ["256 states", `${evenModel(256)}&obs=abab`, "All 256 histories of the first step"],
  ["a million rolls", "preset=casino&length=1000000", "All 8 histories"],
  ["an impossible sequence", "preset=casino&emissions=1,0,0,0,0,0;1,0,0,0,0,0&obs=16", "All 4 histories"],
])("%s", async (_, link, expected) => {
  const page = await open(`#${link}&view=paths&hide=model`, {
    wait: false,
    viewport: { width: 360, height: 640 },
  });
  await expect.poll(() => title(page), { timeout: 20_000 }).toContain(expected);
  await formulaPanel(page).says("Exactly one history happened");
  expect(await scrollsSideways(page)).toBe(false);
});
