import { expect, test } from "vitest";
import { accessibilityViolations, open, results, serve } from "../harness.ts";
import { answer, button, casino163, field, listen, tabTo, viewText } from "./page.ts";

// The casino on 1, 6, 3, from the textbook's recurrences with exact fractions, then rounded.
const solutions = {
  path: "0.5*0.1 0.0225 0.0225×0.1/6",
  forward: "0.5*1/6 1/20 0,0140 0.0246 2.63e-3 2.28*10^-3 0.00491",
  backward: "1 1 0.163 0.107 0.0285 0.0507 0.00491",
  viterbi: "0.0833 0.05 0.0132 F 0.0225 L 0.00209 F 0.00203 L 0.00209 F F F",
  posterior: "0.00491 0.484 0.516 0.466 0.534 0.535 0.465",
  update:
    "0.439 0.0452 0.0277 0.488 0.452 0.0143 0.0834 0.450 0.484 0.516 0.937 0.0626 0.106 0.894 0.326 0.314 0.360 0.341 0.352 0.307",
};

test.for(Object.entries(solutions))(
  "%s is finished by keyboard alone, and reported once",
  async ([exercise, typed]) => {
    const page = await open(`${casino163}&exercise=${exercise}`);
    const events = await listen(page);
    const answers = typed.split(" ");
    await tabTo(page, "select[aria-label=Exercise]");
    // The backward table's first question is in its last column.
    await tabTo(page, '[data-question="0"]');
    await answer(page, answers.slice(0, -1));
    expect(await events()).toEqual([]);
    await answer(page, answers.slice(-1));
    const questions = exercise === "viterbi" ? answers.length - 2 : answers.length;
    expect(await events()).toEqual([
      { exercise, variant: 0, questions, right: questions, shown: 0, hints: 0 },
    ]);
    expect(await page.getByRole("status").last().textContent()).toBe(
      `Finished: ${questions} of ${questions} right.`,
    );
  },
);

test("a guess is painted by keyboard alone, and scored beside both decoders", async () => {
  const page = await open(casino163);
  const events = await listen(page);
  expect(await viewText(page)).not.toContain("Truth");
  await tabTo(page, "[role=listbox]");
  for (const key of ["l", "Space", "2", "ArrowLeft", "ArrowRight", "f", "Tab", "Enter"])
    await page.keyboard.press(key);
  expect(await events()).toEqual([
    { exercise: "guess", variant: 0, questions: 3, right: 3, shown: 0, hints: 0 },
  ]);
  const rows = await page.locator("hmm-guess tr").allInnerTexts();
  expect(rows.slice(1).map((row) => row.split("\t"))).toEqual([
    ["You", "3 of 3 (100%)", "0.000375"],
    ["Truth", "3 of 3 (100%)", "0.000375"],
    ["Viterbi", "1 of 3 (33%)", "0.00209"],
    ["Posterior", "3 of 3 (100%)", "0.000375"],
  ]);
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("a drag paints a stretch, a click takes it off, and a vertical swipe paints nothing", async () => {
  const page = await open("#view=practice", { hasTouch: true });
  const painted = async () => (await page.locator(".step span").allTextContents()).join("").slice(0, 10);
  await page.locator("#step-2").dragTo(page.locator("#step-6"));
  await page.locator("#step-4").tap();
  await expect.poll(painted).toBe("FFLLFLLFFF");

  const box = await page.locator("#step-8").boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.synthesizeScrollGesture", {
    x: (box?.x ?? 0) + 10,
    y: (box?.y ?? 0) + 30,
    yDistance: 80,
    gestureSourceType: "touch",
  });
  expect(await painted()).toBe("FFLLFLLFFF");
});

test("Viterbi is marked in logarithms", async () => {
  const page = await open(`${casino163}&exercise=viterbi&values=log2`);
  await field(page, 0).focus();
  await answer(page, ["−3.58", "log(0.5) + log(0.1)", "0.0132"]);
  expect(await viewText(page)).toContain("2 of 12 right");
});

