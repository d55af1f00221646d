import { expect, test } from "vitest";
import { button, demoOf, drop } from "./data-helpers.ts";
import { accessibilityViolations, open } from "./harness.ts";

/** Each state shows itself, so the segments are the runs of the data. */
const D = "#states=X,%3D1%2B1&symbols=a,b&start=0.6,0.4&transitions=0.7,0.3;0.4,0.6&emissions=1,0;0,1";
const rows = (page) =>
  page
    .locator("hmm-segments tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join(" ")),
    );
const exported = async (page, format) => {
  await button(page, format).click();
  const box = page.locator("hmm-segments textarea");
  await expect.poll(() => box.inputValue()).not.toBe("");
  return (await box.inputValue()).trim().split("\n");
};

test("segments carry their labels, select their start, and export as safe CSV", async () => {
  const page = await open(`${D}&obs=aabbba&obsLabels=1901,1902,1903,1904,1905,1906&view=posterior`);
  expect(await rows(page)).toEqual(["1 X 1901 1902 2", "2 =1+1 1903 1905 3", "3 X 1906 1906 1"]);
  expect(await accessibilityViolations(page)).toEqual([]);
  await button(page, "Show segment 2").click();
  expect(await demoOf(page)).toMatchObject({ t: 3, state: "=1+1" });
  expect(await exported(page, "CSV")).toEqual([
    "sequence,state,start,end,length,start_label,end_label",
    "1,X,1,2,2,1901,1902",
    `1,"'=1+1",3,5,3,1903,1905`,
    "1,X,6,6,1,1906,1906",
  ]);
});

test("many segments are paged", async () => {
  const page = await open(`${D}&obs=${"aab".repeat(12)}&view=viterbi&t=17`);
  await page.getByText("24 segments of the Viterbi path").click();
  await button(page, "Last segments").click();
  await expect
    .poll(() => rows(page))
    .toEqual(["21 X 31 32 2", "22 =1+1 33 33 1", "23 X 34 35 2", "24 =1+1 36 36 1"]);
  await button(page, "Find the selected step").click();
  await expect.poll(async () => (await rows(page))[0]).toBe("11 X 16 17 2");
});

test("DNA dropped on the casino finds its CpG island, and BED covers every record", async () => {
  const page = await open("#preset=casino");
  await drop(
    page,
    "two.fa",
    `>one note\n${"at".repeat(100)}\n${"CG".repeat(50)}\n>two\n${"cg".repeat(40)}\n`,
  );
  await button(page, "Look for CpG islands instead").click();
  // The island takes in the last T, since T+ → C+ (0.355) beats A- → T- (0.21).
  await expect.poll(() => rows(page)).toEqual(["1 - 1 199 199", "2 + 200 300 101"]);
  expect(await exported(page, "BED")).toEqual(["one\t0\t199\t-", "one\t199\t300\t+", "two\t0\t80\t+"]);
});
