// npm run screenshot -- [--width 360] [--height 640] [--dark] [--click SELECTOR] LINK FILE [LINK FILE ...]
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { collectErrors, launchChromium, results, startHost } from "./host.js";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    width: { type: "string", default: "1280" },
    height: { type: "string" },
    dark: { type: "boolean" },
    click: { type: "string", multiple: true, default: [] },
  },
});

const host = await startHost();
const browser = await launchChromium();
try {
  for (let k = 0; k < positionals.length; k += 2) await capture(positionals[k], positionals[k + 1]);
} finally {
  await browser.close();
  host.close();
}

async function capture(link, path) {
  const page = await browser.newPage({
    viewport: { width: Number(values.width), height: Number(values.height ?? 800) },
    colorScheme: values.dark ? "dark" : "light",
  });
  const errors = collectErrors(page);
  // An error message is worth a picture too, and a script that failed to load never defines the element.
  const limit = () => setTimeout(30_000, undefined, { ref: false });
  const settle = () => Promise.race([results(page), limit()]).catch((error) => errors.push(error.message));
  await page.goto(host.url + link);
  if (errors.length === 0) await settle();
  for (const selector of values.click) {
    await page.locator(selector).first().click();
    await settle();
  }
  await page.screenshot({ path, fullPage: values.height === undefined });
  console.log([path, ...errors].join("\n  "));
  await page.close();
}
