import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { evenModel, formulaPanel, scrollsSideways } from "./formula-page.ts";
import { accessibilityViolations, open, results } from "./harness.ts";

const shows = (page: Page, text: string) =>
  expect.poll(() => page.locator("hmm-odds .stack").textContent(), { timeout: 20_000 }).toContain(text);

test("the default demo is about 2,600 to 1 for cheating, and each figure opens its formula", async () => {
  const page = await open("#view=evidence");
  const formula = formulaPanel(page);
  for (const figure of ["−233.45", "3.41", "2,600 : 1", "very strong"]) await shows(page, figure);
  await page.getByRole("button", { name: /^Rival's likelihood/ }).click();
  await formula.says(/1 over 6 close bracket to the \d+ equals 3\.586 times 10 to the minus 234/);

  const prior = page.getByRole("textbox", { name: "Prior odds" });
  await prior.fill("1:100");
  await prior.press("Enter");
  await page.getByRole("button", { name: "Posterior odds: 26 : 1" }).click();
  await formula.says("times 0.01 equals 25.");
  await prior.fill("-1");
  await prior.press("Enter");
  await shows(page, "Type odds above 0");

  // The first roll is a 1: (0.5/6 + 0.05) / (1/6).
  await page.getByRole("slider", { name: "After roll" }).press("Home");
  await formula.says(/^K 1 equals .* equals 0\.8000/);
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("an edited copy is the rival, leaves the model alone, and survives a reload", async () => {
  const page = await open("#preset=casino&obs=6&view=evidence");
  await page
    .getByRole("combobox", { name: "Weigh the model against" })
    .selectOption({ label: "An edited copy" });
  await shows(page, "exactly as the model does");
  const cells = page.getByRole("region", { name: "Rival" }).locator("td input");
  await cells.nth(0).fill("1");
  await cells.nth(0).press("Tab");
  await expect.poll(() => page.getByText("The rival cannot be used").count()).toBe(1);
  await cells.nth(1).fill("0");
  await cells.nth(1).press("Tab");
  // (1/12 + 1/4) / (1/6)
  await formulaPanel(page).says("equals 2.000");
  expect(await accessibilityViolations(page)).toEqual([]);
  await expect.poll(() => page.url()).toContain("rival.start=1,0");
  await page.reload();
  expect((await results(page)).logLikelihood).toBeCloseTo(Math.log(1 / 3), 12);
  await formulaPanel(page).says("equals 2.000");
});

const onlyOnes = "1,0,0,0,0,0";

test.each([
  // 3^3000
  [
    "far beyond a double",
    `preset=casino&start=0,1&transitions=1,0;0,1&obs=${"6".repeat(3000)}`,
    "2.31 × 10¹⁴³¹",
  ],
  [
    "an impossible rival",
    `preset=casino&emissions=${onlyOnes};0,0,0,0,0,1&obs=116&rivalState=Fair`,
    "The rival cannot produce roll 3",
  ],
  [
    "an impossible model",
    `preset=casino&start=0,1&transitions=1,0;0,1&emissions=0.5,0,0,0,0,0.5;${onlyOnes}&obs=16`,
    "The model cannot produce roll 2",
  ],
  ["both impossible", `preset=casino&emissions=${onlyOnes};${onlyOnes}&obs=16`, "there is no Bayes factor"],
  // Any base at random gives (1/4)², and the model (0.273726 + 0.2049795 + 0.000275) / 8.
  ["states that each give one symbol", "preset=cpg&obs=AC", "1 : 1.04"],
  // NNP then MD: 0.011 in the model, against 0.0006 from the start row; VB and NN add a little to each.
  ["an excerpt", "preset=janet&obs=Janet%20will", "17.5"],
  ["one state", `${evenModel(1)}&obs=a`, "exactly as the model does"],
  ["256 states", `${evenModel(256)}&obs=abab`, "exactly as the model does"],
  ["a million rolls", "preset=casino&length=1000000&t=900000&closeUp=true", "very strong"],
])("%s", async (_, link, expected) => {
  const page = await open(`#${link}&view=evidence&hide=model`, {
    wait: false,
    viewport: { width: 360, height: 640 },
  });
  await shows(page, expected);
  await formulaPanel(page).says(/^K/);
  expect(await scrollsSideways(page)).toBe(false);
});
