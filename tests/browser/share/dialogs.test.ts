import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../library/temporary-folder.ts";
import { accessibilityViolations, open, results, serve } from "../harness.ts";
import { button, changeDemo, demoFrame, demoOf, downloaded, smallEmbeds, threeRolls } from "./demos.ts";

const hostileNote = '</script><!-- "$&" <img src=x onerror=alert(1)>\n晴れ &amp;';
const embedCode = (page) => page.getByRole("textbox", { name: "Embed code" }).inputValue();

test("Copy link copies what is on screen, with a QR code and a word about localhost", async () => {
  const page = await open(`${threeRolls}&view=viterbi&t=2`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await button(page, "Copy link").click();
  await page.getByText("Copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(await demoOf(await open(link))).toEqual(await demoOf(page));
  await page.getByText("will not work for others").waitFor();
  await page.getByRole("img", { name: "QR code" }).waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);

  await page.keyboard.press("Escape");
  await expect.poll(() => button(page, "Copy link").evaluate((self) => self.matches(":focus"))).toBe(true);
});

test.each([20_000, 200_000])(
  "a link with %i rolls opens, but says that it is long and offers the file",
  async (length) => {
    const page = await open("", { permissions: ["clipboard-read", "clipboard-write"] });
    const obs = Array.from({ length }, (_, t) => 1 + (Math.floor(Math.abs(Math.sin(t)) * 1e6) % 6)).join("");
    await changeDemo(page, { obs, seed: undefined, length: undefined });
    await button(page, "Copy link").click();
    await page.getByText("Copied.").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.getByText("Send a file instead").waitFor();
    expect(JSON.parse((await downloaded(page, "Download the demo file")).text).obs).toBe(obs);
    expect((await demoOf(await open(link))).obs).toBe(obs);
  },
);

test("the iframe, the element and the file all show what the preview shows", async () => {
  const page = await open(threeRolls);
  const before = await demoOf(page);
  await button(page, "Embed").click();
  await button(page, "Curve and slider").click();
  await page.getByRole("textbox", { name: "Heading" }).fill("Week 3");
  await page.getByRole("textbox", { name: "Note" }).fill(hostileNote);
  await page.getByRole("checkbox", { name: "Tabs" }).check();
  await page.getByRole("checkbox", { name: "Practice" }).uncheck();
  const preview = await page
    .getByRole("group", { name: "Preview" })
    .locator("hmm-trellis")
    .evaluate(({ demo }) => demo);
  expect(preview).toMatchObject({
    view: "posterior",
    note: hostileNote,
    sliders: ["transitions.Fair.Loaded"],
  });
  expect(preview.views).not.toContain("practice");
  expect(await demoOf(page)).toEqual(before);
  await page.keyboard.press("Escape");
  await button(page, "Embed").click();
  expect(await page.getByRole("textbox", { name: "Note" }).inputValue()).toBe(hostileNote);
  expect(await accessibilityViolations(page)).toEqual([]);

  const paste = async (code) => open(await serve({ pages: { "": code } }), { wait: false });
  const framed = await paste(await embedCode(page));
  expect(await framed.locator("iframe").getAttribute("title")).toContain("Week 3");
  expect(await demoOf(await demoFrame(framed))).toEqual(preview);

  await button(page, "Element").click();
  expect(await demoOf(await paste(await embedCode(page)))).toEqual(preview);

  const { name, text } = await downloaded(page, "Download one HTML file");
  const file = await open(pathToFileURL(join(temporaryFolder({ [name]: text }), name)).href, {
    offline: true,
  });
  expect(await demoOf(file)).toEqual(preview);
  expect(await results(file)).toEqual(await results(page));
  expect(await file.locator(".note").textContent()).toBe(hostileNote);
});

test("the dialog's small layouts are the ones whose fit is tested", async () => {
  const page = await open();
  await button(page, "Embed").click();
  const links = [];
  for (const name of ["Trellis, formula", "Curve and slider", "Learning curve"]) {
    await button(page, name).click();
    links.push(/#[^"]+/.exec(await embedCode(page))[0].replaceAll("&amp;", "&"));
  }
  expect(links).toEqual(Object.values(smallEmbeds));
});

test("an exercise is shared without the student's work, and its results are not exported", async () => {
  const page = await open("#preset=casino&view=practice&exercise=forward&answers=0.5");
  await button(page, "Copy link").click();
  expect(await page.getByRole("textbox", { name: "Link" }).inputValue()).toMatch(/exercise=forward$/);
  await page.keyboard.press("Escape");
  await button(page, "Export").click();
  await button(page, "Every position (CSV)").click();
  await page.getByText("not exported from Practice").waitFor();
});
