import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attributeNames, fromAttributes, toAttributes } from "../../../web/src/demo/attributes.ts";
import { fromFile, toFile } from "../../../web/src/demo/file.ts";
import { fromLink, toLink } from "../../../web/src/demo/link.ts";
import { fromSpec, toSpec } from "../../../web/src/demo/spec.ts";
import { anyDemo } from "./any-demo.ts";

const runs = { seed: 5, numRuns: 300 };

const trips = {
  link: (demo) => fromLink(new URL(`https://example.org/#${toLink(demo)}`).hash),
  query: (demo) => fromLink("", new URL(`https://example.org/?course=7&${toLink(demo)}`).search),
  attributes: (demo) => {
    const attributes = new Map(Object.entries(toAttributes(demo)));
    return fromAttributes((name) => attributes.get(name));
  },
  file: (demo) => fromFile(toFile(demo)),
  property: (demo) => fromSpec(toSpec(demo)),
};

describe("any demo comes back unchanged", () => {
  test.each(Object.entries(trips))("from its %s", (_, trip) => {
    fc.assert(
      fc.property(anyDemo, (demo) => {
        expect(trip(demo)).toEqual({ demo, problems: [] });
      }),
      runs,
    );
  });
});

test("a link holds only characters that mail and Markdown leave alone, and ends in none that they trim", () => {
  fc.assert(
    fc.property(anyDemo, (demo) => {
      expect(toLink(demo)).toMatch(/^[\w.~+/:@?,;&=%-]*[A-Za-z\d=+/@]$/);
    }),
    runs,
  );
});

test("no two keys share an attribute, and none takes one of HTML's own", () => {
  expect(new Set(attributeNames).size).toBe(attributeNames.length);
  for (const name of ["id", "title", "hidden", "style", "class", "slot", "part", "lang", "dir", "role"]) {
    expect(attributeNames).not.toContain(name);
  }
});

test("readers never throw", () => {
  const key = fc.constantFrom(
    ...Object.keys(toSpec(fromLink("").demo)),
    "obs",
    "obs.z",
    "model",
    "sequences",
    "__proto__",
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(key, fc.string(), fc.jsonValue())), (entries) => {
      const link = entries.map(([name, text]) => `${name}=${text}`).join("&");
      expect(fromLink(link, link).demo).toHaveProperty("model");
      expect(fromSpec(Object.fromEntries(entries.map(([name, , json]) => [name, json]))).demo).toHaveProperty(
        "model",
      );
    }),
    runs,
  );
});
