import { expect, test } from "vitest";
import { open, results, serve } from "../harness.ts";
import { button, demoOf, threeRollsLogLikelihood } from "./demos.ts";

const script = '<script src="hmm-trellis.js"></script>';
const element = '<hmm-trellis preset="casino" obs="163" view="viterbi" hide="header,model"></hmm-trellis>';

async function openHost(body) {
  const host = await serve({ pages: { "host.html": `<!doctype html><title>Host</title>${body}` } });
  return open(`${host}host.html`, { wait: false });
}

test("twenty elements share one module and one worker, start when seen, and leave nothing behind", async () => {
  const counter = `<script>
    compiled = 0;
    const { compile } = WebAssembly;
    WebAssembly.compile = (bytes) => { compiled++; return compile(bytes); };
  </script>`;
  const page = await openHost(
    counter + script + `<div style="min-height: 600px">${element}</div>`.repeat(20),
  );
  const started = () =>
    page.evaluate(() => [...document.querySelectorAll("hmm-trellis")].map(({ store }) => !!store.outcome));
  await expect.poll(async () => (await started())[0]).toBe(true);
  expect((await started()).slice(4)).not.toContain(true);
  await page.evaluate(() => scrollTo(0, 1e6));
  await expect.poll(async () => (await started())[19]).toBe(true);

  const all = await page.evaluate(() =>
    Promise.all([...document.querySelectorAll("hmm-trellis")].map((one) => one.results())),
  );
  for (const { logLikelihood } of all) expect(logLikelihood).toBeCloseTo(threeRollsLogLikelihood, 12);
  expect([await page.evaluate("compiled"), page.workers().length]).toEqual([1, 1]);

  await page.evaluate(() => {
    window.removed = [...document.querySelectorAll("hmm-trellis")].map((one) => {
      one.remove();
      return new WeakRef(one);
    });
  });
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => removed.filter((reference) => reference.deref()).length);
  };
  await expect.poll(alive, { timeout: 10_000 }).toBe(0);
  expect(new URL(page.url()).hash).toBe("");
});

test("a host's aggressive styles change nothing inside, and none leak out", async () => {
  const box = `<div id="box" style="position: fixed; top: 0; left: 0; width: 900px; background: #fff">${element}</div>
    <p id="after">Text</p>`;
  const aggressive = `<style>
    html { font-size: 62.5%; }
    * { box-sizing: content-box; color: red !important; font: italic 30px/3 serif !important; letter-spacing: 4px;
      text-transform: uppercase; text-align: right; white-space: pre; --ink: red; --surface: lime; }
    button, canvas, table, math, .card, .row, .root { display: none !important; }
  </style>`;
  const picture = async (page) => {
    await results(page);
    return page.screenshot({ clip: { x: 0, y: 0, width: 900, height: 700 } });
  };
  const plain = await openHost(script + box);
  const styled = await openHost(aggressive + script + box);
  await expect
    .poll(async () => (await picture(styled)).equals(await picture(plain)), { timeout: 10_000 })
    .toBe(true);

  const outside = (page) =>
    page.evaluate(() => {
      const { font, color, margin } = getComputedStyle(document.querySelector("#after"));
      return [font, color, margin, document.adoptedStyleSheets.length];
    });
  expect(await outside(plain)).toEqual(await outside(await openHost(box)));
});

test("a new setting keeps the demo, while a new preset replaces it", async () => {
  const page = await openHost(script + element);
  await results(page);
  const afterSetting = (name, value) =>
    page.locator("hmm-trellis").evaluate(
      (self, [name, value]) => {
        self.demo = { preset: "fever", view: "forward" };
        self.setAttribute(name, value);
        return self.demo;
      },
      [name, value],
    );
  expect(await afterSetting("theme", "dark")).toMatchObject({
    preset: "fever",
    view: "forward",
    theme: "dark",
  });
  expect(await afterSetting("preset", "casino-163")).toMatchObject({ preset: "casino-163", view: "viterbi" });
});

test("the wheel over a demo scrolls the host", async () => {
  const page = await openHost(`${script}${element}<div style="height: 3000px"></div>`);
  await results(page);
  await page.locator("canvas").first().hover();
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
});

test("Open in full works where only the script was copied", async () => {
  const page = await openHost(script + element);
  const [full] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByText("Open in full").click(),
  ]);
  await full.waitForLoadState();
  expect((await results(full)).logLikelihood).toBeCloseTo(threeRollsLogLikelihood, 12);
  expect(await demoOf(full)).toMatchObject({ view: "viterbi", hide: [] });
});

test("an element's links point at its page attribute, with no warning", async () => {
  const page = await openHost(
    `${script}<hmm-trellis page="https://example.org/hmm/" view="forward"></hmm-trellis>`,
  );
  await button(page, "Copy link").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toBe("https://example.org/hmm/#preset=casino&view=forward");
  expect(await page.getByText("will not work for others").count()).toBe(0);
});
