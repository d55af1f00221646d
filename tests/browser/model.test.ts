import { expect, test } from "vitest";
import { accessibilityViolations, open, results } from "./harness.ts";
import { enumerated, modelPanel } from "./model-page.ts";

const dice = [Array(6).fill(1 / 6), [0.1, 0.1, 0.1, 0.1, 0.1, 0.5]];
const rolls = [1, 6, 3, 1, 1, 6];
const casino = `#preset=casino&obs=${rolls.join("")}&view=forward`;
const rolledBy = (faces: number[][]) => (state: number, roll: number) => faces[state][roll - 1];
const casinoWith = (transitions: number[][]) => enumerated([0.5, 0.5], transitions, rolledBy(dice), rolls);

test("a three-state model is built from the casino by clicks and typing, reloaded and undone", async () => {
  const page = await open(casino);
  const { button, cell, type, shows, logLikelihoodIs } = modelPanel(page);
  await button("+ State").click();
  await expect.poll(() => cell("Name of state 3").inputValue()).toBe("State 3");
  await results(page);
  await page.keyboard.type("Ones");
  await page.keyboard.press("Enter");
  await type("Start in Fair", "1/2", "25%", "0,25");
  await type("Fair to Fair", "0.8", "0.1", "0.1", "0.2", "0.7", "0.1", "0.3", "0", "0.7");
  await type("Ones emits 1", "0.75", "0.05", "0.05", "0.05", "0.05", "0.05");

  const transitions = [
    [0.8, 0.1, 0.1],
    [0.2, 0.7, 0.1],
    [0.3, 0, 0.7],
  ];
  const faces = [...dice, [0.75, 0.05, 0.05, 0.05, 0.05, 0.05]];
  const expected = enumerated([0.5, 0.25, 0.25], transitions, rolledBy(faces), rolls);
  await shows("Start", "1/2 0.25 0.25");
  await logLikelihoodIs(expected);

  await expect.poll(() => page.url()).toContain("0.75,0.05,0.05,0.05,0.05,0.05");
  const reloaded = await open(page.url());
  await modelPanel(reloaded).shows("Transitions", "0.8 0.1 0.1; 0.2 0.7 0.1; 0.3 0 0.7");
  await modelPanel(reloaded).logLikelihoodIs(expected);

  // One step for the state, one for its name, and one for each of the 16 cells that changed.
  await cell("Fair to Fair").click();
  for (let step = 0; step < 18; step++) await page.keyboard.press("Control+z");
  await shows("Transitions", "0.95 0.05; 0.1 0.9");
  await logLikelihoodIs(
    casinoWith([
      [0.95, 0.05],
      [0.1, 0.9],
    ]),
  );
});

