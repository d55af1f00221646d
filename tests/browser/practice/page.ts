import type { Page } from "playwright-core";
import { results } from "../harness.ts";

export const casino163 = "#preset=casino&obs=163&truth=LLF&view=practice";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const field = (page: Page, question: number) => page.locator(`[data-question="${question}"]`).first();

/** All the text of the view, through every shadow root. */
export async function viewText(page: Page): Promise<string> {
  await results(page);
  return page.locator("hmm-view-practice").evaluate((view) => {
    const read = (node: Node): string =>
      node instanceof Text
        ? node.data
        : [...((node as Element).shadowRoot?.childNodes ?? []), ...node.childNodes].map(read).join("");
    return read(view).replace(/\s+/g, " ");
  });
}

/** Starts listening, and gives a function that reads the details of the `hmm-exercise` events so far. */
export async function listen(page: Page): Promise<() => Promise<unknown[]>> {
  const details = await page.evaluateHandle(() => {
    const seen: unknown[] = [];
    document.addEventListener("hmm-exercise", (event) => seen.push((event as CustomEvent).detail));
    return seen;
  });
  return async () => {
    await results(page);
    return details.jsonValue();
  };
}

export async function tabTo(page: Page, selector: string): Promise<void> {
  for (let presses = 0; presses < 60; presses++) {
    if (await page.locator(`${selector}:focus`).count()) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${selector}`);
}

/** Types each answer into the focused field. In a list, a letter chooses the state that begins with it. */
export async function answer(page: Page, answers: readonly string[]): Promise<void> {
  for (const typed of answers) {
    await page.keyboard.type(typed);
    await page.keyboard.press("Enter");
  }
}
