import axe from "axe-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { collectErrors, launchChromium, results, startHost } from "./host.js";

export { results, siteFolder } from "./host.js";

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** Serves the built site until the test ends, and gives its address. */
export async function serve(options?: Parameters<typeof startHost>[0]): Promise<string> {
  const { url, close } = await startHost(options);
  onTestFinished(close);
  return url;
}

type PageOptions = BrowserContextOptions & { allowErrors?: RegExp };

/** A blank page that closes with the test, and fails it on any console error but those allowed. */
export async function newPage({ allowErrors, ...options }: PageOptions = {}): Promise<Page> {
  browser ??= launchChromium();
  const context = await (await browser).newContext({ viewport: { width: 1280, height: 900 }, ...options });
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  const errors = collectErrors(page);
  onTestFinished(async () => {
    await context.close();
    expect(errors.filter((error) => !allowErrors?.test(error))).toEqual([]);
  });
  return page;
}

/** Opens a link ("#preset=casino", or a whole address) and waits for its results, unless `wait` is false. */
export async function open(link = "", { wait = true, ...options }: PageOptions & { wait?: boolean } = {}) {
  const page = await newPage(options);
  await page.goto(URL.canParse(link) ? link : (await serve()) + link);
  if (wait) await results(page);
  return page;
}

/** What axe-core finds wrong with the page, one line each. */
export async function accessibilityViolations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
