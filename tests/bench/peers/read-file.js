// `node read-file.js FASTA|CSV LENGTH` reads and decodes one generated file, and prints what that cost.
import { createHmm, presets, readData } from "../../../dist/library/index.js";

const [format, length] = [process.argv[2], Number(process.argv[3])];
const BLOCK = 100_000;
const emissions = [
  [0.3, 0.2, 0.2, 0.3],
  [0.2, 0.3, 0.3, 0.2],
];
const bases = { ...presets.casino.model, symbols: [..."ACGT"], emissions };
const model = format === "FASTA" ? bases : presets.earthquakes.model;
const hmm = await createHmm(model);

const drawn = Array.from(hmm.simulate({ length: BLOCK, seed: 1 }).observations);
const block =
  format === "FASTA"
    ? drawn.map((base, t) => bases.symbols[base] + (t % 50 === 49 ? "\n" : "")).join("")
    : drawn.map((count) => `a,${count}\n`).join("");
const file = new Blob([
  format === "FASTA" ? ">generated\n" : "site,count\n",
  ...Array(length / BLOCK).fill(block),
]);

async function timed(action) {
  const [began, used] = [performance.now(), process.cpuUsage()];
  const value = await action();
  const { user, system } = process.cpuUsage(used);
  return [value, { wall: (performance.now() - began) / 1e3, cpu: (user + system) / 1e6 }];
}

const before = process.memoryUsage.rss();
const [{ sequences }, read] = await timed(() => readData(file, { model }));
const [{ observations }] = sequences;
if (observations.length !== length) throw new Error(`Read ${observations.length} of ${length}`);
const [, decode] = await timed(() => [hmm.viterbi(observations), hmm.posterior(observations)]);
console.log(
  JSON.stringify({ read, decode, megabytes: (process.resourceUsage().maxRSS * 1024 - before) / 1e6 }),
);
