import { deflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { fromAttributes } from "../../../web/src/demo/attributes.ts";
import { isShown, presetDemo } from "../../../web/src/demo/demo.ts";
import { fromFile } from "../../../web/src/demo/file.ts";
import { fromLink, hostQuery, toLink, toPartialLink } from "../../../web/src/demo/link.ts";
import { presetNames, presets } from "../../../web/src/library/presets/index.ts";

const casino = presetDemo("casino");
const given = (obs) => ({ kind: "given", sequences: [{ obs }] });
const rolls = (count) => Array.from({ length: count }, (_, t) => 1 + (((t * t) % 1009) % 6)).join("");

function clean(fragment, query) {
  const { demo, problems } = fromLink(fragment, query);
  expect(problems).toEqual([]);
  return demo;
}

describe("writing", () => {
  test.each(presetNames)("an untouched %s is its name alone", (name) => {
    expect(toLink(presetDemo(name))).toBe(`preset=${name}`);
  });

  test.each([
    "preset=casino&length=3&obs=163&view=viterbi&t=2&state=Loaded",
    "preset=casino&transitions=0.99,0.01;0.2,0.8&length=1000&seed=7&view=posterior&hide=model",
    "states=Hot,Cold&symbols=1,2,3&start=0.8,0.2&transitions=0.6,0.4;0.5,0.5&emissions=0.2,0.4,0.4;0.5,0.4,0.1&length=3&obs=313",
    "preset=casino&start=1/3,2/3&rolledBy.start=0.5,0.5",
    "preset=cpg&state=A+",
  ])("%s is written as it is read", (link) => {
    expect(toLink(clean(link))).toBe(link);
  });

  test("long data are compressed, after their length", () => {
    const link = toLink({ ...casino, data: given(rolls(5000)) });
    expect(link).toMatch(/^preset=casino&length=5000&obs\.z=5000\./);
    expect(link.length).toBeLessThan(2500);
  });
});

describe("reading", () => {
  test("obs drops the preset's true states, and length turns given data into rolled ones", () => {
    expect(clean("preset=durbin&obs=163").data).toEqual(given("163"));
    expect(clean("preset=durbin&length=20").data).toMatchObject({ kind: "rolled", length: 20 });
  });

  test("splits first, then decodes once", () => {
    expect(clean("preset=casino&states=a%2Cb,%252C").model.states).toEqual(["a,b", "%2C"]);
    expect(clean("start=0%2C05,95%25").model.start).toEqual([0.05, 0.95]);
    expect(clean("start=5%,95%").model.start).toEqual([0.05, 0.95]);
  });

  test("the query works too, where unknown keys are the host's, and the fragment wins", () => {
    expect(clean("#t=2", "?id=9&view=forward&t=1")).toMatchObject({ view: "forward", t: 2 });
    expect(hostQuery("?id=9&view=forward&a=b%20c")).toBe("?id=9&a=b%20c");
  });

  test("attributes take spaces after commas, bare flags and literal text", () => {
    const attributes = { hide: "header, model", astyped: "", note: "100%25, a;b" };
    const { demo } = fromAttributes((name) => attributes[name]);
    expect(demo).toMatchObject({ hide: ["header", "model"], model: { asTyped: true }, note: "100%25, a;b" });
  });

  test("show lists the only parts drawn", () => {
    const demo = clean("show=trellis,formula&hide=formula");
    expect(["trellis", "formula", "model"].map((part) => isShown(demo, part))).toEqual([true, false, false]);
  });

  test("a bare model file opens, and a nested model replaces the preset's whole", () => {
    const { model } = presets.earthquakes;
    expect(fromFile(JSON.stringify(model))).toMatchObject({
      demo: { preset: undefined, model },
      problems: [],
    });
    expect(fromFile(JSON.stringify({ preset: "splice-site", model })).demo.model).toEqual(model);
  });

  test.each(["{", "[1]", "null", '{"a": 1}'])("the file %s opens nothing", (text) => {
    expect(fromFile(text)).toEqual({ demo: undefined, problems: [expect.stringMatching(/JSON|saved demo/)] });
  });
});

describe("damage", () => {
  const link = "preset=casino&length=3&obs=163&view=viterbi&hide=header,model&note=Try%20it";

  test.each([
    ["encoded again as a whole", encodeURIComponent(link)],
    ["copied out of HTML", link.replaceAll("&", "&amp;")],
  ])("a link %s still works", (_, damaged) => {
    expect(clean(damaged)).toEqual(clean(link));
  });

  test.each(["&utm_source=mail", "?utm_source=mail"])("%s is named and changes nothing", (tracking) => {
    expect(fromLink(link + tracking)).toEqual({
      demo: clean(link),
      problems: [expect.stringContaining("utm_source")],
    });
  });

  test.each([
    [encodeURI(link), /“note”.*twice/],
    ["hide=header%2Cmodel", /“hide”/],
    ["note=caf%C3", /“note”.*cut short/],
    ["view=vit", /“view”.*one of .*“vit”/],
    ["state=Load", /“Load”.*no such state/],
    [`note=${"x".repeat(10_001)}`, /“note”.*at most 10,000/],
    ["t=0", /“t”.*from 1/],
    ["preset=casin", /“preset”/],
    ["colour=red", /“colour”/],
    ["__proto__=1", /“__proto__”/],
    ["t=1&t=2", /twice/],
    ["v=2", /version 2/],
    ["truth=FFL", /“truth”/],
    ["preset=earthquakes&family=poisson&means=1,2", /“means”/],
    ["states=Hot,Cold&symbols=1,2,3&start=0.8,0.2&transitions=0.6,0.4;0.5,0.5", /no “emissions”/],
    [toPartialLink({ ...casino, data: given("163") }, "data"), /too small for the demo’s data/],
  ])("damaged link %# is named", (damaged, message) => {
    expect(fromLink(damaged).problems).toEqual([expect.stringMatching(message)]);
  });

  test.each([40, 700])("a cut anywhere in %i rolls is noticed", (count) => {
    const whole = toLink({ ...casino, data: given(rolls(count)) });
    for (let end = whole.indexOf("&obs") + 2; end < whole.length; end++) {
      expect(fromLink(whole.slice(0, end)).problems, whole.slice(0, end)).not.toEqual([]);
    }
  });

  test("a link that inflates past the limit is refused, whatever size it states", () => {
    const bomb = deflateRawSync(Buffer.alloc(101e6, "1")).toString("base64url");
    expect(fromLink(`obs.z=101000000.${bomb}`).problems).toEqual([expect.stringMatching(/100/)]);
    const understated = fromLink(`obs.z=5000.${bomb}`);
    expect(understated.problems).toEqual([expect.stringMatching(/damaged/)]);
    expect(understated.demo.data).toEqual(given(""));
  });
});

test("a seed beside given data is named, and does not hide a cut", () => {
  expect(fromLink("#length=5&seed=1&obs=163").problems).toEqual([
    expect.stringContaining("“seed”"),
    expect.stringContaining("cut short"),
  ]);
});

test("a preset's true states follow the names that a link gives them", () => {
  const { demo, problems } = fromLink("#preset=durbin&states=Honest,Cheat");
  expect([problems, demo.data.sequences[0].truth.slice(0, 3)]).toEqual([[], "HHH"]);
});
