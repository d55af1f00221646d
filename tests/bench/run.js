// `npm run bench -- --help` lists the options; docs/performance.md gives the method.
import { cpus } from "node:os";
import { startPython } from "./contenders.js";
import { startTable } from "./report.js";
import { settings } from "./settings.js";
import { grid, ring, wide } from "./suites/comparison.js";
import { page } from "./suites/page.js";
import { memory, startup } from "./suites/processes.js";
import { lesson, native, text } from "./suites/product.js";
import { reading } from "./suites/reading.js";

const suites = { grid, ring, wide, memory, startup, text, native, lesson, reading, page };

let started;
const python = () => {
  started ??= startPython();
  return started;
};

console.log(
  `${cpus()[0].model}, ${cpus().length} cores; Node ${process.versions.node}; seed ${settings.seed}; ${settings.clock} time.`,
  `Medians of ${settings.rounds} rounds ± half their range; † timed on a prefix.`,
);

const targets = [];
for (const suite of settings.suites) targets.push(...(await suites[suite]({ python })).filter(Boolean));
started?.close();

if (targets.length > 0) {
  const print = startTable("Targets", ["What", "Target", "Holds", "Reached"], 50);
  for (const { what, target, holds, reached } of targets)
    print([what, target, holds ? "yes" : "NO", reached]);
}