test("a textbook's model is typed in from New, with the keyboard alone", async () => {
  const page = await open();
  const { button, shows, logLikelihoodIs } = modelPanel(page);
  await button("New").press("Enter");
  await page.getByRole("dialog").waitFor();
  for (const names of ["Hot, Cold", "1 2 3"]) {
    await page.keyboard.type(names);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.type("3 1 4\n");
  expect(await page.getByRole("alert").textContent()).toContain("at position 3");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("3\n");
  await shows("Emissions", "1/3 1/3 1/3; 1/3 1/3 1/3");
  for (const cell of [0.8, 0.2, 0.6, 0.4, 0.5, 0.5, 0.2, 0.4, 0.4, 0.5, 0.4, 0.1]) {
    await page.keyboard.type(`${cell}\n`);
  }
  const emissions = [
    [0.2, 0.4, 0.4],
    [0.5, 0.4, 0.1],
  ];
  const transitions = [
    [0.6, 0.4],
    [0.5, 0.5],
  ];
  await logLikelihoodIs(enumerated([0.8, 0.2], transitions, rolledBy(emissions), [3, 1, 3]));
});

test("rows are accepted, rescaled with a notice, or refused with their sum", async () => {
  const page = await open("#states=X&symbols=a,b,c&start=1&transitions=1&emissions=0.2,0.2,0.6&obs=a");
  const { panel, button, type, shows, logLikelihoodIs } = modelPanel(page);
  await type("X emits a", "0.7", "0.2", "0.1");
  await logLikelihoodIs(Math.log(0.7));
  expect(await panel.getByText("sums to").count()).toBe(0);

  await type("X emits a", "0.333", "0.333", "0.333");
  await panel.getByText("Row X sums to 0.999, so it is rescaled.").waitFor();
  await logLikelihoodIs(Math.log(1 / 3));

  await type("X emits a", "0.5", "0.3", "0.1");
  await panel.getByText("Row X sums to 0.9, not 1.").waitFor();
  await expect(results(page)).rejects.toThrow("0.9");
  expect(await accessibilityViolations(page)).toEqual([]);
  await button("Use as typed").click();
  await logLikelihoodIs(Math.log(0.5));
  await button("Check sums").click();
  await button("Scale to 1").click();
  await shows("Emissions", "5/9 1/3 1/9");

  await type("X emits a", "0.2");
  await button("Keep 0.2, fit the rest").click();
  await shows("Emissions", "0.2 0.6 0.2");
  await logLikelihoodIs(Math.log(0.2));
});

test("a pasted block whose columns sum to 1 can be transposed, and unreadable text is kept", async () => {
  const page = await open(casino, { permissions: ["clipboard-read", "clipboard-write"] });
  const { panel, button, cell, type, shows, logLikelihoodIs } = modelPanel(page);
  await page.evaluate(() => navigator.clipboard.writeText("0.7\t0.4\n0.3\t0.6\n"));
  await cell("Fair to Fair").click();
  await page.keyboard.press("Control+v");
  await panel.getByText("The columns sum to 1").waitFor();
  await button("Transpose").click();
  await logLikelihoodIs(
    casinoWith([
      [0.7, 0.3],
      [0.4, 0.6],
    ]),
  );

  await type("Fair to Fair", "0.7x");
  await panel.getByRole("alert").getByText("“0.7x” is not a number").waitFor();
  expect(await cell("Fair to Fair").inputValue()).toBe("0.7x");
  await cell("Fair to Fair").press("Escape");
  expect(await cell("Fair to Fair").inputValue()).toBe("0.7");
  await button("Use as start").click();
  await shows("Start", "4/7 3/7");
});

test("any text names a state, and the order of states survives", async () => {
  const page = await open(`${casino}&truth=FLLFFL`);
  const { panel, button, cell, type } = modelPanel(page);
  const names = ["10", "2", "1", "__proto__", "a,b", "<b>x</b>", "=1+1", "晴れ"];
  for (const [index, name] of names.entries()) {
    if (index >= 2) await button("+ State").click();
    await results(page);
    await type(`Name of state ${index + 1}`, name);
  }
  const { logLikelihood } = await results(page);
  await expect.poll(() => decodeURIComponent(page.url())).toContain("晴れ");
  await page.reload();
  expect((await results(page)).logLikelihood).toBe(logLikelihood);
  expect(await Promise.all(names.map((_, index) => cell(`Name of state ${index + 1}`).inputValue()))).toEqual(
    names,
  );

  await type("Name of state 1", "2");
  await panel.getByText("The name “2” is already in use.").waitFor();
  await cell("Name of state 6").click();
  await button("Remove <b>x</b>").click();
  await expect.poll(() => cell("Name of state 6").inputValue()).toBe("=1+1");
});

test("Poisson and Gaussian parameters are edited, and the family changed", async () => {
  const page = await open(
    "#states=A,B&start=0.5,0.5&transitions=0.9,0.1;0.2,0.8&family=poisson&rates=1,4&obs=0,3,2",
  );
  const { panel, button, type, shows, slider, logLikelihoodIs } = modelPanel(page);
  const likelihood = (emit: (state: number, x: number) => number) =>
    enumerated(
      [0.5, 0.5],
      [
        [0.9, 0.1],
        [0.2, 0.8],
      ],
      emit,
      [0, 3, 2],
    );
  await type("Rate of B", "2,25");
  await logLikelihoodIs(
    likelihood((i, k) => (Math.exp(-[1, 2.25][i]) * [1, 2.25][i] ** k) / [1, 1, 2, 6][k]),
  );

  await button("Model options").click();
  await panel.getByRole("combobox", { name: "Emissions" }).selectOption("gaussian");
  await shows("Emissions", "1 1; 2.25 1.5");
  await type("Mean of A", "-1", "0");
  await expect(results(page)).rejects.toThrow("A");
  await type("SD of A", "2");
  await slider.fill("2.3");
  await shows("Emissions", "-1 2; 2.3 1.5");
  const normal = (x: number, mean: number, sd: number) =>
    Math.exp(-(((x - mean) / sd) ** 2) / 2) / (sd * Math.sqrt(2 * Math.PI));
  await logLikelihoodIs(likelihood((i, x) => normal(x, [-1, 2.3][i], [2, 1.5][i])));
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("the keyboard reaches a cell's slider, which rebalances its row", async () => {
  const page = await open(casino);
  const { panel, button, cell, shows } = modelPanel(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await cell("Fair emits 1").focus();
  await press("ArrowDown", "ArrowRight", "Tab", "ArrowLeft");
  await shows("Emissions", "1/6 1/6 1/6 1/6 1/6 1/6; 0.1011 0.09 0.1011 0.1011 0.1011 0.5056");
  await press("End");
  await shows("Emissions", "1/6 1/6 1/6 1/6 1/6 1/6; 0 1 0 0 0 0");
  await press("PageDown");
  await shows("Emissions", "1/6 1/6 1/6 1/6 1/6 1/6; 0.0111 0.9 0.0111 0.0111 0.0111 0.0556");

  await button("Model options").press("Enter");
  await panel.getByRole("checkbox", { name: "End state" }).press("Space");
  await shows("Transitions", "0.9405 0.0495 0.01; 0.099 0.891 0.01");
});

test("the formula's operands are lit in the tables", async () => {
  const page = await open("#preset=casino-163&view=forward&t=2&state=Loaded");
  const { panel, cell } = modelPanel(page);
  const named = (selector: string) =>
    panel.locator(selector).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  await expect
    .poll(() => named("td.operand input"))
    .toEqual(["Fair to Loaded", "Loaded to Loaded", "Loaded emits 6"]);
  await page.locator("hmm-formula .emission").last().hover();
  await expect.poll(() => named("td.lit input")).toEqual(["Loaded emits 6"]);
  await cell("Fair to Loaded").hover();
  await page.locator("hmm-formula .transition.lit").first().waitFor();
});

test("a bar of the diagram gets a slider, whose whole drag undoes as one", async () => {
  const page = await open(casino);
  const { panel, slider, shows } = modelPanel(page);
  const picture = panel.getByRole("img", { name: "State diagram" });
  const { width, height } = (await picture.boundingBox()) ?? expect.fail("the diagram is hidden");
  await picture.click({ position: { x: width - 25, y: height - 25 } });
  expect(await slider.getAttribute("aria-label")).toBe("Slider: Loaded emits 6");

  const track = (await slider.boundingBox()) ?? expect.fail("the slider is hidden");
  await slider.hover();
  await page.mouse.down();
  for (const x of [track.x + track.width, track.x]) await page.mouse.move(x, track.y + 10, { steps: 3 });
  await page.mouse.up();
  await shows("Emissions", "1/6 1/6 1/6 1/6 1/6 1/6; 0.2 0.2 0.2 0.2 0.2 0");
  await page.keyboard.press("Control+z");
  await shows("Emissions", "1/6 1/6 1/6 1/6 1/6 1/6; 0.1 0.1 0.1 0.1 0.1 0.5");
});

test("a finger drags a slider sideways, and a vertical swipe never edits", async () => {
  const link = `${casino}&hide=model&sliders=transitions.Fair.Loaded`;
  const page = await open(link, { hasTouch: true, viewport: { width: 360, height: 640 } });
  const slider = page.getByRole("slider", { name: "Fair to Loaded" });
  const touch = await page.context().newCDPSession(page);
  const swipe = async (share: number, right: number, down: number) => {
    await slider.scrollIntoViewIfNeeded();
    const box = (await slider.boundingBox()) ?? expect.fail("the slider is hidden");
    for (let step = 0; step <= 8; step++) {
      const point = {
        x: box.x + box.width * share + (right * step) / 8,
        y: box.y + box.height / 2 + (down * step) / 8,
      };
      await touch.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await results(page);
    return Number(await slider.getAttribute("aria-valuetext"));
  };
  expect(await swipe(0.7, 6, 120)).toBe(0.05);
  expect(await swipe(0.07, 20, 120)).toBe(0.05);
  expect(await slider.inputValue()).toBe("0.05");
  const dragged = await swipe(0.07, 130, 4);
  expect(dragged).toBeGreaterThan(0.3);
  await modelPanel(page).logLikelihoodIs(
    casinoWith([
      [1 - dragged, dragged],
      [0.1, 0.9],
    ]),
  );
});

test("only the cells in sight of a 65,000-symbol table exist, and any of them can be reached", async () => {
  const page = await open(casino);
  await page.locator("hmm-trellis").evaluate((element) => {
    const symbols = Array.from({ length: 65_000 }, (_, k) => `w${k}`);
    const model = {
      states: ["X"],
      symbols,
      start: [1],
      transitions: [[1]],
      emissions: [symbols.map(() => "1/65000")],
    };
    Object.assign(element, { demo: { model, obs: "w64000" } });
  });
  const { panel, cell, slider, logLikelihoodIs } = modelPanel(page);
  await panel.getByRole("textbox", { name: "Go to a name in Emissions" }).fill("w64000");
  await cell("X emits w64000").waitFor();
  expect(await panel.locator("input").count()).toBeLessThan(50);
  await slider.fill("0.25");
  await logLikelihoodIs(Math.log(0.25));
  await cell("X emits w64000").press("Control+End");
  await cell("X emits w64999").and(page.locator(":focus")).waitFor();
});
