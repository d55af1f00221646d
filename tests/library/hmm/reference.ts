// Independent of the core: every path listed, and a log-space forward-backward normalised at each step.

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function logSum(logs) {
  const top = Math.max(...logs);
  return top === Number.NEGATIVE_INFINITY ? top : top + Math.log(sum(logs.map((log) => Math.exp(log - top))));
}

/** `observed` is a symbol's name, a value, or null. */
function logEmission({ emissions, symbols }, state, observed) {
  if (observed === null) return 0;
  if (symbols) return Math.log(emissions[state][symbols.indexOf(observed)]);
  if (emissions.family === "poisson") {
    const rate = emissions.rates[state];
    return sum(Array.from({ length: observed }, (_, k) => Math.log(rate / (k + 1)))) - rate;
  }
  const sd = emissions.sds[state];
  return -0.5 * ((observed - emissions.means[state]) / sd) ** 2 - Math.log(sd * Math.sqrt(2 * Math.PI));
}

/** Every path of non-zero probability, with what follows from the list. */
export function enumerate(model, obs) {
  let paths = [{ path: [], probability: 1 }];
  const shares = (t) => {
    const masses = model.states.map((_, state) =>
      sum(paths.filter(({ path }) => path[t] === state).map(({ probability }) => probability)),
    );
    return masses.map((mass) => mass / sum(masses));
  };
  const filtered = [];
  let impossibleAt = 0;
  obs.forEach((observed, t) => {
    paths = paths
      .flatMap(({ path, probability }) =>
        (t === 0 ? model.start : model.transitions[path[t - 1]]).map((step, state) => ({
          path: [...path, state],
          probability: probability * step * Math.exp(logEmission(model, state, observed)),
        })),
      )
      .filter(({ probability }) => probability > 0);
    if (paths.length === 0) impossibleAt ||= t + 1;
    filtered.push(shares(t));
  });
  for (const entry of paths) entry.probability *= model.end?.[entry.path.at(-1)] ?? 1;
  paths = paths.filter(({ probability }) => probability > 0).sort((a, b) => b.probability - a.probability);
  if (paths.length === 0) impossibleAt ||= obs.length;
  const likelihood = sum(paths.map(({ probability }) => probability));
  return { paths, likelihood, impossibleAt, filtered, posterior: obs.map((_, t) => shares(t)) };
}

/** The start, transitions and end after one Baum-Welch update, as counts weighted over the listed paths. */
export function enumeratedUpdate(model, obs) {
  const { paths, posterior } = enumerate(model, obs);
  const rows = model.states.map((_, state) => [
    ...model.transitions[state],
    ...(model.end ? [model.end[state]] : []),
  ]);
  const counts = rows.map((row) => row.map(() => 0));
  for (const { path, probability } of paths) {
    const visits = model.end ? [...path, model.states.length] : path;
    for (let t = 1; t < visits.length; t++) counts[visits[t - 1]][visits[t]] += probability;
  }
  return {
    start: posterior[0],
    rows: counts.map((row, state) => (sum(row) > 0 ? row.map((count) => count / sum(row)) : rows[state])),
  };
}

export function plainInference(model, obs) {
  const steps = model.transitions.map((row) => row.map(Math.log));
  const ends = model.states.map((_, state) => Math.log(model.end?.[state] ?? 1));
  const emitted = obs.map((observed) => model.states.map((_, state) => logEmission(model, state, observed)));
  const plus = (a, b) => a.map((value, state) => value + b[state]);
  const normalised = (logs, total = logSum(logs)) => logs.map((log) => log - total);
  const into = (column, combine) => steps.map((_, j) => combine(column.map((log, i) => log + steps[i][j])));

  const alphas = [];
  let logLikelihood = 0;
  let delta = [];
  emitted.forEach((column, t) => {
    const start = model.start.map(Math.log);
    const alpha = plus(t === 0 ? start : into(alphas[t - 1], logSum), column);
    delta = plus(t === 0 ? start : into(delta, (logs) => Math.max(...logs)), column);
    logLikelihood += logSum(alpha);
    alphas.push(normalised(alpha));
  });
  logLikelihood += logSum(plus(alphas.at(-1), ends));

  const posterior = [];
  for (let t = obs.length - 1, beta = ends; t >= 0; t--) {
    posterior[t] = normalised(plus(alphas[t], beta)).map(Math.exp);
    const onward = plus(beta, emitted[t]);
    beta = normalised(steps.map((row) => logSum(plus(row, onward))));
  }
  return {
    logLikelihood,
    best: Math.max(...plus(delta, ends)),
    filtered: alphas.map((alpha) => alpha.map(Math.exp)),
    posterior,
  };
}
