import { expect, test } from "vitest";
import { open, results } from "./harness.ts";
import { lesson, log10Of } from "./lesson-page.ts";

// The figures for rolls 1, 6, 3 are worked by hand from the dice of Durbin et al. (1998), section 3.2.
const rounded = (cells: string[], decimals: number) => cells.map((cell) => Number(cell).toFixed(decimals));

test("the default demo begins with 1, 6, 3, all from the loaded die", async () => {
  const table = await lesson(await open("#table=true")).table();
  expect(table.Roll.slice(0, 3)).toEqual(["1", "6", "3"]);
  expect(rounded(table.Loaded.slice(0, 3), 6)).toEqual(["0.050000", "0.022500", "0.002025"]);
  expect(table.Fair.slice(0, 3)).toEqual(["", "", ""]);
});

test("roll multiplies up the true path, and a path of one's own", async () => {
  const page = await open("#preset=casino-163");
  const { facts, trellis, button, formula } = lesson(page);
  expect(await facts()).toContain("0.002025");
  for (const key of ["Home", "ArrowUp", "ArrowRight", "ArrowUp", "ArrowRight", "ArrowUp"]) {
    await trellis.press(key);
    await results(page);
  }
  expect(await facts()).toContain("0.002089");
  await button("Each roll depends only on its die").click();
  expect(await formula()).toMatch(/Fair.*3/);
  await button("Back to the true path").click();
  expect(await facts()).toContain("0.002025");
});

test("forward shows α, the likelihood and the filtered values", async () => {
  const page = await open("#preset=casino-163&view=forward&table=true&t=2&state=Loaded");
  const { table, facts, trellis } = lesson(page);
  const { Fair, Loaded } = await table();
  expect(rounded([Fair[0], Loaded[0], Fair[1], Loaded[1]], 4)).toEqual([
    "0.0833",
    "0.0500",
    "0.0140",
    "0.0246",
  ]);
  expect(rounded([Loaded[2]], 6)).toEqual(["0.002283"]);
  expect(await facts()).toEqual(["0.004913", "−5.316", "0.6367"]);
  await trellis.press("ArrowRight");
  expect(rounded([(await facts())[2]], 3)).toEqual(["0.465"]);
});

test("viterbi shows δ and its pointers, and the sum switch keeps the cell", async () => {
  const page = await open("#preset=casino-163&view=viterbi&table=true&t=2&state=Loaded");
  const { table, formula, button, facts } = lesson(page);
  const rows = await table();
  expect(rounded([rows.Fair[1], rows.Loaded[1]], 4)).toEqual(["0.0132", "0.0225"]);
  expect(rows["ψ(Fair)"]).toEqual(["", "Fair", "Fair"]);
  expect((await facts())[0]).toBe("0.002089");
  expect(await page.locator("#described").textContent()).toContain("Viterbi: Fair at 1 to 3");
  expect(await formula()).toContain("Loaded wins");
  await button("sum").click();
  expect(await formula()).toMatch(/^alpha 2 of Loaded.*0\.02458/);
});

test("posterior shows γ and β", async () => {
  const { table, button } = lesson(await open("#preset=casino-163&view=posterior&table=true"));
  expect(rounded([(await table()).Loaded[1]], 3)).toEqual(["0.534"]);
  await button("β").click();
  const { Fair, Loaded } = await table();
  expect(rounded([Fair[1], Loaded[1]], 4)).toEqual(["0.1633", "0.1067"]);
});

test("the durbin preset draws the book's Viterbi line", async () => {
  // Durbin et al. (1998), figure 3.5: the rolls that the line gives to the loaded die.
  const stretches = [
    [49, 66],
    [79, 112],
    [180, 192],
    [271, 289],
  ];
  const printed = Array.from({ length: 300 }, (_, t) =>
    stretches.some(([from, to]) => t + 1 >= from && t + 1 <= to),
  );
  const page = await open("#preset=durbin&view=viterbi", { deviceScaleFactor: 3 });
  const marks = await lesson(page).picture("Overview");
  const at = (text: string) => marks.find((mark) => mark.text === text);
  const pitch = (at("200").x - at("100").x) / 100;
  const drawn = await page.locator("hmm-overview canvas").evaluate(
    (canvas, [left, pitch, y]) => {
      const { data } = canvas.getContext("2d").getImageData(0, Math.round(3 * y), canvas.width, 1);
      return Array.from({ length: 300 }, (_, t) => {
        const pixel = 4 * Math.round(3 * (left + pitch * t));
        return data[pixel] > data[pixel + 2];
      });
    },
    [at("100").x - 99 * pitch, pitch, at("Viterbi").y - 9.5],
  );
  expect(drawn).toEqual(printed);
});

