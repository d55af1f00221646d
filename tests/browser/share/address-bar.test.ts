import { expect, test } from "vitest";
import { open, results } from "../harness.ts";
import { button, changeDemo, demoOf } from "./demos.ts";

const fragment = (page) => page.evaluate(() => location.hash);
const alertText = (page) => page.getByRole("alert").textContent();

test("Back and Forward step through views, and edits add no entries", async () => {
  const page = await open("?course=7&length=50");
  await changeDemo(page, { seed: 3 });
  await changeDemo(page, { seed: 4 });
  await changeDemo(page, { view: "viterbi" });
  await changeDemo(page, { t: 5 });
  await expect
    .poll(() => page.url())
    .toMatch(/\/\?course=7#preset=casino&length=50&seed=4&view=viterbi&t=5$/);
  await page.goBack();
  await expect.poll(() => demoOf(page)).toMatchObject({ view: "roll", seed: 4, length: 50 });
  await page.goForward();
  await expect.poll(() => demoOf(page)).toMatchObject({ view: "viterbi", t: 5 });
});

test("a burst of changes writes few addresses, and the last one is right", async () => {
  const page = await open();
  const writes = await page.evaluate(async () => {
    let count = 0;
    const { replaceState } = history;
    history.replaceState = (...args) => {
      count++;
      replaceState.apply(history, args);
    };
    const element = document.querySelector("hmm-trellis");
    for (let seed = 1; seed <= 200; seed++) element.demo = { preset: "casino", seed };
    return count;
  });
  expect(writes).toBe(1);
  await expect.poll(() => fragment(page)).toBe("#preset=casino&seed=200");
});

test("an edited address opens, and a damaged one is named and left as it is", async () => {
  const page = await open();
  await page.evaluate(() => location.assign("#preset=casino&length=300&obs=1631"));
  expect(await alertText(page)).toContain("cut short");
  expect(await fragment(page)).toBe("#preset=casino&length=300&obs=1631");
});

test("data too large for the address stay through Back, and the address admits that it lacks them", async () => {
  const page = await open();
  await page.evaluate(() => {
    document.querySelector("hmm-trellis").demo = { obs: "163".repeat(700_000) };
  });
  await expect.poll(() => fragment(page)).toBe("#omitted=data&preset=casino");
  await changeDemo(page, { view: "forward" });
  await page.goBack();
  expect((await results(page)).length).toBe(2_100_000);

  await button(page, "Copy link").click();
  await page.getByText("too large for a link").waitFor();
  await page.reload();
  expect(await alertText(page)).toContain("too small for the demo’s data");
});
