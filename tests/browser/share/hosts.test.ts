import { readFileSync } from "node:fs";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../../wasm/toolchain/shell.js";
import { findFirefox } from "../../../web/build/programs.js";
import { resizerCode } from "../../../web/src/demo/embed-code.ts";
import { newPage, open, results, serve } from "../harness.ts";
import {
  button,
  changeDemo,
  demoFrame,
  demoOf,
  smallEmbeds,
  threeRolls,
  threeRollsLogLikelihood,
} from "./demos.ts";

/** A host page on an origin of its own. */
async function openHost(body, options = {}) {
  const host = await serve({ pages: { "host.html": `<!doctype html><title>Host</title>${body}` } });
  return open(`${host}host.html`, { wait: false, ...options });
}

const frameOf = (src, attributes = "") =>
  `<iframe src="${src}" width="700" height="450" ${attributes}></iframe>`;

async function expectThreeRolls(page) {
  expect((await results(page)).logLikelihood).toBeCloseTo(threeRollsLogLikelihood, 12);
}

const overflow = (frame) =>
  frame.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });

test("under a sub-path, it asks for nothing but its page and its script", async () => {
  const site = await serve({ base: "/course/week%203/" });
  const page = await newPage();
  const requested = [];
  page.on("request", (request) => request.url().startsWith("http") && requested.push(request.url()));
  await page.goto(site + threeRolls);
  await expectThreeRolls(page);
  expect(requested).toEqual([site, `${site}page.js`]);
});

test.each([
  ["cross-origin", ""],
  ["sandboxed", 'sandbox="allow-scripts"'],
])("a %s frame works, and leaves the host's history and focus alone", async (_, attributes) => {
  const page = await openHost(frameOf((await serve()) + threeRolls, attributes), {
    allowErrors: /clipboard/i,
  });
  const frame = await demoFrame(page);
  await expectThreeRolls(frame);
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");

  const entries = await page.evaluate(() => history.length);
  await changeDemo(frame, { view: "viterbi" });
  await expectThreeRolls(frame);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await button(frame, "Copy link").click();
  expect(await frame.getByRole("textbox", { name: "Link" }).inputValue()).toMatch(/obs=163&view=viterbi$/);
});

test("it runs under a policy with no blob: workers, eval or inline styles", async () => {
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; img-src data:";
  const site = await serve({ headers: { "content-security-policy": policy } });
  const page = await open(`${site}${threeRolls}&view=viterbi`, { allowErrors: /worker-src/ });
  await expectThreeRolls(page);
  await button(page, "Export").click();
  await button(page, "Every position (CSV)").click();
  await expect.poll(() => page.getByRole("dialog").isVisible()).toBe(true);
  await expect
    .poll(() => page.getByRole("textbox", { name: "Every position" }).inputValue())
    .toContain("Loaded");
});

test("where WebAssembly is forbidden, a plain message says so", async () => {
  const site = await serve({ headers: { "content-security-policy": "script-src 'self'" } });
  const page = await open(site, { wait: false, allowErrors: /WebAssembly/ });
  expect(await page.getByRole("alert").textContent()).toContain("needs WebAssembly");
});

test("a frame that starts hidden at zero size draws once it is shown", async () => {
  const src = (await serve()) + smallEmbeds.trellis;
  const page = await openHost(`<div hidden><iframe src="${src}" width="0" height="0"></iframe></div>`);
  const frame = await demoFrame(page);
  await page.evaluate(() => {
    document.querySelector("div").hidden = false;
    Object.assign(document.querySelector("iframe"), { width: 700, height: 450 });
  });
  const inkedWidth = (canvas) =>
    canvas
      .getContext("2d")
      .getImageData(0, 0, canvas.width || 1, canvas.height || 1)
      .data.some(Boolean) && canvas.width;
  await expect.poll(() => frame.locator("canvas").first().evaluate(inkedWidth)).toBeGreaterThan(500);
});

