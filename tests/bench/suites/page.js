// The built page in Chromium.
import { fileURLToPath } from "node:url";
import { createHmm, presets } from "../../../dist/library/index.js";
import { build } from "../../../web/build/build.js";
import { launchChromium, startHost } from "../../browser/host.js";
import { sampled, summarise } from "../measure.js";
import { SHORT } from "../problems.js";
import { atMost, figure, milliseconds, startTable } from "../report.js";
import { settings } from "../settings.js";

const LONG = 1_000_000;
const LONGEST = 10_000_000;
const VIEWS = ["paths", "forward", "evidence", "viterbi", "posterior", "learn", "practice", "roll"];
const EXPORTS = {
  picture: undefined,
  CSV: "Every position (CSV)",
  JSON: "The demo (JSON)",
  Python: "Python for hmmlearn",
};

const act = (page, name, argument) =>
  page.evaluate(([name, argument]) => globalThis.bench[name](argument), [name, argument]);

const summariseActs = (timings) => ({
  ...summarise(timings.map(({ seconds }) => seconds)),
  longest: Math.max(...timings.map(({ longest }) => longest)),
});

/** Each action's timings, by name, from a new page that opens the casino and then imports its rolls. */
async function tour(open, length) {
  const page = await open(`#preset=casino&length=${length}&seed=${settings.seed}`);
  const timings = { "Open a link": await act(page, "load") };
  for (const view of VIEWS) timings[`View ${view}`] = await act(page, "change", { view });
  timings["Import a CSV file"] = await act(page, "import", `rolls-${length}`);
  for (const [name, choice] of Object.entries(EXPORTS))
    timings[`Export ${name}`] = await act(page, "export", choice);
  timings["Copy a link with the data"] = await act(page, "copyLink");
  await page.close();
  return timings;
}

/** `between` runs after each edit, so that a peer can take turns with the page. */
async function slide(open, length, between) {
  const page = await open(`#preset=casino&length=${length}&view=posterior&sliders=transitions.Fair.Loaded`);
  const timings = [];
  for (let step = 0; step < 18; step++) {
    timings.push(await act(page, "slide", 0.06 + step / 100));
    await between?.();
  }
  await page.close();
  const warm = timings.slice(3);
  return {
    curves: summariseActs(warm.map(({ toCurves, longest }) => ({ seconds: toCurves, longest }))),
    all: summariseActs(warm),
  };
}

/** Zooms in as far as 300 rolls allow, panning at each depth, and out again. */
async function panAndZoom(open, length) {
  const page = await open(`#preset=casino&length=${length}&view=posterior`);
  const depth = ["+", "ArrowRight", "ArrowRight", "ArrowLeft"];
  const depths = Math.floor(Math.log(length / 30) / Math.log(3));
  const lap = [...Array(depths).fill(depth).flat(), ...Array(depths).fill("-")];
  const timings = [];
  while (timings.length < 100) for (const key of lap) timings.push(await act(page, "key", key));
  await page.close();
  return summariseActs(timings.slice(-60));
}

/** Gives a function that times hmmlearn's posterior plus its Viterbi on the casino, each in its faster mode. */
async function hmmlearnOnCasino({ scaling, log }, casino) {
  const model = { ...casino.model, emissions: [Array(6).fill(1 / 6), casino.model.emissions[1]] };
  const { observations } = casino.simulate({ length: LONG, seed: presets.casino.seed });
  await scaling.load({ family: "categorical", states: 2, length: LONG, model, observations });
  const fasterMode = async (call) => {
    const median = async (mode) =>
      (await sampled(async () => (await mode.time(call, LONG, 1)).seconds)).median;
    return (await median(scaling)) < (await median(log)) ? scaling : log;
  };
  const [posterior, viterbi] = [await fasterMode("posterior"), await fasterMode("viterbi")];
  return async () =>
    (await posterior.time("posterior", LONG, 1)).seconds + (await viterbi.time("viterbi", LONG, 1)).seconds;
}

export async function page({ python }) {
  await build();
  const casino = await createHmm(presets.casino.model);
  const csv = (length) =>
    `roll\n${casino
      .simulate({ length, seed: settings.seed })
      .observations.map((symbol) => symbol + 1)
      .join("\n")}`;
  const host = await startHost({ pages: { [`rolls-${SHORT}`]: csv(SHORT), [`rolls-${LONG}`]: csv(LONG) } });
  const browser = await launchChromium();
  async function open(link) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.addInitScript({ path: fileURLToPath(new URL("../in-page.js", import.meta.url)) });
    await page.goto(host.url + link);
    await act(page, "load");
    return page;
  }

  const title = `The page in Chromium ${browser.version().split(".")[0]}, ms; large is 1,000,000 rolls, and 10,000,000 for pan and zoom`;
  const print = startTable(title, ["Action", "300 rolls", "Large", "Longest task"], 28);
  const tasks = [];
  function row(name, small, large) {
    const longest = Math.max(small.longest, large.longest);
    tasks.push({ name, longest });
    print([name, milliseconds(small), milliseconds(large), longest > 0 ? figure(longest) : "under 50"]);
    return large.median / small.median;
  }

  try {
    const timeHmmlearn = await hmmlearnOnCasino(python(), casino);
    const turns = [];
    const edit = await slide(open, LONG, async () => turns.push(await timeHmmlearn()));
    const hmmlearn = summarise(turns).median;
    const smallEdit = await slide(open, SHORT);
    row("Model edit, to the curves", smallEdit.curves, edit.curves);
    row("Model edit, to the trellis", smallEdit.all, edit.all);
    const frames = row("Pan or zoom frame", await panAndZoom(open, SHORT), await panAndZoom(open, LONGEST));
    const small = [];
    while (small.length < settings.rounds) small.push(await tour(open, SHORT));
    // Once only: training on the long input takes most of a minute.
    for (const [name, large] of Object.entries(await tour(open, LONG))) {
      row(name, summariseActs(small.map((timings) => timings[name])), summariseActs([large]));
    }
    console.log(`\nhmmlearn's posterior plus Viterbi on 1,000,000 rolls: ${figure(hmmlearn * 1000)} ms.`);
    // Loading the script and the first layout are neither a computation nor an import.
    const [worst] = tasks
      .filter(({ name }) => name !== "Open a link")
      .toSorted((a, b) => b.longest - a.longest);
    return [
      atMost("Model edit at 1,000,000 rolls, against hmmlearn", 0.5, edit.curves.median / hmmlearn),
      atMost("Pan or zoom frame at 10,000,000, against 300", 1.5, frames),
      {
        what: "Main-thread tasks after loading",
        target: "none over 50 ms",
        holds: worst.longest === 0,
        reached: worst.longest > 0 ? `${figure(worst.longest)} ms (${worst.name})` : "none",
      },
    ];
  } finally {
    await browser.close();
    host.close();
  }
}
