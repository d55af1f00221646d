import { expect, test } from "vitest";
import { button, demoOf } from "./data-helpers.ts";
import { accessibilityViolations, open, results } from "./harness.ts";

const W = "#states=X,Y&symbols=a,b&start=0.6,0.4&transitions=0.7,0.3;0.4,0.6&emissions=0.9,0.1;0.2,0.8";
const box = (page) => page.locator("hmm-sequence textarea").first();
const panel = (page) => page.locator("hmm-sequence section");

test("every spelling of a, b, a gives its likelihood, and a gap contributes 1", async () => {
  const page = await open(`${W}&obs=a`);
  for (const text of ["aba", "a b a", "a,b,a", "A;B;A", "a\nb\na", '["a","b","a"]']) {
    await box(page).fill(text);
    // By hand: α₃ = (0.08631, 0.02262).
    expect(await results(page)).toMatchObject({
      length: 3,
      logLikelihood: expect.closeTo(Math.log(0.10893), 9),
    });
  }
  await box(page).fill("a ? b");
  expect((await results(page)).logLikelihood).toBeCloseTo(Math.log(0.2363), 9);
});

test("wrong rolls are named and stay in the box", async () => {
  const page = await open("#preset=casino");
  await button(page, "Type your own").click();
  await expect.poll(() => box(page).inputValue()).toMatch(/^163\d{297}$/);
  for (const [typed, message] of [
    ["6 1 0", /"0" at position 3 .* 1, 2, 3, 4, 5, 6/],
    ["2.5", /"2.5" at position 1 /],
  ]) {
    await box(page).fill(typed);
    await expect(results(page)).rejects.toThrow(message);
    expect(await box(page).inputValue()).toBe(typed);
    expect(await box(page).getAttribute("aria-invalid")).toBe("true");
  }
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("symbols 1 and 10 need separators", async () => {
  const page = await open(`${W.replace("a,b", "1,10")}&obs=1`);
  await box(page).fill("110");
  await expect(results(page)).rejects.toThrow(/separators/);
});

test("true states are set aside while the length differs, unless they were typed", async () => {
  const page = await open("#preset=casino&obs=163&truth=LLL");
  await box(page).fill("16");
  expect((await results(page)).length).toBe(2);
  await box(page).fill("166");
  expect((await demoOf(page)).truth).toBe("LLL");
  await page.getByLabel("True die").fill("FL");
  await expect(results(page)).rejects.toThrow(/one state for each/);
  await box(page).fill("66");
  expect((await results(page)).length).toBe(2);
});

test("length, seed and rolling again; a refused length changes nothing", async () => {
  const page = await open("#preset=casino&length=50&seed=7");
  const length = panel(page).getByLabel("Length");
  const first = await results(page);
  for (const [typed, message] of [
    ["10,000,001", /limit is 10,000,000/],
    ["2.5", /whole number/],
  ]) {
    await length.fill(typed);
    await length.press("Enter");
    expect(await panel(page).getByRole("alert").textContent()).toMatch(message);
    expect([await length.inputValue(), await results(page)]).toEqual([typed, first]);
  }
  await length.fill("60");
  await length.press("Enter");
  await button(page, "Roll again").click();
  expect(await demoOf(page)).toMatchObject({ length: 60, seed: 8 });
});

test("rolls from another model say so until this one rolls", async () => {
  const page = await open("#preset=casino&view=viterbi");
  await page.locator("hmm-trellis").evaluate(({ store }) => {
    const { model, data } = store.demo;
    store.update({ model: { ...model, start: [1, 0] }, data: { ...data, model } });
  });
  await panel(page).getByText("These rolls came from another model.").waitFor();
  await button(page, "Roll with this model").click();
  expect(await panel(page).textContent()).not.toMatch(/another model/);
});

test("a model with an end state says whether it ended", async () => {
  const page = await open("#preset=splice-site&length=100000&seed=1");
  expect(await panel(page).textContent()).toMatch(/ended by itself/);
  await panel(page).getByLabel("At most").fill("2");
  await page.keyboard.press("Enter");
  await panel(page).getByText("had not ended after 2 bases").waitFor();
});