test("slips are named, carried errors are told apart, and a reload keeps the work", async () => {
  const page = await open(`${casino163}&exercise=forward`);
  await field(page, 0).focus();
  await answer(page, ["1/12", "0.1", "(0.95/12 + 0.1*0.1)/6", "oops"]);
  await expect.poll(() => page.url()).toContain("oops");
  await page.reload();
  const text = await viewText(page);
  expect(text).toContain("α1(Loaded) This is what comes of leaving out the start probability.");
  expect(text).toContain("α2(Fair) The method is right, but it carries forward an earlier error.");
  expect(text).toContain("α2(Loaded) This cannot be read.");
  expect(await field(page, 2).inputValue()).toBe("(0.95/12 + 0.1*0.1)/6");
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("hints come in steps, and give away neither the result nor an unsolved cell", async () => {
  const page = await open(`${casino163}&exercise=forward&answers=1/12`);
  const events = await listen(page);
  const afterHint = async () => {
    await field(page, 2).press("?");
    return viewText(page);
  };
  expect(await afterHint()).toContain(
    "It comes from α₁(Fair), a[Fair, Fair], α₁(Loaded), a[Loaded, Fair], b[Fair](6).",
  );
  expect(await afterHint()).toMatch(/∑.*=\?/);
  const numbers = await afterHint();
  expect(numbers).toContain("(0.08333·0.95+?·0.1)·1/6=?");
  expect(numbers).not.toContain("0.014");
  expect(await afterHint()).toContain("0.01403");
  await button(page, "Show all answers").click();
  expect(await events()).toMatchObject([{ questions: 7, right: 1, shown: 6 }]);
});

test("nothing on the page or in its exports gives an open exercise away", async () => {
  const truth = "LLFFLFLLLF";
  const page = await open(`#preset=casino&obs=1631636663&truth=${truth}&view=practice`);
  const everything = async () => {
    await results(page);
    const values = await page
      .locator("input, textarea")
      .evaluateAll((all) => all.map((one) => (one as HTMLInputElement).value));
    return `${await page.locator("body").ariaSnapshot()} ${values}`;
  };
  expect(await everything()).not.toContain(truth);
  await page.getByLabel("Exercise", { exact: true }).and(page.locator("select")).selectOption("forward");
  expect(await everything()).not.toMatch(/0\.0833|0\.0140|0\.0049/);
  await button(page, "Export").click();
  for (const choice of ["Every position (CSV)", "Python for hmmlearn"]) {
    await button(page, choice).click();
    expect(await everything()).toContain("not exported from Practice");
    expect(await everything()).not.toMatch(/0\.0833|LLFF|import /);
  }
});

test("the exercise's link holds no work, and the student's, from an embed, holds it all", async () => {
  const page = await open(`${casino163}&exercise=forward&answers=0.0833,0.1&hints=0,2`);
  await button(page, "Copy link").click();
  expect(await page.locator("hmm-link-dialog textarea").inputValue()).not.toMatch(/answers|hints/);

  const host =
    '<!doctype html><script src="hmm-trellis.js"></script><hmm-trellis preset="casino" obs="163" view="practice" exercise="forward" hide="header,model"></hmm-trellis>';
  await page.goto(`${await serve({ pages: { "host.html": host } })}host.html`);
  await field(page, 1).fill("0.1");
  await button(page, "Copy my work").click();
  await page.goto(await page.locator("hmm-work-dialog textarea").inputValue());
  expect(await viewText(page)).toContain("leaving out the start probability");
});

test("presets of every family and shape set every exercise, with its key", async () => {
  const page = await open("#view=practice");
  const presets = [
    "durbin",
    "ice-cream",
    "splice-site",
    "cpg",
    "janet",
    "impossible-path",
    "earthquakes",
    "regimes",
  ];
  for (const [k, preset] of presets.entries()) {
    for (const exercise of ["guess", ...Object.keys(solutions)]) {
      const demo = {
        preset,
        view: "practice",
        exercise,
        variant: k % 2,
        revealed: true,
        hints: Array(400).fill(4),
        hide: ["model"],
      };
      await page
        .locator("hmm-trellis")
        .evaluate((element, spec) => Object.assign(element, { demo: spec }), demo);
      const text = await viewText(page);
      expect(text, `${preset} ${exercise}`).toMatch(/Finished|Joint probability/);
      expect(text, `${preset} ${exercise}`).not.toMatch(/undefined|NaN|\?\s*=/);
      expect((await page.locator("th b, .step b").allTextContents()).join(" ")).not.toMatch(/\d{9}/);
    }
  }
});

test("a trellis too large to fill in is refused, and a made-up model is the way out", async () => {
  const page = await open("#view=practice&exercise=forward&exerciseLength=9");
  expect(await page.getByRole("alert").textContent()).toContain("at most 8 states and 8 observations");
  await page.getByRole("spinbutton", { name: "Length" }).fill("2");
  await page.keyboard.press("Enter");
  await page.getByLabel("Model of the exercise").selectOption({ label: "Made up: 3 states, end" });
  await expect.poll(() => page.locator("input[data-question]").count()).toBe(7);
  const before = await viewText(page);
  await button(page, "New exercise").click();
  expect(await viewText(page)).not.toBe(before);
});

test("new rolls come hidden again", async () => {
  const page = await open("#view=practice&guess=3,2&revealed");
  expect(await viewText(page)).toContain("Truth");
  await button(page, "Roll again").click();
  expect(await viewText(page)).not.toContain("Truth");
});
