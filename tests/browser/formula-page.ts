import type { Page } from "playwright-core";
import { expect } from "vitest";

/** The formula as a reader finds it. What it says is read from its spoken form and its sentence. */
export function formulaPanel(page: Page) {
  const panel = page.locator("hmm-formula");
  const said = async () => (await panel.locator("p").allTextContents()).join(" ").replace(/\s+/g, " ");
  return {
    panel,
    operand: (name: RegExp) => panel.getByRole("button", { name }),
    says: (text: string | RegExp) => expect.poll(said).toMatch(text),
  };
}

export const scrollsSideways = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

/** A link to a model of `size` states that all behave alike. */
export function evenModel(size: number): string {
  const each = (cell: (state: number) => string, between: string) =>
    Array.from({ length: size }, (_, state) => cell(state)).join(between);
  const row = each(() => `1/${size}`, ",");
  return `states=${each((state) => `S${state}`, ",")}&symbols=a,b&start=${row}&transitions=${each(() => row, ";")}&emissions=${each(() => "0.5,0.5", ";")}`;
}
