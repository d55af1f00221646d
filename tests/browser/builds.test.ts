import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { open, results, serve, siteFolder } from "./harness.ts";
import { button, downloaded } from "./share/demos.ts";

const built = (name: string) => readFileSync(join(siteFolder, name), "utf8");

// One roll of a six, from either die with probability 1/2: 1/2 * 1/6 + 1/2 * 1/2.
const ONE_SIX = "#preset=casino&obs=6";
const LOG_LIKELIHOOD = Math.log(1 / 3);

test("the one-file page stays under 250 kB gzipped", () => {
  expect(gzipSync(built("hmm-trellis.html")).length).toBeLessThan(250_000);
});

test("the one script is pure ASCII", () => {
  expect(built("hmm-trellis.js").match(/\P{ASCII}/gu)).toBeNull();
});

test.each(["hmm-trellis.html", "hmm-trellis.js", "NOTICES.txt"])(
  "%s carries the libraries' notices",
  (name) => {
    const holders = [
      "Google LLC",
      "Mike Bostock",
      "Arjun Barrett",
      "QuantStack",
      "Emscripten authors",
      "Filip Seman",
      "Apache",
    ];
    expect(holders.filter((holder) => !built(name).includes(holder))).toEqual([]);
  },
);

test("the one-file page computes in a worker from file://, offline", async () => {
  const page = await open(pathToFileURL(join(siteFolder, "hmm-trellis.html")) + ONE_SIX, { offline: true });
  expect((await results(page)).logLikelihood).toBeCloseTo(LOG_LIKELIHOOD, 12);
  expect(page.workers()).toHaveLength(1);
});

test("the one-file page computes with workers and eval forbidden", async () => {
  const policy = "script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src 'none'";
  const host = await serve({ headers: { "content-security-policy": policy } });
  const page = await open(`${host}hmm-trellis.html${ONE_SIX}`, { allowErrors: /worker-src/ });
  expect((await results(page)).logLikelihood).toBeCloseTo(LOG_LIKELIHOOD, 12);
  expect(page.workers()).toHaveLength(0);
});

test("the one-file page says so where WebAssembly is forbidden", async () => {
  const host = await serve({ headers: { "content-security-policy": "script-src 'unsafe-inline'" } });
  const page = await open(`${host}hmm-trellis.html`, { wait: false, allowErrors: /WebAssembly/ });
  expect(await page.getByRole("alert").textContent()).toContain("needs WebAssembly");
});

test("the one-file page exports a page that computes and carries the notices", async () => {
  const page = await open(`hmm-trellis.html${ONE_SIX}`);
  await button(page, "Embed").click();
  const { text } = await downloaded(page, "Download one HTML file");
  expect(text).toContain("Emscripten authors");
  const exported = await open(await serve({ pages: { "": text } }));
  expect((await results(exported)).logLikelihood).toBeCloseTo(LOG_LIKELIHOOD, 12);
});

test("the one script leaves a host's RequireJS and globals alone", async () => {
  const html = `<!doctype html>
    <script>
      window.define = Object.assign(() => console.error("registered with the host"), { amd: {} });
      const before = Object.keys(window);
    </script>
    <script src="hmm-trellis.js"></script>
    <hmm-trellis preset="casino" obs="6"></hmm-trellis>`;
  const page = await open(`${await serve({ pages: { "host.html": html } })}host.html`);
  expect((await results(page)).logLikelihood).toBeCloseTo(LOG_LIKELIHOOD, 12);
  // Lit shares a few counters between its copies on purpose.
  const added = await page.evaluate<string[]>("Object.keys(window).filter((name) => !before.includes(name))");
  expect(added.filter((name) => !/^(lit|reactiveElement|__playwright)/.test(name))).toEqual([]);
});
