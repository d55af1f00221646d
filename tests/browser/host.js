// A static host for the built site, and a browser to visit it.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { root } from "../../wasm/toolchain/shell.js";
import { findChromium } from "../../web/build/programs.js";

export const siteFolder = join(root, "dist/site");

/**
 * Serves a folder on a free port, so each call is another origin. `url` ends in a slash.
 * @param {object} [options]
 * @param {string} [options.base] The sub-path, such as "/course/week3/".
 * @param {Record<string, string>} [options.headers] Sent with every response.
 * @param {Record<string, string>} [options.pages] More HTML pages, by file name.
 * @param {string} [options.folder]
 */
export async function startHost({ base = "/", headers = {}, pages = {}, folder = siteFolder } = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(base.length);
    if (pathname === "/favicon.ico") response.writeHead(204).end();
    else if (!pathname.startsWith(base)) response.writeHead(404).end();
    else if (Object.hasOwn(pages, name))
      response.writeHead(200, { "content-type": "text/html" }).end(pages[name]);
    else files(Object.assign(request, { url: `/${name}` }), response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close: () => server.close().closeAllConnections(),
  };
}

// Redrawing part of a tile antialiases a little differently, so equal pages would give unequal screenshots.
export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-partial-raster"] });

/**
 * What `results()` gives for the first element of a page or frame, once its demo is computed and drawn.
 * @param {import("playwright-core").Page | import("playwright-core").Frame} page
 */
export const results = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined("hmm-trellis");
    return document.querySelector("hmm-trellis").results();
  });

/**
 * A list that fills with the page's console errors and uncaught exceptions.
 * @param {import("playwright-core").Page} page
 */
export function collectErrors(page) {
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  return errors;
}
