import { expect, test } from "vitest";
import { button, demoOf, drop } from "./data-helpers.ts";
import { accessibilityViolations, open, results } from "./harness.ts";

/** Park and Miller's generator, so that the inputs owe nothing to the product. */
function uniform(seed = 1) {
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

const pick = (letters, random) => letters[Math.floor(random() * letters.length)];
const draw = (length, make) => Array.from({ length }, (_, t) => make(t));
const rows = (page) => page.locator("hmm-fit-offer tbody tr").allInnerTexts();
const segments = (page) => page.locator("hmm-segments summary").innerText();

async function fit(name, content, format = "") {
  const page = await open("#preset=casino");
  await drop(page, name, content);
  if (format) await page.getByRole("combobox", { name: "Read as" }).selectOption(format);
  await results(page);
  await button(page, "Fit a model with 2 states").click();
  await button(page, "Use this model").waitFor();
  return page;
}

async function adopt(page) {
  await button(page, "Use this model").click();
  await results(page);
  return demoOf(page);
}

test("whole numbers with one change of level are Gaussian by BIC, and a third state is not worth it", async () => {
  const random = uniform();
  const noise = () => 150 * (random() + random() + random() - 1.5);
  const lines = draw(120, (t) => `${1900 + t},${Math.round((t < 40 ? 1200 : 800) + noise())}`);
  const page = await fit("flow.csv", `year,flow\n${lines.join("\n")}`);
  await page.getByRole("spinbutton", { name: "States" }).fill("3");
  await page.keyboard.press("Tab");
  await button(page, "Fit a model with 3 states").click();
  await expect.poll(async () => (await rows(page)).length, { timeout: 20_000 }).toBe(4);
  expect((await rows(page)).filter((row) => row.includes("best"))).toEqual([
    expect.stringContaining("2 states, Gaussian"),
  ]);
  expect(await accessibilityViolations(page)).toEqual([]);
  await page.getByRole("radio", { name: "2 states, Gaussian" }).check();
  const { means } = await adopt(page);
  expect(means).toEqual([expect.closeTo(800, -1.8), expect.closeTo(1200, -1.8)]);
  expect(await segments(page)).toMatch(/^2 segments/);
});

test("a genome splits into its long stretches", async () => {
  const random = uniform();
  const bases = draw(9000, (t) => pick(Math.floor(t / 3000) === 1 ? "AACCCGGGTT" : "AAACCGGTTT", random));
  const page = await fit("made.fa", `>made\n${bases.join("")}\n`);
  await adopt(page);
  expect(await segments(page)).toMatch(/^3 segments/);
});

test("letters that take turns separate into vowels and consonants", async () => {
  const random = uniform();
  const syllable = () =>
    pick("bdklmnrst", random) + pick("aeiou", random) + (random() < 0.3 ? pick("nrs", random) : "");
  const words = draw(900, () => syllable() + syllable());
  const { symbols, emissions } = await adopt(await fit("tale.txt", `${words.join(" ")}.`, "letters"));
  const [first, second] = emissions;
  const withA = symbols.filter((_, k) => first[k] > second[k] === first[0] > second[0]);
  expect(withA).toEqual([..."aeiou"]);
});

test("true states name the fitted ones, and a state that collapses onto one number does not win", async () => {
  const random = uniform();
  const lines = draw(400, (t) =>
    t % 100 < 50 ? `${pick("7778", random)},Wet` : `${pick("1238", random)},Dry`,
  );
  const page = await fit("rain.csv", `obs,state\n${lines.join("\n")}`);
  const tried = await rows(page);
  expect(tried).toHaveLength(3);
  expect(tried.find((row) => row.includes("best"))).toMatch(/symbols/);
  const { states, symbols, emissions, truth } = await adopt(page);
  expect(emissions[states.indexOf("Wet")][symbols.indexOf("7")]).toBeGreaterThan(0.6);
  expect(truth).toBeDefined();
});

test("a long fit shows progress, and cancelling leaves the demo as it was", async () => {
  const page = await open("#preset=casino");
  const before = await demoOf(page);
  await drop(page, "long.fa", ">long\n", "ACGGTCATTGCAAGTC", 60_000);
  await button(page, "Fit a model with 2 states").click();
  await page.getByRole("progressbar", { name: "Fitting…" }).waitFor();
  await button(page, "Cancel").click();
  await button(page, "Fit a model with 2 states").waitFor();
  expect(await rows(page)).toEqual([]);
  expect(await demoOf(page)).toEqual(before);
});
