import { readFileSync } from "node:fs";

export const threeRolls = "#preset=casino&obs=163";

/** The sum over the casino's eight paths for 1, 6, 3, in 60-digit arithmetic. */
export const threeRollsLogLikelihood = -5.315783835898525;

/** The three embeds that the Embed dialog offers for a 700 × 450 frame. */
export const smallEmbeds = {
  trellis: "#preset=casino&view=viterbi&show=trellis,formula",
  curve: "#preset=casino&view=posterior&show=overview,truth&sliders=transitions.Fair.Loaded",
  learning: "#preset=casino&view=learn&show=chart",
};

export const demoOf = (page) => page.evaluate(() => document.querySelector("hmm-trellis").demo);

export const changeDemo = (page, change) =>
  page.evaluate((change) => {
    const element = document.querySelector("hmm-trellis");
    element.demo = { ...element.demo, ...change };
  }, change);

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The frame of the page's first iframe, once the demo in it has loaded. */
export async function demoFrame(page) {
  const frame = await (await page.waitForSelector("iframe", { state: "attached" })).contentFrame();
  await frame.waitForSelector("hmm-trellis", { state: "attached" });
  return frame;
}

/** Presses a button, and gives the file that it downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: new TextDecoder().decode(bytes) };
}
