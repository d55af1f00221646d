import { expect, test } from "vitest";
import { presetNames } from "../../web/src/library/presets/index.ts";
import { button, demoOf } from "./data-helpers.ts";
import { accessibilityViolations, open, results } from "./harness.ts";

const view = (page) => page.locator("hmm-view-learn");
const findings = (page) => view(page).locator(".findings").innerText();
const notice = (page) => view(page).locator(".notice").innerText();
const place = (page) => view(page).locator(".place").innerText();

async function show(page, link) {
  await page.evaluate((hash) => {
    const changed = new Promise((resume) => addEventListener("hashchange", resume, { once: true }));
    location.hash = hash;
    return changed;
  }, `#view=learn&${link}`);
  await results(page);
}

/** The current model's column of the table of parameters, by row name. */
async function current(page) {
  await results(page);
  const rows = await view(page)
    .locator(".parameters tbody tr")
    .evaluateAll((all) => all.map(({ cells }) => [cells[0].textContent, cells[2].textContent]));
  const read = (text) => (text.includes("×") ? 0 : Number(text.replace("−", "-").replaceAll(",", "")));
  return Object.fromEntries(rows.map(([name, text]) => [name, read(text)]));
}

const near = (figures, decimals) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, expect.closeTo(value, decimals)]));

const twoStates = (start, transitions, emissions) =>
  `states=X,Y&symbols=a,b&learnFrom=tables&start=${start}&transitions=${transitions}&emissions=${emissions}`;

test("few rolls give a poor estimate and several optima, and more rolls cure the estimate", async () => {
  const page = await open("#preset=casino&view=learn", { viewport: { width: 1280, height: 800 } });
  expect(await findings(page)).toMatch(/8 restarts end in [3-8] different optima.*300 rolls are too few/);
  expect(await view(page).locator(".model h3").allInnerTexts()).toEqual([
    "Starting model",
    "Current model",
    "True model",
    "Known states",
  ]);
  expect(await accessibilityViolations(page)).toEqual([]);
  await button(page, "30,000").click();
  expect(await current(page)).toMatchObject(
    near(
      { "Fair to Loaded": 0.05, "Loaded to Fair": 0.1, "Loaded emits 6": 0.5, "Fair emits 6": 1 / 6 },
      1.5,
    ),
  );
  expect(await findings(page)).toMatch(/within 0\.0\d+ of the truth/);
});

test("Eisner's spreadsheet after 1 and 10 iterations", async () => {
  const page = await open("#preset=ice-cream&view=learn&iteration=1");
  const first = { "C emits 1": 0.6765, "C emits 2": 0.2188, "H emits 3": 0.5165, "End after H": 0.0423 };
  expect(await current(page)).toMatchObject(near(first, 4));
  await show(page, "preset=ice-cream&iteration=10");
  const tenth = {
    "C to C": 0.9337,
    "H to C": 0.0718,
    "C emits 1": 0.6407,
    "H emits 2": 0.5341,
    "End after H": 0.0632,
  };
  expect(await current(page)).toMatchObject(near(tenth, 3.7));
});

test("Zucchini and MacDonald's table 4.1, iteration by iteration", async () => {
  const page = await open("#preset=earthquakes&view=learn");
  for (const [iteration, leave1, leave2, rate1, rate2, negative] of [
    [0, 0.1, 0.1, 10, 30, 413.27542],
    [1, 0.138816, 0.11622, 13.742, 24.169, 343.76023],
    [2, 0.11551, 0.10079, 14.09, 24.061, 343.13618],
    [30, 0.071653, 0.11895, 15.419, 26.014, 341.87871],
    [50, 0.071626, 0.11903, 15.421, 26.018, 341.8787],
  ]) {
    await view(page).getByRole("slider", { name: "Iteration" }).fill(String(iteration));
    expect(await current(page)).toMatchObject({
      ...near({ "1 to 2": leave1, "2 to 1": leave2, "ln L": -negative }, 4.9),
      "Rate of 1": rate1,
      "Rate of 2": rate2,
    });
  }
});

test("a new parameter is its ratio of expected counts, even when values are shown as logs", async () => {
  const revealing = `${twoStates("0.6,0.4", "0.7,0.3;0.4,0.6", "1,0;0,1")}&obs=aaab&iteration=1&values=ln`;
  const page = await open(`#view=learn&${revealing}`);
  const numbers = async () => {
    await results(page);
    return (await view(page).locator("hmm-formula .numbers").textContent()).replace(/\s/g, "");
  };
  expect(await numbers()).toBe("=1/3=0.3333");
  await view(page).getByRole("row", { name: "X to X" }).getByRole("button").click();
  expect(await numbers()).toBe("=2/3=0.6667");
  expect((await demoOf(page)).parameter).toBe("transitions.X.X");
  await view(page).getByRole("row", { name: "Y to X" }).getByRole("button").click();
  await page.getByText("Y to X stays as it was").waitFor();
  await show(page, `${revealing}&pseudocount=1`);
  expect(await numbers()).toBe("=(1+1)/(3+2)=0.4000");
});

