import { describe, expect, test } from "vitest";
import { accessibilityViolations, open, results } from "./harness.ts";
import { lesson } from "./lesson-page.ts";

const views = ["roll", "paths", "forward", "evidence", "viterbi", "posterior", "learn", "practice"];

async function show(page, demo) {
  await page.evaluate((demo) => (document.querySelector("hmm-trellis").demo = demo), demo);
  await results(page);
}

describe.each(["light", "dark"])("in the %s theme", (colorScheme) => {
  test("axe finds nothing in any view", async () => {
    const page = await open("", { colorScheme });
    for (const view of views) {
      await show(page, { preset: "casino", length: 40, view, table: true, best: 3, samples: 3 });
      expect(await accessibilityViolations(page), view).toEqual([]);
    }
  });

  test("axe finds nothing in any dialog, and closing one returns the focus", async () => {
    const page = await open("", { colorScheme });
    const openers = {
      viterbi: ["Settings", "New", "Import a file…", "Copy link", "Embed", "Export"],
      practice: ["Copy my work", "Worksheet"],
    };
    for (const [view, names] of Object.entries(openers)) {
      await show(page, { preset: "casino-163", view, exercise: "forward" });
      for (const name of names) {
        const opener = page.getByRole("button", { name, exact: true }).first();
        await opener.press("Enter");
        await page.getByRole("dialog").waitFor();
        await results(page);
        expect(await accessibilityViolations(page), name).toEqual([]);
        await page.keyboard.press("Escape");
        await expect
          .poll(() => opener.evaluate((self) => self.matches(":focus")), { message: name })
          .toBe(true);
      }
    }
  });

  test("axe finds nothing in an error", async () => {
    const page = await open("", { colorScheme });
    await show(page, { preset: "casino-163", obs: "170", unknown: 1 }).catch(() => {});
    expect(await page.getByRole("alert").count()).toBeGreaterThan(1);
    expect(await accessibilityViolations(page)).toEqual([]);
  });
});

test("no view scrolls the page sideways, with eight long names", async () => {
  const states = Array.from({ length: 8 }, (_, i) => `A rather long name for state ${i + 1}`);
  const even = (count) => Array(count).fill(`1/${count}`);
  const model = {
    states,
    symbols: ["an unusually long symbol", "b"],
    start: even(8),
    transitions: states.map(() => even(8)),
    emissions: states.map((_, i) => [`${i + 1}/9`, `${8 - i}/9`]),
  };
  const page = await open();
  // 640 px is a 1280 px window at 200% zoom.
  for (const width of [360, 640, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    for (const view of views) {
      await show(page, { ...model, length: 30, view, table: true });
      await expect
        .poll(() => page.evaluate("document.documentElement.scrollWidth"), { message: view })
        .toBe(width);
    }
  }
});

test("on a phone a link opens with its note, its cell and its formula on the first screen", async () => {
  const link = "#preset=casino&obs=163&view=viterbi&t=2&state=Loaded&note=Check%20this%20cell%20by%20hand.";
  const page = await open(link, { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  for (const part of [".note", "hmm-trellis-panel canvas", "hmm-formula"]) {
    const { y, height } = await page.locator(part).boundingBox();
    expect(y + height, part).toBeLessThanOrEqual(640);
  }
  expect(await page.locator("hmm-model").count()).toBe(0);
  await page.getByRole("button", { name: "Model and data" }).tap();
  expect(await page.locator("hmm-model").isVisible()).toBe(true);
});

test("on a phone, what a tap leads to comes into sight", async () => {
  const page = await open("#view=posterior", { viewport: { width: 360, height: 640 }, hasTouch: true });
  const isInSight = async (selector) => {
    const { y, height } = await page.locator(selector).first().boundingBox();
    return y > -1 && y + height < 641;
  };
  await page.getByRole("button", { name: "90.0%" }).tap();
  await expect.poll(() => isInSight("hmm-formula")).toBe(true);
  await page.getByRole("tab", { name: "Practice" }).tap();
  await page.getByRole("button", { name: "Reveal" }).tap();
  await page.locator(".result table").waitFor();
  await expect.poll(() => isInSight(".result")).toBe(true);
});

test("typing your own rolls replaces the rolled ones", async () => {
  const page = await open("#view=forward");
  await page.getByRole("button", { name: "Type your own" }).click();
  await results(page);
  await page.keyboard.type("66616");
  expect((await results(page)).length).toBe(5);
});

test("a screen reader hears each formula of the 1, 6, 3 lesson, and a summary of each curve", async () => {
  const page = await open("#preset=casino-163&view=forward&t=1&state=Fair");
  const { trellis } = lesson(page);
  const hears = async (key, words) => {
    await trellis.press(key);
    await expect.poll(() => page.getByRole("status").last().textContent()).toMatch(words);
  };
  await hears("ArrowDown", /alpha 1 of Loaded.*0\.5 times 0\.1.*0\.05/);
  await hears("ArrowRight", /alpha 2 of Loaded.*0\.02458/);
  await hears("ArrowRight", /alpha 3 of Loaded.*0\.002283/);
  await hears("ArrowRight", /0\.004913/);
  await page.getByRole("tab", { name: "Posterior" }).click();
  await hears("Home", /gamma 1 of Loaded.*0\.516/);
  const summary = await page.locator("#described").textContent();
  expect(summary).toContain("The filtered curve favours: Fair at roll 1, Loaded at roll 2, Fair at roll 3.");
  expect(summary).toContain("The posterior curve favours: Loaded at 1 to 2, Fair at roll 3.");
});

test("while presenting, type is large and a clicker steps the trellis", async () => {
  const page = await open("#preset=casino-163&view=viterbi&step=0&present=true");
  const size = await page.locator(".root").evaluate((root) => getComputedStyle(root).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(20);
  for (const key of ["PageDown", "ArrowRight", "PageDown", "PageDown", "ArrowLeft"])
    await page.keyboard.press(key);
  expect(await lesson(page).demo()).toMatchObject({ step: 3, t: 2, state: "Fair" });
  await page.getByRole("tab", { name: "Forward" }).click();
  await results(page);
  await page.keyboard.press("ArrowRight");
  expect(await lesson(page).demo()).toMatchObject({ view: "forward", step: 4 });
});

test("the notation follows the preset's source, and the setting changes it", async () => {
  const page = await open("#preset=ice-cream-313&view=viterbi");
  const { formula } = lesson(page);
  expect(await formula()).toMatch(/^v 2 of/);
  await page.getByRole("button", { name: "Settings", exact: true }).click();
  await page.getByRole("combobox", { name: "Notation" }).selectOption("rabiner");
  expect(await formula()).toMatch(/^delta 2 of/);
  await expect.poll(() => page.url()).toContain("notation=rabiner");
});
