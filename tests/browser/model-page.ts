import type { Page } from "playwright-core";
import { expect } from "vitest";
import { results } from "./harness.ts";

/** The model panel's controls, as a reader finds them. */
export function modelPanel(page: Page) {
  const panel = page.locator("hmm-model");
  const cell = (name: string) => panel.locator(`input[aria-label="${name}"]`).first();
  const button = (name: string) => panel.getByRole("button", { name, exact: true }).first();
  return {
    panel,
    cell,
    button,
    slider: panel.getByRole("slider"),
    /** Clicks a cell, and types each text followed by Tab. */
    async type(first: string, ...texts: string[]) {
      await cell(first).click();
      await page.keyboard.press("ControlOrMeta+a");
      for (const text of texts) {
        await page.keyboard.type(text);
        await page.keyboard.press("Tab");
      }
    },
    /** Waits for a table, which it reads as "a b; c d". */
    async shows(table: string, cells: string) {
      const read = () =>
        panel
          .getByRole("table", { name: table })
          .locator("tr.cells")
          .evaluateAll((rows) =>
            rows
              .map((row) =>
                Array.from(row.querySelectorAll<HTMLInputElement>("td input"), ({ title }) => title).join(
                  " ",
                ),
              )
              .join("; "),
          );
      await expect.poll(read).toBe(cells);
    },
    async logLikelihoodIs(expected: number) {
      expect((await results(page)).logLikelihood).toBeCloseTo(expected, 10);
    },
  };
}

/** ln P(O), adding up every path. `emit` gives a state's probability or density of an observation. */
export function enumerated(
  start: number[],
  transitions: number[][],
  emit: (state: number, observation: number) => number,
  observations: number[],
): number {
  const onwards = (row: number[], t: number): number =>
    t === observations.length
      ? 1
      : row.reduce(
          (sum, p, state) => sum + p * emit(state, observations[t]) * onwards(transitions[state], t + 1),
          0,
        );
  return Math.log(onwards(start, 0));
}
