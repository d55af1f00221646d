import { expect, test } from "vitest";
import { evenModel, formulaPanel, scrollsSideways } from "./formula-page.ts";
import { accessibilityViolations, open } from "./harness.ts";

test("the keyboard walks back through the operands, lights them, and returns", async () => {
  const page = await open("#preset=casino-163&view=forward&t=3&state=Loaded");
  const formula = formulaPanel(page);
  await formula.says(/^alpha 3 of Loaded equals .* equals 0\.002283/);
  await formula.operand(/alpha 2 of Fair/).focus();
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => formula.panel.locator(".transition.lit").count()).toBe(2);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await formula.says(/^alpha 2 of Loaded equals .* equals 0\.02458/);
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await formula.says("b Loaded of 6 equals 0.5.");
  await formula.operand(/^Back to α₂/).click();
  await formula.operand(/^Back to α₃/).click();
  await formula.says(/^alpha 3 of Loaded/);
});

test("the end node shows the termination step in Jurafsky and Martin's notation", async () => {
  const formula = formulaPanel(await open("#preset=ice-cream&notation=jurafsky&view=viterbi&t=34"));
  await formula.says(
    /^P star equals v T plus 1 of q F equals the maximum over i of open bracket v 33 of i times a i, F/,
  );
  await formula.says("the backtrace starts at");
});

test("forty states read as their largest terms, and unfold within a phone's width", async () => {
  const page = await open(`#${evenModel(40)}&obs=aba&view=forward&t=3`, {
    viewport: { width: 360, height: 640 },
  });
  const formula = formulaPanel(page);
  await formula.says("other 36 terms");
  expect(await formula.operand(/alpha 2 of/).count()).toBe(4);
  await formula.operand(/Show all 40 terms/).click();
  await expect.poll(() => formula.operand(/alpha 2 of/).count()).toBe(40);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await accessibilityViolations(page)).toEqual([]);
});
