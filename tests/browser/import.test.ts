import { expect, test } from "vitest";
import { button, demoOf, drop, paste } from "./data-helpers.ts";
import { accessibilityViolations, open, results } from "./harness.ts";

const dialog = (page) => page.locator("hmm-import hmm-dialog");
const closed = (page) => dialog(page).waitFor({ state: "detached" });

test("a table is previewed, its columns can be changed, and its sequences stay apart", async () => {
  const page = await open("#preset=casino");
  await button(page, "Import a file…").click();
  const csv =
    "Night one\n\nid;day;left;right;die\nx;Mon;1;6;Fair\nx;Tue;6;6;Loaded\ny;Wed;3;;Fair\ny;Thu;2;5;Fair\n";
  await page
    .locator("hmm-import input[type=file]")
    .setInputFiles({ name: "t.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await page.getByText("4 observations in 2 sequences.").waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  await dialog(page).getByRole("combobox", { name: "Observations" }).selectOption({ label: "right" });
  await page.getByText("1 missing").waitFor();
  await button(page, "Use these data").click();
  await closed(page);
  expect((await demoOf(page)).sequences).toEqual([
    ["x", "66", "FL", "", "Mon", "Tue"],
    ["y", "?5", "FF", "", "Wed", "Thu"],
  ]);
  await page.locator("hmm-sequence").getByRole("combobox").selectOption({ index: 1 });
  // After one unseen roll the die is fair with 0.5 × 0.95 + 0.5 × 0.1.
  expect((await results(page)).logLikelihood).toBeCloseTo(Math.log(0.525 / 6 + 0.475 * 0.1), 9);
});

test("pasted cells open the dialog, and an ambiguous number asks for its mark", async () => {
  const page = await open("#preset=regimes");
  await paste(page.locator("body"), "year\tlevel\n2001\t1,250\n2002\t2,500\n");
  expect(await dialog(page).getByRole("alert").textContent()).toMatch(/Line 2: "1,250"/);
  await dialog(page).getByRole("combobox", { name: "Decimal mark" }).selectOption({ index: 2 });
  await button(page, "Use these data").click();
  expect(await demoOf(page)).toMatchObject({ obs: "1.25 2.5", obsLabels: ["2001", "2002"] });
});

test("a model in JSON opens", async () => {
  const page = await open("#preset=casino");
  const model = {
    states: ["S"],
    symbols: ["a", "b"],
    start: [1],
    transitions: [[1]],
    emissions: [[0.25, 0.75]],
  };
  await drop(page, "demo.json", JSON.stringify({ model, obs: "ab" }));
  await expect.poll(async () => (await results(page)).logLikelihood).toBeCloseTo(Math.log(0.1875), 9);
  await closed(page);
});

test("refusals name their cause and leave the demo as it was", async () => {
  const page = await open("#preset=cpg");
  const before = [await demoOf(page), await results(page)];
  const states = Array.from({ length: 257 }, (_, i) => `s${i}`);
  const row = states.map((_, i) => Number(i === 0));
  const wide = {
    states,
    symbols: ["a"],
    start: row,
    transitions: states.map(() => row),
    emissions: states.map(() => [1]),
  };
  for (const [file, message] of [
    [["book.xlsx", "PK\u0003\u0004"], /workbook.*CSV/],
    [["huge.txt", "", "a", 100_000_001], /100 MB/],
    [["long.fa", ">a\n", "ACGT", 2_500_001], /observations: the limit is 10,000,000/],
    [["wide.json", JSON.stringify(wide)], /states .* 256/],
    [["cells.fa", ">a\n", "ACGT", 1_250_001], /cells .* 40,000,000/],
  ]) {
    await drop(page, ...file);
    await dialog(page).getByText(message).waitFor();
    expect(await button(page, "Use these data").count()).toBe(0);
    await page.keyboard.press("Escape");
    await closed(page);
  }
  expect([await demoOf(page), await results(page)]).toEqual(before);
});

test("a long read can be cancelled, and follows a change of preset", async () => {
  const page = await open("#preset=casino");
  const before = await demoOf(page);
  await drop(page, "long.csv", "site,roll\n", "a,6\n", 9_000_000);
  await expect.poll(() => dialog(page).locator("progress").getAttribute("value")).not.toBe("0");
  await button(page, "Cancel").click();
  await closed(page);
  expect(await demoOf(page)).toEqual(before);

  await drop(page, "rolls.csv", "site,roll\n", "a,6\n", 300_000);
  await page.locator("hmm-trellis").evaluate((element) => element.setAttribute("preset", "ice-cream"));
  await page.getByText("These data do not fit the current model.").waitFor();
  expect((await results(page)).length).toBe(33);
});

test("measurements that fit no current model get one, which finds their change by year", async () => {
  const page = await open("#preset=casino");
  const rows = Array.from({ length: 40 }, (_, k) => `${1950 + k};${(k < 25 ? 10 : 30) + (k % 3)},5\n`);
  await drop(page, "levels.csv", `year;level\n${rows.join("")}`);
  await button(page, "Fit a model with 2 states").click();
  await button(page, "Use this model").click();
  await closed(page);
  await results(page);
  const spans = await page.locator("hmm-segments tbody tr").allInnerTexts();
  expect(spans).toEqual([expect.stringMatching(/1950\s+1974/), expect.stringMatching(/1975\s+1989/)]);
});
