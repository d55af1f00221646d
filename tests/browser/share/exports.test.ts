import { execFileSync } from "node:child_process";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { peersPython } from "../../../wasm/toolchain/peers.js";
import { hostileNames } from "../../library/demo/any-demo.ts";
import { temporaryFolder } from "../../library/temporary-folder.ts";
import { accessibilityViolations, open, results } from "../harness.ts";
import { button, demoOf, downloaded, threeRolls, threeRollsLogLikelihood } from "./demos.ts";

const names = [...hostileNames, '\\end{x}%$"""\'#_^~&'];
const evenRow = names.map(() => `1/${names.length}`);
const hostileDemo = {
  states: names,
  symbols: names,
  start: evenRow,
  transitions: names.map(() => evenRow),
  emissions: names.map((_, i) => names.map((_, k) => (i === k ? 0.5 : 0.1))),
  obs: JSON.stringify(names),
};

async function show(page, demo) {
  await page.keyboard.press("Escape");
  await page.evaluate((demo) => {
    if (typeof demo === "string") location.hash = demo;
    else document.querySelector("hmm-trellis").demo = demo;
  }, demo);
  const found = await results(page);
  await button(page, "Export").click();
  return found;
}

async function exported(page, title) {
  await button(page, title).click();
  return (await downloaded(page, "Download")).text;
}

const csvRows = async (page) =>
  Papa.parse(await exported(page, "Every position (CSV)"), { header: true, skipEmptyLines: true }).data;

/** The menu's entries under one heading. */
const titlesUnder = (page, heading) =>
  page.getByRole("group", { name: "What to export" }).evaluate((menu, heading) => {
    let current = "";
    return [...menu.children].flatMap((child) => {
      if (child.matches("h3")) current = child.textContent;
      return child.matches("button") && current === heading ? [child.textContent] : [];
    });
  }, heading);

test("the CSV has every position's numbers", async () => {
  const page = await open();
  await show(page, `${threeRolls}&truth=FLL`);
  const rows = await csvRows(page);
  expect(rows.map((row) => [row.position, row.observation, row["true state"]])).toEqual([
    ["1", "1", "Fair"],
    ["2", "6", "Loaded"],
    ["3", "3", "Loaded"],
  ]);
  // (1/2 × 1/6) / (1/2 × 1/6 + 1/2 × 1/10)
  expect(Number(rows[0]["filtered Fair"])).toBeCloseTo(0.625, 11);
  expect(Number(rows[2]["posterior Fair"])).toBeCloseTo(Number(rows[2]["filtered Fair"]), 11);
  expect(Number(rows[2]["log-likelihood so far"])).toBeCloseTo(threeRollsLogLikelihood, 11);
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("the CSV keeps a probability far below the smallest double, across its blocks", async () => {
  const page = await open();
  await show(page, {
    transitions: [
      [1, 0],
      [0, 1],
    ],
    obs: "1".repeat(2000) + "6".repeat(2000),
  });
  const rows = await csvRows(page);
  expect(rows.map((row) => Number(row.position))).toEqual(Array.from({ length: 4000 }, (_, t) => t + 1));
  // The odds are (0.1 / (1/6))^2000 = 10^-443.697.
  expect(rows[1999]["filtered Loaded"]).toMatch(/^2\.00\d+e-444$/);
});

test("hostile names stay text in the CSV, the pictures and the demo file", async () => {
  const page = await open();
  await show(page, { ...hostileDemo, view: "viterbi" });
  const spreadsheetNames = names.map((name) => name.replace(/^=/, "'="));
  expect((await csvRows(page)).map((row) => [row.observation, row.Viterbi])).toEqual(
    spreadsheetNames.map((name) => [name, name]),
  );

  const pictures = await titlesUnder(page, "Pictures");
  expect(pictures.length).toBeGreaterThanOrEqual(3);
  const words = [];
  for (const title of pictures) {
    await button(page, title).click();
    const parsed = await page.evaluate(
      (svg) => {
        const drawing = new DOMParser().parseFromString(svg, "image/svg+xml");
        return {
          strays: drawing.querySelectorAll("parsererror, b").length,
          words: drawing.documentElement.textContent,
        };
      },
      (await downloaded(page, "Download SVG")).text,
    );
    expect(parsed.strays).toBe(0);
    words.push(parsed.words);
    const { bytes } = await downloaded(page, "Download PNG");
    expect([bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16) > 600]).toEqual(["PNG", true]);
  }
  for (const name of hostileNames) expect(words.join(" ")).toContain(name);

  const file = await exported(page, "The demo (JSON)");
  const other = await open();
  await button(other, "Import a file…").click();
  await other
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "demo.json", mimeType: "application/json", buffer: Buffer.from(file) });
  await expect.poll(() => demoOf(other)).toEqual(await demoOf(page));
});

test("the tables and formulas compile as LaTeX, with hostile names", async () => {
  const page = await open();
  const pieces = [];
  const settings = [
    { view: "forward", values: "scaled", notation: "durbin" },
    { view: "viterbi", values: "ln", notation: "jurafsky" },
    { view: "posterior", notation: "zucchini" },
  ];
  for (const [index, setting] of settings.entries()) {
    await show(page, { ...hostileDemo, ...setting, t: 4 + index, state: names[3 + index], table: true });
    const titles = await titlesUnder(page, "LaTeX");
    expect(titles.length).toBeGreaterThanOrEqual(2);
    for (const title of titles) {
      await button(page, title).click();
      pieces.push(await page.getByRole("textbox", { name: title, exact: true }).inputValue());
    }
  }
  const body = pieces.join("\n\n");
  expect(body).toContain("\\_\\_proto\\_\\_");
  const source = `\\documentclass{article}\\usepackage{amsmath}\\begin{document}\n${body}\n\\end{document}`;
  const cwd = temporaryFolder({ "all.tex": source });
  const log = execFileSync(
    "pdflatex",
    ["-draftmode", "-halt-on-error", "-interaction=nonstopmode", "all.tex"],
    {
      cwd,
      encoding: "utf8",
    },
  );
  expect(log).toContain("[1");
});

test("the Python prints the page's numbers", { timeout: 600_000 }, async () => {
  const page = await open();
  const demos = [
    "#preset=casino&seed=7",
    "#preset=splice-site",
    "#preset=earthquakes",
    "#preset=regimes",
    hostileDemo,
  ];
  const scripts = [];
  const wanted = [];
  for (const demo of demos) {
    const { logLikelihood, viterbiLogProbability } = await show(page, demo);
    wanted.push(expect.closeTo(logLikelihood, 8), expect.closeTo(viterbiLogProbability, 8));
    scripts.push(await exported(page, "Python for hmmlearn"));
  }
  const printed = execFileSync(peersPython(), ["-X", "utf8", "-"], {
    input: scripts.join("\n"),
    encoding: "utf8",
  });
  expect([...printed.matchAll(/log-\w+: (\S+)/g)].map(([, number]) => Number(number))).toEqual(wanted);
  expect(printed).toContain(names.join(" "));
});

test("where hmmlearn cannot express the demo, the dialog says why", async () => {
  const page = await open();
  for (const [link, reason] of [
    ["#obs=1?3", "missing"],
    ["#preset=janet", "do not sum to 1"],
    ["#preset=earthquakes&transitions=0.8,0.1;0.1,0.8&end=0.1,0.1", "no end state"],
  ]) {
    await show(page, link);
    await button(page, "Python for hmmlearn").click();
    expect(await page.getByText(/^hmmlearn (has|refuses)/).textContent()).toContain(reason);
  }
});
