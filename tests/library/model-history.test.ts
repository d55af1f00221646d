import { expect, test } from "vitest";
import { ModelHistory } from "../../web/src/engine/learning/history.ts";

test.each([1, 2, 3, 7, 500])("after %i models, a history with room for 8 still leads to each", (count) => {
  const history = new ModelHistory(80);
  for (let k = 0; k < count; k++) history.add({ packed: new Float64Array(10).fill(k) });
  const found = Array.from({ length: count }, (_, k) => history.upTo(k));
  for (const [wanted, { iteration, tables }] of found.entries()) {
    expect(tables.packed[0]).toBe(iteration);
    expect(wanted - iteration).toBeGreaterThanOrEqual(0);
    expect(wanted - iteration).toBeLessThanOrEqual(count <= 8 || wanted >= count - 2 ? 0 : count / 4);
  }
  expect(new Set(found.map(({ iteration }) => iteration)).size).toBeLessThanOrEqual(8 + 2);
});