test("stepping, playing, a clicker and the choice of restart all go into the link", async () => {
  const page = await open("#preset=casino&view=learn&present");
  await view(page).locator(".restarts button").last().click();
  await button(page, "First iteration").click();
  await page.keyboard.press("PageDown");
  await page.keyboard.press("ArrowRight");
  const model = await current(page);
  expect(await place(page)).toMatch(/^Iteration 2 of/);
  await expect.poll(() => page.url()).toMatch(/restart=\d.*iteration=2/);
  expect(await current(await open(page.url()))).toEqual(model);
  await button(page, "Play").click();
  await expect.poll(async () => (await demoOf(page)).iteration, { timeout: 10_000 }).toBeGreaterThan(3);
  await button(page, "Pause").click();
  expect((await current(page))["ln L"]).toBeGreaterThan(model["ln L"]);
});

test("held tables stay, and adopting the result keeps the rolls and can be undone", async () => {
  const page = await open("#preset=casino&view=learn&hold=transitions");
  const before = await results(page);
  const learned = await current(page);
  expect(learned).toMatchObject({ "Fair to Loaded": 0.05, "Loaded to Fair": 0.1 });
  await button(page, "Adopt this model").click();
  expect((await results(page)).logLikelihood).toBeCloseTo(learned["ln L"], 4);
  await page.keyboard.press("Control+z");
  expect((await results(page)).logLikelihood).toBe(before.logLikelihood);
});

test("a model with other states is adopted without the true states", async () => {
  const page = await open("#preset=durbin&view=learn&learnStates=3&iterations=20");
  const learned = await current(page);
  await button(page, "Adopt this model").click();
  expect((await results(page)).logLikelihood).toBeCloseTo(learned["ln L"], 4);
  expect((await demoOf(page)).states).toEqual(["S1", "S2", "S3"]);
});

test("an iteration that 256 states left no room to keep is worked out again", async () => {
  const page = await open(
    "#preset=casino&view=learn&length=20&learnStates=256&restarts=16&iterations=9&iteration=7",
  );
  const learned = await current(page);
  await button(page, "Adopt this model").click();
  await page.getByRole("tab", { name: "Forward" }).click();
  expect((await results(page)).logLikelihood).toBeCloseTo(learned["ln L"], 4);
});

test("identical states are pointed out, and a random start parts them", async () => {
  const even = "0.5,0.5;0.5,0.5";
  const page = await open(`#view=learn&${twoStates("0.5,0.5", even, even)}&obs=aaab`);
  expect(await current(page)).toMatchObject({ "X emits a": 0.75, "Y emits a": 0.75 });
  expect(await notice(page)).toMatch(/X and Y are identical/);
  await button(page, "Start from a random guess").click();
  expect((await current(page))["ln L"]).toBeGreaterThan(Math.log(0.75 ** 3 * 0.25) + 0.1);
  expect(await notice(page)).not.toMatch(/identical/);
});

test("what can go wrong is said", async () => {
  const page = await open("#view=learn");
  const stuck = twoStates("0.6,0.4", "1,0;0,1", "1,0;0,1");
  await show(page, `${stuck}&obs=aaaaaa`);
  expect(await notice(page)).toMatch(/never visit Y/);
  await show(page, `${stuck}&sequences=one,aa;two,bba`);
  expect(await view(page).getByRole("alert").innerText()).toMatch(/(?=.*sequence 2)(?=.*position 3)/is);
  await show(
    page,
    `${twoStates("0.6,0.4", "0.7,0.3;0.4,0.6", "0.9,0.1;0.2,0.8")}&sequences=one,aa;two,bb&iteration=0`,
  );
  expect(await notice(page)).toMatch(/all 2 sequences/);
  expect((await current(page))["ln L"]).toBeCloseTo(Math.log(0.076035), 4);
  await show(
    page,
    "states=X,Y&start=0.5,0.5&transitions=0.5,0.5;0.5,0.5&means=5,1&sds=1,1&learnFrom=tables&obs=5,5,5,5,1.2,2.9,0.4",
  );
  expect(await notice(page)).toMatch(/held at the floor/);
  await show(page, "preset=casino&learnStates=1");
  expect(await notice(page)).toMatch(/one state nothing is hidden/);
  await show(page, "preset=casino&obs=6");
  expect(await notice(page)).toMatch(/1 observation cannot settle 13 free parameters/);
  await show(page, "preset=casino&learnStates=256&restarts=2&iterations=2");
  expect(await notice(page)).toMatch(/300 observations cannot settle 66,815 free parameters/);
  await show(page, "preset=casino&learnStates=256&length=200000");
  expect(await view(page).getByRole("alert").innerText()).toMatch(/40,000,000/);
});

test("every preset trains", async () => {
  const page = await open("#view=learn&iterations=1");
  for (const preset of presetNames) {
    await show(page, `preset=${preset}&iterations=3`);
    expect(await findings(page), preset).toMatch(/restarts end|after \d/);
    expect(Object.values(await current(page)), preset).not.toContain(Number.NaN);
  }
}, 60_000);

test("a million rolls are drawn as they train, and training can be cancelled and taken up again", async () => {
  const page = await open("#preset=casino&view=learn&length=1000000", { wait: false });
  await view(page).locator(".model").first().waitFor();
  await button(page, "Cancel").click();
  const { "ln L": reached } = await current(page);
  expect(await findings(page)).toMatch(/cancelled/);
  await button(page, "Go on training").click();
  const stopped = await place(page);
  await expect.poll(() => place(page), { timeout: 20_000 }).not.toBe(stopped);
  await button(page, "Cancel").click();
  expect((await current(page))["ln L"]).toBeGreaterThan(reached);
}, 60_000);
