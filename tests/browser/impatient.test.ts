import fc from "fast-check";
import { expect, test } from "vitest";
import { drop } from "./data-helpers.ts";
import { open, results } from "./harness.ts";

/** Acts on the k-th control that matches, if there is one, without waiting for anything to settle. */
const poke = (locator, k, act = (element) => element.click()) =>
  locator.evaluateAll(
    (all, [k, source]) => all.length > 0 && new Function(`return ${source}`)()(all[k % all.length], k),
    [k, String(act)],
  );

const slide = (input, k) => {
  for (const share of [0.3, 0.5, (k % 90) / 100]) {
    input.value = Number(input.min) + share * (input.max - input.min);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  input.dispatchEvent(new Event("change", { bubbles: true }));
};

const choose = (select, k) => {
  select.selectedIndex = k % select.length;
  select.dispatchEvent(new Event("change"));
};

const focus = (element) => element.focus();

const actions = {
  view: (page, k) => poke(page.getByRole("tab"), k),
  train: (page) => poke(page.getByRole("tab", { name: "Learn" }), 0),
  preset: (page, k) => poke(page.locator("hmm-header select"), k, choose),
  async dragModelSlider(page, k) {
    await poke(page.locator("hmm-model td input"), k, focus);
    await poke(page.locator("hmm-model input[type=range]"), k, slide);
  },
  dragViewSlider: (page, k) => poke(page.locator(".results input[type=range]"), k, slide),
  pressViewButton: (page, k) =>
    poke(page.locator(".results button").filter({ hasNotText: /Print|CSV|BED|Copy/ }), k),
  chooseInView: (page, k) => poke(page.locator(".results select"), k, choose),
  addState: (page) => poke(page.getByRole("button", { name: "+ State" }), 0),
  async removeSelectedState(page, k) {
    await poke(page.getByRole("application", { name: /^Trellis/ }), 0, focus);
    await page.keyboard.press(k % 2 ? "ArrowDown" : "ArrowUp");
    await poke(page.getByRole("textbox", { name: /^Name of state/ }), k % 2, focus);
    await poke(page.getByRole("button", { name: /^Remove / }), 0);
  },
  async switchPresetDuringImport(page, k) {
    await drop(page, "genome.fa", ">one\n", "ACGTTGCA\n", 40_000);
    await actions.preset(page, k);
    await page.keyboard.press("Escape");
  },
  undo: (page, k) => poke(page.getByRole("button", { name: k % 3 ? "Undo" : "Redo" }), 0),
  undoFiftyTimes: (page) =>
    poke(page.getByRole("button", { name: "Undo" }), 0, (button) => {
      for (let count = 0; count < 50; count++) button.click();
    }),
  resize: (page, k) => page.setViewportSize({ width: [360, 768, 1280, 1280][k % 4], height: 800 }),
  async back(page) {
    await page.evaluate(() => navigation.canGoBack && history.back());
  },
};

/** What the page reports and draws, beside what a new element does with the same demo. */
const shownAndFresh = (page) =>
  page.evaluate(async () => {
    const outcome = (element) => element.results().catch((error) => error.message);
    const shown = document.querySelector("hmm-trellis");
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await outcome(shown);
    const fresh = Object.assign(document.createElement("hmm-trellis"), { demo: shown.demo, isPage: true });
    document.body.append(fresh);
    const read = async (element) => {
      const result = await outcome(element);
      const latex = element.store
        .exportables()
        .filter(({ kind, title }) => kind === "latex" && title === "Table");
      return { result, table: typeof result === "string" ? [] : latex.map((item) => item.latex()) };
    };
    const both = [await read(shown), await read(fresh)];
    fresh.remove();
    return both;
  });

test("an impatient user meets no error, no stale result and no growing memory", {
  timeout: 240_000,
}, async () => {
  const page = await open("#view=learn");
  await page.evaluate(() =>
    addEventListener("hmm-change", () => (globalThis.changes = (globalThis.changes ?? 0) + 1)),
  );
  const devtools = await page.context().newCDPSession(page);
  const memory = async () => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.evaluate(() => (document.querySelector("hmm-trellis").demo = { preset: "casino" }));
    await results(page);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    return { usedSize, nodes };
  };
  const script = fc.sample(fc.tuple(fc.constantFrom(...Object.keys(actions)), fc.noBias(fc.nat(999))), {
    seed: Number(process.env.SEED ?? 163),
    numRuns: 90,
    unbiased: true,
  });
  const play = async () => {
    for (const [index, [name, k]] of script.entries()) {
      await actions[name](page, k);
      if (index % 15 !== 14) continue;
      const [shown, fresh] = await shownAndFresh(page);
      expect(shown, `after action ${index}, ${name}`).toEqual(fresh);
    }
    return memory();
  };

  const before = await play();
  const after = await play();
  expect(await page.evaluate("changes")).toBeGreaterThan(script.length);
  expect(after.nodes).toBeLessThan(before.nodes * 1.5);
  expect(after.usedSize).toBeLessThan(before.usedSize + 3e6);
});
