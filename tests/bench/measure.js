import { checkAgreement } from "./calls.js";
import { settings } from "./settings.js";

// In seconds. A quick call is repeated to fill a sample, and a slow peer gets a prefix of the input.
const SHORTEST_SAMPLE = 0.02;
const SLOW_PEER = 0.6;
const CUT_SAMPLE = 0.2;
const PROBE_WORK = 1_000_000;

function now() {
  if (settings.clock === "wall") return performance.now() / 1e3;
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function timeRepeats(action, repeats) {
  let answer;
  const began = now();
  for (let k = 0; k < repeats; k++) answer = action();
  return { seconds: (now() - began) / repeats, answer };
}

/** The median, and half the range as a share of it. */
export function summarise(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  return { median, spread: sorted.length > 1 ? (sorted.at(-1) - sorted[0]) / 2 / median : undefined };
}

const repeatsFor = (seconds) => Math.min(2000, Math.ceil(SHORTEST_SAMPLE / seconds));

/** Seconds for one call of `action`, after a warm-up. */
export function timeAction(action) {
  const repeats = repeatsFor(timeRepeats(action, 1).seconds);
  return summarise(Array.from({ length: settings.rounds }, () => timeRepeats(action, repeats).seconds));
}

export async function sampled(sample) {
  const samples = [];
  for (let round = 0; round < settings.rounds; round++) samples.push(await sample());
  return summarise(samples);
}

/** Warms a contender up on a short prefix, and estimates its seconds per observation. */
async function probe(contender, problem, call) {
  await contender.load(problem);
  const length = Math.min(problem.length, 20_000, Math.ceil(PROBE_WORK / problem.states ** 2));
  let best = Number.POSITIVE_INFINITY;
  for (let k = 0; k < 3; k++) best = Math.min(best, (await contender.time(call, length, 1)).seconds);
  return { contender, pace: best / length, samples: [] };
}

/**
 * Times `ours` and the peers in turn, round after round, and checks every answer against ours.
 * Of peers that share a name, only the one fastest in the probe is timed.
 * Gives each name's seconds per observation; `cut` marks a peer timed on a prefix.
 */
export async function race(problem, call, ours, peers, { whole = settings.whole } = {}) {
  const probes = [];
  for (const contender of [ours, ...peers]) probes.push(await probe(contender, problem, call));
  const entries = probes.filter(({ contender, pace }) =>
    probes.every((other) => other.contender.name !== contender.name || other.pace >= pace),
  );
  const answers = new Map();
  for (const entry of entries) {
    const isSlow = !whole && entry.contender !== ours && entry.pace * problem.length > SLOW_PEER;
    entry.length = isSlow ? Math.ceil(CUT_SAMPLE / entry.pace) : problem.length;
    entry.repeats = repeatsFor(entry.pace * entry.length);
    // JAX compiles for each length, and V8 optimises what has run for a while.
    if (entry.contender.name === "JAX" || entry.pace * entry.length < CUT_SAMPLE / 2) {
      const { seconds } = await entry.contender.time(call, entry.length, entry.repeats);
      entry.repeats = Math.max(entry.repeats, repeatsFor(seconds));
    }
  }
  for (let round = 0; round < settings.rounds; round++) {
    for (const { contender, length, repeats, samples } of entries) {
      const { seconds, answer } = await contender.time(call, length, repeats);
      samples.push(seconds / length);
      if (!answers.has(length))
        answers.set(length, contender === ours ? answer : ours.time(call, length, 1).answer);
      checkAgreement(`${contender.name}, ${call}, ${problem.states} states`, answer, answers.get(length));
    }
  }
  return Object.fromEntries(
    entries.map(({ contender, length, samples }) => [
      contender.name,
      { ...summarise(samples), cut: length < problem.length },
    ]),
  );
}