test("a frame asks Canvas and H5P for its height, and grows and shrinks with the dialog's script", async () => {
  const listener = `<script>heard = {}; addEventListener("message", ({ data }) => Object.assign(heard, data))</script>`;
  const page = await openHost(listener + resizerCode + frameOf(`${await serve()}#view=viterbi`));
  const frame = await demoFrame(page);
  const height = () => frame.evaluate(() => innerHeight);
  await expect.poll(height).toBeGreaterThan(600);
  await expect.poll(() => overflow(frame)).toEqual([0, 0]);
  await changeDemo(frame, { show: ["formula"] });
  await expect.poll(height).toBeLessThan(350);
  await expect
    .poll(async () =>
      page.evaluate((height) => heard.scrollHeight === height && heard.context, await height()),
    )
    .toBe("h5p");
});

test.each(Object.entries(smallEmbeds))(
  "the %s embed fits 700 × 450, with Reset and Open in full",
  async (_, link) => {
    const page = await open(await serve({ pages: { "": frameOf((await serve()) + link) } }), { wait: false });
    const frame = await demoFrame(page);
    await results(frame);
    await frame.locator("canvas").first().waitFor();
    await (link.includes("sliders") ? frame.getByRole("slider") : button(frame, "Play")).waitFor();
    expect(await overflow(frame)).toEqual([0, 0]);
    const scrollsInside = (elements) =>
      elements
        .filter((element) => /auto|scroll/.test(getComputedStyle(element).overflow))
        .filter(
          (element) =>
            element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1,
        )
        .map((element) => element.outerHTML.slice(0, 80));
    expect(await frame.locator("hmm-trellis *").evaluateAll(scrollsInside)).toEqual([]);

    const opened = await demoOf(frame);
    await frame.evaluate(() => document.querySelector("hmm-trellis").store.update({ values: "ln" }));
    await button(frame, "Reset").click();
    expect(await demoOf(frame)).toEqual(opened);

    const [full] = await Promise.all([
      page.context().waitForEvent("page"),
      frame.getByText("Open in full").click(),
    ]);
    await full.waitForLoadState();
    const { show: _show, ...whole } = opened;
    expect(await demoOf(full)).toEqual(whole);
  },
);

test("a reveal.js deck shows a working demo, keeps its keys, and pauses a slide that is left", async () => {
  const reveal = (name) => readFileSync(join(root, "node_modules/reveal.js/dist", name), "utf8");
  const site = await serve();
  const page = await openHost(`<meta charset="utf-8"><style>${reveal("reveal.css")}</style>
    <div class="reveal"><div class="slides">
      <section>First</section>
      <section><iframe src="${site}${smallEmbeds.trellis}" width="700" height="450"></iframe></section>
      <section><hmm-trellis obs="163" view="viterbi" show="trellis,formula"></hmm-trellis></section>
      <section>Last</section>
    </div></div>
    <script src="${site}hmm-trellis.js"></script>
    <script>${reveal("reveal.js")}</script><script>Reveal.initialize({ transition: "none" })</script>`);
  const goesTo = async (key, slide) => {
    await page.keyboard.press(key);
    await expect.poll(() => page.evaluate(() => Reveal.getIndices().h)).toBe(slide);
  };
  await page.waitForFunction(() => Reveal.isReady());
  await goesTo("ArrowRight", 1);
  const frame = await demoFrame(page);
  expect((await results(frame)).length).toBe(300);
  await button(frame, "Play").click();
  await button(frame, "Pause").waitFor();
  await page.locator(".navigate-right").click();
  await expect
    .poll(() => frame.evaluate(() => document.querySelector("hmm-trellis").store.transient.playing))
    .toBe(false);

  await expectThreeRolls(page);
  await page.locator("hmm-trellis canvas").first().waitFor();
  await goesTo("Space", 3);
  await goesTo("ArrowLeft", 2);
});

test("stock Firefox computes and draws, on the page and from the one file in a sandboxed frame", async () => {
  const link = `${await serve()}${threeRolls}&view=viterbi`;
  const oneFile = link.replace("#", "hmm-trellis.html#");
  const host = await serve({ pages: { "": frameOf(oneFile, 'sandbox="allow-scripts"') } });
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(link);
  await expectThreeRolls(page);
  expect(
    await page.$eval("hmm-trellis >>> math", (math) => math.getBoundingClientRect().width),
  ).toBeGreaterThan(0);
  await page.goto(host);
  await expectThreeRolls(page.frames()[1]);
  expect(errors).toEqual([]);
});