test("the end node holds the termination, and the backtrace starts from it", async () => {
  const page = await open("#preset=ice-cream&view=viterbi&t=33");
  const { clickText, formula, button, picture, demo } = lesson(page);
  const end = (await picture("Trellis")).findLast((mark) => mark.tag === "circle");
  await page
    .locator("hmm-trellis-panel canvas")
    .click({ position: { x: Number(end.cx), y: Number(end.cy) } });
  // Eisner's diary: ln P* = −43.7377, so P* = 1.011 × 10⁻¹⁹.
  expect(await formula()).toMatch(/max.*1\.011.*backtrace starts at H/);
  await button("Forward one cell").click();
  await page.getByText("Backtrace: the best path ends in H, at day 33.", { exact: true }).waitFor();
  await button("Forward one cell").click();
  await page.getByText("Backtrace: the pointer from day 33 leads to H at day 32.", { exact: true }).waitFor();
  expect(await demo()).toMatchObject({ t: 32, state: "H" });
  await clickText("0.8");
  expect(await demo()).toMatchObject({ quantity: "transition", state: "H", to: "H" });
});

test("stepping withholds what is not yet filled, and β fills from the right", async () => {
  const page = await open("#preset=casino-163&view=forward&table=true");
  const { table, button } = lesson(page);
  const filled = async () => {
    const { Fair, Loaded } = await table();
    return [Fair, Loaded].map((row) => row.map((cell) => (cell ? "x" : ".")).join("")).join(" ");
  };
  await button("From the start").click();
  expect(await filled()).toBe("... ...");
  await button("Forward one cell").click();
  expect(await filled()).toBe("x.. ...");
  await button("Forward one column").click();
  await button("Forward one column").click();
  expect(await filled()).toBe("xx. xx.");
  await button("Back one cell").click();
  expect(await filled()).toBe("xx. x..");
  await button("Play").click();
  await expect.poll(filled, { timeout: 10_000 }).toBe("xxx xxx");

  await page.getByRole("tab", { name: "Posterior" }).click();
  await button("β").click();
  await button("From the start").click();
  await button("Forward one column").click();
  expect(await filled()).toBe("..x ..x");
  await button("Fill in everything").click();
  expect(await filled()).toBe("xxx xxx");
});

test("forward marks where an unscaled double reaches 0", async () => {
  const page = await open("#view=forward&length=3000&table=true");
  const { button, table, picture } = lesson(page);
  await button(/^Underflow at roll/).click();
  const { t, Fair, Loaded } = await table();
  const column = t.indexOf((await button(/^Underflow/).textContent()).match(/\d+/)[0]);
  const largest = (k: number) => Math.max(log10Of(Fair[k]), log10Of(Loaded[k]));
  const roundsToZero = Math.log10(Number.MIN_VALUE) - Math.log10(2);
  expect(largest(column)).toBeLessThanOrEqual(roundsToZero);
  expect(largest(column - 1)).toBeGreaterThan(roundsToZero);
  expect((await picture("Trellis")).map(({ text }) => text)).toContain("a plain double is 0 from here");
});

test("a million rolls can be panned and zoomed, and roll 900,000 is explained", async () => {
  const page = await open("#view=forward&length=1000000&t=900000&state=Loaded&table=true");
  const { table, formula, overview, demo } = lesson(page);
  const { t, Roll, Fair, Loaded } = await table();
  const k = t.indexOf("900,000");
  const [fair, loaded] = [log10Of(Fair[k - 1]), log10Of(Loaded[k - 1])];
  const recurrence =
    loaded + Math.log10((10 ** (fair - loaded) * 0.05 + 0.9) * (Roll[k] === "6" ? 0.5 : 0.1));
  expect(log10Of(Loaded[k])).toBeCloseTo(recurrence, 4);
  expect(await formula()).toMatch(/^alpha 900,?000 of Loaded/);

  await overview.hover();
  await page.mouse.wheel(0, 10);
  expect((await demo()).zoom).toBeUndefined();
  await overview.hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -300);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await demo()).zoom).toBeDefined();
  const [first, last] = (await demo()).zoom;
  const box = await overview.boundingBox();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2 + 60, box.y + box.height / 2, { steps: 4 });
  await page.mouse.up();
  const panned = (await demo()).zoom;
  expect(panned[0]).toBeLessThan(first);
  expect(panned[1] - panned[0]).toBe(last - first);
  expect((await demo()).t).toBe(900_000);
});

