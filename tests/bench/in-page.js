// Runs in Chromium before the page's own script, and gives it `bench`: actions that time themselves.

const longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });

// `results()` polls on a timer, which is too coarse for one frame; every picture ends with its labels.
let lastDrawn = 0;
let curvesDrawn = 0;
const hostOf = (node) => node?.getRootNode().host;
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (...args) {
  fillText.apply(this, args);
  lastDrawn = performance.now();
  if (hostOf(hostOf(this.canvas))?.localName === "hmm-overview") curvesDrawn = lastDrawn;
};

const element = () => document.querySelector("hmm-trellis");
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

function everywhere(selector, root = document) {
  const inside = [...root.querySelectorAll("*")].filter((host) => host.shadowRoot);
  return [
    ...root.querySelectorAll(selector),
    ...inside.flatMap((host) => everywhere(selector, host.shadowRoot)),
  ];
}

async function until(find) {
  while (!find()) await pause(5);
  return find();
}

const button = (name) =>
  everywhere("button").find((each) => each.textContent.trim() === name && !each.disabled);
const press = async (name) => (await until(() => button(name))).click();
const copyText = () => everywhere("hmm-copy-box")[0]?.shadowRoot.querySelector("textarea")?.value;

/**
 * Seconds from `action` to the results or, with `toDrawing`, to the last drawing and to the overview's last;
 * and the longest task meanwhile.
 */
async function time(action, { toDrawing = false } = {}) {
  await element().results();
  await pause(20);
  const began = performance.now();
  await action();
  await element().results();
  const ended = toDrawing ? lastDrawn : performance.now();
  const toCurves = (curvesDrawn - began) / 1000;
  if (toDrawing && toCurves < 0) throw new Error("The curves were not drawn");
  await pause(20);
  const tasks = longTasks.filter(({ startTime, duration }) => startTime + duration > began);
  const longest = Math.max(0, ...tasks.map(({ duration }) => duration));
  return { seconds: (ended - began) / 1000, toCurves, longest };
}

function change(keys) {
  element().demo = { ...element().demo, ...keys };
}

async function timeDialog(...names) {
  const timing = await time(async () => {
    for (const name of names) await press(name);
    await until(copyText);
  });
  everywhere("dialog[open]")[0].close();
  return timing;
}

globalThis.bench = {
  async load() {
    await element().results();
    return {
      seconds: performance.now() / 1000,
      longest: Math.max(0, ...longTasks.map(({ duration }) => duration)),
    };
  },

  change: (keys) => time(() => change(keys)),

  /** Moves the link's one slider. */
  slide(share) {
    const [slider] = everywhere("input[type=range]", everywhere("hmm-sliders")[0].shadowRoot);
    slider.value = share * slider.max;
    return time(() => slider.dispatchEvent(new Event("input", { bubbles: true })), { toDrawing: true });
  },

  /** A key on the overview: the arrows pan, and + and - zoom. */
  key(key) {
    const keys = everywhere("hmm-overview")[0].shadowRoot.querySelector("[role=application]");
    return time(() => keys.dispatchEvent(new KeyboardEvent("keydown", { key })), { toDrawing: true });
  },

  async import(name) {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await (await fetch(name)).blob()], "rolls.csv"));
    return time(async () => {
      element().dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      await press("Use these data");
      await until(() => everywhere("dialog[open]").length === 0);
    });
  },

  export: (choice) => timeDialog("Export", ...(choice ? [choice] : [])),
  copyLink: () => timeDialog("Copy link"),
};
