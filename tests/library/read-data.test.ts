import { describe, expect, test } from "vitest";
import { presets } from "../../web/src/library/presets/index.ts";
import { readData } from "../../web/src/library/read/index.ts";
import { readText } from "../../web/src/library/read/text.ts";

const casino = presets.casino.model;
const over = (...symbols) => ({ ...casino, symbols });
const read = (content, options?) => readData(new Blob([content]), options);
const first = async (content, options?) => (await read(content, options)).sequences[0];
const values = async (content, options?) => [...(await first(content, options)).observations];
const codes = async (content, options?) => (await read(content, options)).notices.map(({ code }) => code);

describe("tables", () => {
  const flows = { observations: [1120.5, null, 963], labels: ["1871", "1872", "1873"] };

  test.each([
    ["commas", "year,flow\n1871,1120.5\n1872,\n1873,963\n"],
    ["tabs and NA", "year\tflow\n1871\t1120.5\n1872\tNA\n1873\t963"],
    ["semicolons with decimal commas", "year;flow\r\n1871;1120,5\r\n1872;?\r\n1873;963\r\n"],
    ["thousands points", "year;flow\n1871;1.120,5\n1872;\n1873;963"],
    ["thousands commas", 'year,flow\n1871,"1,120.5"\n1872,\n1873,963'],
    ["a byte-order mark and old Mac line ends", "\ufeffyear,flow\r1871,1120.5\r1872,\r1873,963\r"],
    ["a title", "The Nile, at Aswan\n\nYEAR,FLOW\n1871,1120.5\n1872,\n1873,963"],
    ["export details", "Exported,2024-01-05\nRows,3\n\nyear,flow\n1871,1120.5\n1872,\n1873,963"],
    ["comments and units", "# gauge 7\nyear,flow\n(AD),(m3)\n1871,1120.5\n1872,\n1873,963"],
    ["empty rows", "year,flow,\n1871,1120.5,\n\n,,\n1872,,\n1873,963,\n,,\n"],
    ["a total and a note", "year,flow\n1871,1120.5\n1872,\n1873,963\nTotal,2083.5\nSource: a gauge"],
    ["any summary rows", "year,flow\n1871,1120.5\n1872,\n1873,963\n\nMin,963\n,2083.5"],
    ["currency signs", "year,flow\n1871,$1120.50\n1872,\n1873,963 €"],
    ["percentages", "year,flow\n1871,112050%\n1872,\n1873,96300 %"],
    ["pandas' JSON", '{"year":{"0":1871,"1":1872,"2":1873},"flow":{"0":1120.5,"1":null,"2":963}}'],
    ["reversed columns", "flow,year\n1120.5,1871\n,1872\n963,1873"],
    ["no headings", "1871,1120.5\n1872,NA\n1873,963"],
    ["aligned columns", " year    flow\n 1871  1120.5\n 1872      NA\n 1873     963"],
    ["R's row names", '"year" "flow"\n"1" 1871 1120.5\n"2" 1872 NA\n"3" 1873 963'],
    ["a code fence", "```csv\nyear,flow\n1871,1120.5\n1872,\n1873,963\n```\n"],
    ["JSON records", '[{"year":1871,"flow":1120.5},{"year":1872,"flow":null},{"year":1873,"flow":963}]'],
    ["JSON columns", '{"flow":[1120.5,null,963],"year":[1871,1872,1873]}'],
  ])("with %s", async (_, text) => expect(await first(text)).toMatchObject(flows));

  test.each([
    ["years that fall", "1902 13\n1901 14\n1900 8"],
    ["decimal years", "1871.000 13\n1871.083 14\n1871.167 8"],
    ["years with a gap", "1900,13\n1901,14\n1905,8"],
    ["pandas' numbered headings", ",0,1\n0,1900,13\n1,1901,14\n2,1902,8"],
    ["R's time series", "Time Series:\nStart = 1900 \nEnd = 1902 \nFrequency = 1 \n[1] 13 14  8\n"],
    ["a sentence above the numbers", "Major earthquakes per year.\n13  14  8\n"],
  ])("times and titles are no observations: %s", async (_, text) => {
    expect(await values(text)).toEqual([13, 14, 8]);
    expect(await values(text, { model: presets.earthquakes.model })).toEqual([13, 14, 8]);
  });

  test("a guess that could be wrong is reported, and so is a quote left open", async () => {
    expect(await codes("5 13\n2 14\n9 8")).toEqual(["rows-joined"]);
    expect((await read("1.5\r\n2.5\r\n\r\n3")).notices).toMatchObject([{ code: "empty-row", line: 3 }]);
    await expect(read('year,count,note\n1900,13,"big one\n1901,14,x')).rejects.toMatchObject({ line: 2 });
  });

  test("a wrong argument is refused by name", async () => {
    await expect(readData("1 2")).rejects.toThrow("Blob");
    await expect(read("1 2", { format: "csv" })).rejects.toMatchObject({ option: "format" });
    await expect(read("1 2", { colum: "a" })).rejects.toMatchObject({ option: "colum" });
    await expect(read("1 2", { model: presets.casino })).rejects.toMatchObject({ option: "model" });
  });

  test("whatever is left out is reported", async () => {
    expect(await codes("Report\nyear,n\n1,5\n2,7\n3,1\nTotal,13")).toEqual([
      "title-skipped",
      "footer-skipped",
    ]);
    expect(await codes("n\n5\n\n7")).toContain("empty-row");
    expect(await codes("t,a,b\n1,5,9\n2,3,2\n3,8,4")).toEqual(["column-guessed"]);
  });

  test("one column", async () => {
    expect(await values('flow\n1.5\n""\n3')).toEqual([1.5, null, 3]);
    expect(await values('A title\n""\nflow\n(m3)\n4\n9')).toEqual([4, 9]);
    expect(await values("flow\n1,5\n2,25\n3")).toEqual([1.5, 2.25, 3]);
    expect(await values("weather\nHot\nCold", { header: true })).toEqual(["Hot", "Cold"]);
    expect(await values("roll\n1\n6.0", { model: casino })).toEqual([0, 5]);
  });

  test("shapes that could pass for a list", async () => {
    expect(await values("1900,13\n1901,14")).toEqual([13, 14]);
    expect(await values("count,\n13,\n14,")).toEqual([13, 14]);
    expect(await values("1,6\n2,6\n3,1\n4,2", { model: casino })).toEqual([5, 5, 0, 1]);
    expect(await values("10 000\n9 500")).toEqual([10_000, 9500]);
    expect(await values(`t;x\n1;5\n${"2;\n".repeat(20)}`)).toEqual([5, ...Array(20).fill(null)]);
    expect(await values(`weather\n${"Hot\nCold\n".repeat(10)}`)).toHaveLength(20);
  });

  test("two files joined keep all their rows", async () => {
    expect(await values("year,n\n1900,13\n1901,14\n\nyear,n\n1902,8")).toEqual([13, 14, 8]);
  });

  test("a row can hold a whole DNA sequence", async () => {
    expect((await read("gene,seq\na,ACGTACGT\nb,ggccggcc")).sequences).toMatchObject([
      { name: "a", observations: [..."ACGTACGT"] },
      { name: "b", observations: [..."GGCCGGCC"] },
    ]);
  });

  test("a model picks its columns, and sequences stay apart", async () => {
    const text = "id,throw,face,die\nb,1,6,Loaded\na,1,2,fair\nb,2,1,F\na,2,,\n";
    const { sequences } = await read(text, { model: casino });
    expect(sequences.map(({ name, observations, truth }) => [name, [...observations], [...truth]])).toEqual([
      ["b", [5, 0], [1, 0]],
      ["a", [1, -1], [0, -1]],
    ]);
  });

  test("columns can be chosen by heading or index, or turned off", async () => {
    const text = "year,rain,Sun\n2001,5,9\n2002,3,2\n2003,8,4";
    expect(await values(text, { column: "sun" })).toEqual([9, 2, 4]);
    expect(await first(text, { column: 1, labelColumn: null })).toMatchObject({
      observations: [5, 3, 8],
      labels: undefined,
    });
    await expect(read(text, { column: "snow" })).rejects.toThrow(/"snow".*year, rain, Sun/);
  });

  test("any text is a name", async () => {
    const text = 'word,tag\n__proto__,=1+1\n"a,b",晴れ\n"two\nlines",<b>x</b>';
    expect(await first(text)).toMatchObject({
      observations: ["__proto__", "a,b", "two\nlines"],
      truth: ["=1+1", "晴れ", "<b>x</b>"],
    });
  });

  test.each([
    ["a word among numbers", "t,x\n1,about 4\n2,5\n3,2\n4,6", 2, /"about 4"/],
    ["a spreadsheet error", "x\n#DIV/0!\n2\n6\n7", 2, /"#DIV/],
    ["a word in one column", "x\n4\nfive\n2\n6\n7", 3, /"five"/],
    ["an unquoted decimal comma", "t,x\n1,4\n2,5\n3,2\n4,6\n5,1\n6,2,5", 7, /3 cells/],
    ["1,234", 't,x\n1,"1,234"\n2,"2,500"\n3,7', 2, /decimal mark/],
    ["two decimal marks", "t;x\n1;1,5\n2;2.5\n3;7", 3, /decimal comma/],
    ["a quote that never closes", 't,x\n1,4\n2,"5\n3,2\n4,1', 3, /closing quote/],
  ])("%s is refused at its line", async (_, text, line, cause) => {
    await expect(read(text)).rejects.toMatchObject({ line, message: expect.stringMatching(cause) });
  });

  test("the decimal mark can be given", async () => {
    const text = 't,x\n1,"1,234"\n2,7';
    expect(await values(text, { decimal: "," })).toEqual([1.234, 7]);
    expect(await values(text, { decimal: "." })).toEqual([1234, 7]);
  });

  test("rows and line numbers survive the edges of blocks", async () => {
    const rows = Array.from({ length: 30_000 }, (_, t) => `"day\r\n${t}",${t % 7}`);
    const text = `label,count\r\n${rows.join("\r\n")}`;
    const { observations, labels } = await first(text);
    expect(observations).toEqual(rows.map((_, t) => t % 7));
    expect(labels).toEqual(rows.map((_, t) => `day\n${t}`));
    await expect(read(`${text}\r\nlast,x`)).rejects.toMatchObject({ line: 60_002 });
  });
});

describe("plain symbols", () => {
  test.each(["aba", "a b a", "a,b,a", "a;B;A", "a\nb\na\n", '["a","b","a"]', "['a', 'b', 'a']"])(
    "%j",
    async (text) => {
      expect(await values(text, { model: over("a", "b") })).toEqual([0, 1, 0]);
      expect((await values(text)).join("").toLowerCase()).toBe("aba");
    },
  );

  test.each(["163245", "1 6 3\n2 4 5", "1,6\n3,2\n4,5", "1,6,3,\n2,4,5", "[1, 6, 3, 2, 4, 5]"])(
    "%j is six rolls",
    async (text) => {
      expect(await values(text, { model: casino })).toEqual([0, 5, 2, 1, 3, 4]);
    },
  );

  test("words above a list are a comment or a title, never headings", async () => {
    expect(await values("# my rolls\n1 6 3", { model: casino })).toEqual([0, 5, 2]);
    const titled = "Rolls of a die\n1 6 3 2\n4 4 1 2";
    expect(await values(titled, { model: casino })).toEqual([0, 5, 2, 1, 3, 3, 0, 1]);
    expect(await codes(titled, { model: casino })).toEqual(["title-skipped"]);
  });

  test("without a model", async () => {
    expect(await values("163?5")).toEqual([1, 6, 3, null, 5]);
    expect(await values("13 14 8")).toEqual([13, 14, 8]);
    expect(await values("1,5;2,5")).toEqual([1.5, 2.5]);
    expect(await values("1,5\n0,25\n7,5")).toEqual([1.5, 0.25, 7.5]);
    expect(await values("Hot\nCold\ncold\nCold")).toEqual(["Hot", "Cold", "Cold", "Cold"]);
    expect(await values("a A", { keepCase: true })).toEqual(["a", "A"]);
  });
});

describe("FASTA", () => {
  const fasta = ";old comment\r\n>one first record\r\nACgt\r\nNR\r\n\r\n>empty\r\n>two\r\nggC\r\n";

  test("records, either case, and unknown bases", async () => {
    const reading = await read(fasta);
    expect(reading.symbols).toEqual([..."ACGT"]);
    expect(reading.sequences).toMatchObject([
      { name: "one", observations: ["A", "C", "G", "T", null, null] },
      { name: "two", observations: ["G", "G", "C"] },
    ]);
    expect(reading.notices.map(({ code }) => code)).toEqual(["ambiguous-base", "empty-sequence"]);
  });

  test("N is an amino acid in a protein", async () =>
    expect(await values(">p\nMKNel")).toEqual([..."MKNEL"]));

  test("a wrong letter is named with its record and position", async () => {
    await expect(read(">a\nAC\n>b\nAC\nGJ", { model: over(..."ACGT") })).rejects.toMatchObject({
      sequence: 2,
      position: 4,
      message: expect.stringContaining('Sequence "b": "J"'),
    });
  });
});

describe("running text", () => {
  const text = "It’s late, said Zoë.\r\nVery late!";

  test("is letters unless asked", async () => {
    expect((await values(text)).join("")).toBe("itslatesaidzoëverylate");
    expect((await values(text, { keep: "spaces" })).join("")).toBe("its late said zoë very late");
    expect((await values(text, { keep: "everything" })).join("")).toBe("it’s late, said zoë. very late!");
    expect(await values(text, { format: "words" })).toEqual(["it's", "late", "said", "zoë", "very", "late"]);
  });

  test("is words for a model of words", async () => {
    expect(await values("Janet will back the bill.", { model: presets.janet.model })).toEqual([
      0, 1, 2, 3, 4,
    ]);
  });
});

describe("JSON", () => {
  test("several sequences", async () => {
    expect((await read("[[1,2],[3]]")).sequences).toMatchObject([
      { observations: [1, 2] },
      { observations: [3] },
    ]);
    const named = '{"sequences":[{"name":"x","obs":"16","truth":"FL"}]}';
    expect(await first(named, { model: casino })).toMatchObject({
      name: "x",
      observations: Int32Array.of(0, 5),
      truth: Int32Array.of(0, 1),
    });
  });

  test("records with an obs field are rows", async () => {
    expect(await values('[{"obs":"Hot"},{"obs":"Cold"}]')).toEqual(["Hot", "Cold"]);
  });

  test("a model is handed back", async () => {
    expect(await read(JSON.stringify(casino))).toMatchObject({ sequences: [], demo: casino });
  });
});

describe("refusals", () => {
  test.each([
    ["a workbook", Uint8Array.of(0x50, 0x4b, 3, 4, 20, 0), "binary-file", /CSV.*paste/],
    ["UTF-16", Buffer.from("\ufeffyear,flow\n1,2", "utf16le"), "binary-file", /UTF-8/],
    ["an empty file", " \n", "no-data", /no observations/],
    ["headings alone", "year,count\n", "no-data", /no observations/],
    ["broken JSON", '{"obs": [1,2,]}', "malformed-data", /not valid JSON/],
    ["other JSON", '{"a": 1}', "malformed-data", /no data/],
  ])("%s", async (_, content, code, cause) => {
    await expect(read(content)).rejects.toMatchObject({ code, message: expect.stringMatching(cause) });
  });

  test("a file past 100 MB is not read", async () => {
    await expect(readData({ size: 100_000_001 })).rejects.toMatchObject({ code: "limit", limit: "bytes" });
  });

  test.each([
    ["observations", () => `>a\n${"ACGT".repeat(2_500_001)}`, {}],
    ["observations", () => `x\n${"1\n".repeat(10_002_000)}`, {}],
    ["cells", () => `>a\n${"ACGT".repeat(1_250_001)}`, { model: presets.cpg.model }],
    ["symbols", () => Array.from({ length: 65_001 }, (_, index) => `w${index}`).join(" "), {}],
    ["states", () => `obs,state\n${Array.from({ length: 257 }, (_, index) => `a,s${index}\n`).join("")}`, {}],
  ])("the limit on %s", async (limit, content, options) => {
    await expect(read(content(), options)).rejects.toMatchObject({ code: "limit", limit });
  });
});

test.each([
  ["list", "1.5 ".repeat(200_000)],
  ["table", `t,x\n${"1,2\n".repeat(200_000)}`],
  ["fasta", `>a\n${"ACGT".repeat(200_000)}`],
  ["letters", "Some more words. ".repeat(50_000)],
])("a long %s is read in steps of rising progress", (format, text) => {
  const progress = [...readText(text, { format })];
  expect(progress.length).toBeGreaterThan(4);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
});

test("FASTQ is read without its qualities, even those that begin like a heading", async () => {
  const reads = "@r1 lane 1\r\nACGN\r\n+\r\n@II+\r\n@r2\r\ntg\r\n+r2\r\n+>\r\n";
  const { sequences, notices } = await read(reads, { model: presets.cpg.model });
  expect(sequences.map(({ name, observations }) => [name, ...observations])).toEqual([
    ["r1", 0, 1, 2, -1],
    ["r2", 3, 2],
  ]);
  expect(notices.map(({ code }) => code)).toContain("qualities-ignored");
});

test.each([
  ["R's console", " [1] 1 6 3 3\n [5] 2 1\n"],
  ["NumPy's print", "[1 6 3 3\n 2 1]"],
  ["NumPy's floats", "[1. 6. 3. 3. 2. 1.]"],
  ["NumPy's savetxt", [1, 6, 3, 3, 2, 1].map((face) => `${face}.000000000000000000e+00\n`).join("")],
  ["a column in JSON", "[[1], [6], [3], [3], [2], [1]]"],
])("a vector from %s is one sequence of its values alone", async (_, content) => {
  expect(await values(content, { model: casino })).toEqual([0, 5, 2, 2, 1, 0]);
});

test("row numbers are not taken for the observations in silence", async () => {
  const weights = "n,weight\n1,12 kg\n2,9 kg\n3,14 kg\n";
  expect(await codes(weights, { model: presets.regimes.model })).toContain("column-doubtful");
});