test("an impossible sequence is named, and drawn as far as it goes", async () => {
  const model = "states=X,Y&symbols=a,b&start=0.6,0.4&transitions=1,0;0,1&emissions=1,0;0,1";
  const page = await open(`#${model}&obs=ab&view=forward&table=true`, { wait: false });
  await expect(results(page)).rejects.toThrow(/position 2/);
  expect(await page.getByRole("alert").textContent()).toMatch(/position 2/);
  expect((await lesson(page).table()).X.map(Number)).toEqual([0.6, 0]);
});

test("ties and forbidden steps are pointed out", async () => {
  const even = "states=X,Y&symbols=a,b&start=0.5,0.5&transitions=0.5,0.5;0.5,0.5&emissions=0.5,0.5;0.5,0.5";
  const tied = await open(`#${even}&obs=aba&view=viterbi&table=true`);
  expect((await lesson(tied).table())["ψ(Y)"]).toEqual(["", "X (tie)", "X (tie)"]);
  expect(await tied.locator(".facts").textContent()).toContain("Paths tie for best");
  const forbidden = await open("#preset=impossible-path&view=posterior");
  expect((await lesson(forbidden).facts()).join()).toContain("an impossible step, at step 2");
});

test("the splice site has fourteen paths, the best two with 46% and 28%", async () => {
  // Eddy (2004), figure 1.
  const page = await open("#preset=splice-site&view=viterbi&best=20");
  const rows = page.locator("hmm-best-paths tbody tr");
  const shares = (await rows.locator("td:last-child").allTextContents()).map(Number.parseFloat);
  expect(shares).toHaveLength(14);
  expect(shares.slice(0, 2).map(Math.round)).toEqual([46, 28]);
  await rows.nth(1).locator("td button").click();
  expect(await lesson(page).formula()).toContain("7.658");
});

test("pointing at a cell lights its term in the formula and the table", async () => {
  const page = await open("#preset=casino-163&view=forward&table=true&t=2&state=Loaded");
  const mark = (await lesson(page).picture("Trellis")).find(({ text }) => text === "0.0833");
  await page
    .locator("hmm-trellis-panel canvas")
    .hover({ position: { x: Number(mark.x), y: Number(mark.y) } });
  await expect.poll(() => page.locator("hmm-formula button.lit").textContent()).toContain("0.0833");
  expect(await page.locator("hmm-trellis-panel table .lit").textContent()).toContain("0.0833");
});

test("the address follows the demo and restores it, and Reset returns to the opened link", async () => {
  const page = await open("#preset=umbrella&view=posterior&table=true");
  const { button, trellis, demo, table } = lesson(page);
  const opened = await demo();
  await button("β").click();
  await trellis.press("End");
  await button("Forward one column").click();
  await page.getByRole("combobox", { name: "Show values as" }).selectOption("log2");
  await expect.poll(() => page.url()).toContain("values=log2");
  const restored = lesson(await open(page.url()));
  expect(await restored.demo()).toEqual(await demo());
  expect(await restored.table()).toEqual(await table());
  await button("Reset").click();
  expect(await demo()).toEqual(opened);
});

test("after bad input the old results are marked as out of date", async () => {
  const page = await open("#preset=casino-163&view=forward");
  await page.locator("hmm-sequence textarea").first().fill("6 1 0");
  await expect(results(page)).rejects.toThrow(/position 3/);
  expect(await page.getByRole("alert").first().textContent()).toContain("out of date");
  expect(await page.locator(".results").getAttribute("inert")).not.toBeNull();
});

test("a link that points past its data, or whose tables are cut short, says so", async () => {
  const page = await open("#preset=casino-163&view=forward&t=9999");
  expect(await page.getByRole("alert").textContent()).toContain("the last position is 3");
  const cut = [
    "states=",
    "transitions=0.9,0.1",
    "rates=1&view=evidence",
    "states=A,B,C&view=practice&sliders=start.C",
  ];
  for (const link of [...cut, "states=Hot,Cold&symbols=1,2,3&start=0.8,0.2"]) {
    await page.evaluate((link) => (location.hash = link), link);
    await expect.poll(() => results(page).catch(() => "refused")).toBe("refused");
    await page.getByRole("button", { name: "Cut or pad them to fit" }).waitFor();
  }
  await page.getByRole("button", { name: "Cut or pad them to fit" }).click();
  expect(await page.getByRole("textbox", { name: "Cold emits 3" }).inputValue()).toBe("0");
});
