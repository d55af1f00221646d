import type { Page } from "playwright-core";
import { results } from "./harness.ts";

/** Reads "3.1 × 10⁻²²⁷⁸", "−5.3" or "0.002" as its log₁₀, so that values beyond a double compare too. */
export function log10Of(text: string): number {
  const [digits, power = "0"] = text.replaceAll(",", "").split("× 10");
  const exponent = power.replace("⁻", "-").replace(/[^-]/gu, (digit) => String("⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(digit)));
  return Math.log10(Number(digits)) + (text.includes("×") ? Number(exponent) : 0);
}

/** The trellis, its formula and the overview, as a reader meets them. */
export function lesson(page: Page) {
  const settled = () => results(page).catch(() => undefined);
  const panel = page.locator("hmm-trellis-panel");

  /** The marks of a picture, through its SVG export. */
  const picture = async (title: string) => {
    await settled();
    return page.evaluate((name) => {
      const source = document
        .querySelector("hmm-trellis")
        .store.exportables()
        .find((item) => item.title === name)
        .svg();
      const root = new DOMParser().parseFromString(source, "image/svg+xml");
      return [...root.querySelectorAll("text, circle, rect, path")].map((node) => ({
        tag: node.tagName,
        text: node.textContent,
        ...Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value])),
      }));
    }, title);
  };

  return {
    settled,
    picture,
    trellis: page.getByRole("application", { name: /^Trellis/ }),
    overview: page.getByRole("application", { name: /^Overview/ }),
    button: (name: string | RegExp) => page.getByRole("button", { name, exact: true }),
    demo: () => page.evaluate(() => document.querySelector("hmm-trellis").demo),
    async facts() {
      await settled();
      return (await page.locator(".facts button").allTextContents()).map((text) => text.trim());
    },
    /** The formula as it is spoken, and its sentence. */
    async formula() {
      await settled();
      return panel.locator("hmm-formula").evaluate((formula) => formula.speech);
    },
    /** The table's rows by their heads. */
    async table() {
      await settled();
      const rows = await panel
        .locator("tr")
        .evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent.trim())));
      return Object.fromEntries(rows.map(([head, ...cells]) => [head, cells]));
    },
    /** Clicks the trellis where this text is drawn. */
    async clickText(text: string) {
      const mark = (await picture("Trellis")).find((item) => item.text === text);
      await panel.locator("canvas").click({ position: { x: Number(mark.x), y: Number(mark.y) - 4 } });
    },
  };
}
