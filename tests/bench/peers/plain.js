// The textbook algorithms as one would write them in JavaScript: typed arrays, scaling at each step, log Viterbi.

function emissionsOf({ family, states, model: { emissions } }) {
  if (family === "categorical") {
    const table = Float64Array.from(emissions.flat());
    const logs = table.map(Math.log);
    const width = table.length / states;
    return { density: (i, x) => table[i * width + x], logDensity: (i, x) => logs[i * width + x] };
  }
  const { rates, means, sds } = emissions;
  let logDensity;
  if (family === "poisson") {
    const logRates = rates.map(Math.log);
    const logFactorials = [0];
    for (let k = 1; k < 1000; k++) logFactorials[k] = logFactorials[k - 1] + Math.log(k);
    logDensity = (i, x) => x * logRates[i] - rates[i] - logFactorials[x];
  } else {
    const offsets = sds.map((sd) => Math.log(sd * Math.sqrt(2 * Math.PI)));
    logDensity = (i, x) => -0.5 * ((x - means[i]) / sds[i]) ** 2 - offsets[i];
  }
  return { density: (i, x) => Math.exp(logDensity(i, x)), logDensity };
}

function pick(row, u) {
  let index = 0;
  for (let left = u - row[0]; left > 0 && index < row.length - 1; left -= row[index]) index++;
  return index;
}

function drawObservation({ family, model: { emissions } }, state) {
  if (family === "categorical") return pick(emissions[state], Math.random());
  if (family === "gaussian") {
    const normal = Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());
    return emissions.means[state] + emissions.sds[state] * normal;
  }
  const floor = Math.exp(-emissions.rates[state]);
  let count = 0;
  for (let product = Math.random(); product > floor; product *= Math.random()) count++;
  return count;
}

/** The same calls, with the same results, as the library's. */
export class PlainHmm {
  constructor(problem) {
    this.problem = problem;
    this.n = problem.states;
    this.start = Float64Array.from(problem.model.start);
    this.a = Float64Array.from(problem.model.transitions.flat());
    Object.assign(this, emissionsOf(problem));
  }

  /** Fills `alpha`, which holds either every column or the last two. */
  #forward(obs, alpha) {
    const { n, start, a, density } = this;
    let logLikelihood = 0;
    for (let t = 0, before = 0, now = 0; t < obs.length; t++) {
      let sum = 0;
      for (let j = 0; j < n; j++) {
        let arriving = t === 0 ? start[j] : 0;
        if (t > 0) for (let i = 0; i < n; i++) arriving += alpha[before + i] * a[i * n + j];
        alpha[now + j] = arriving * density(j, obs[t]);
        sum += alpha[now + j];
      }
      for (let j = 0; j < n; j++) alpha[now + j] /= sum;
      logLikelihood += Math.log(sum);
      before = now;
      now = now + n < alpha.length ? now + n : 0;
    }
    return logLikelihood;
  }

  logLikelihood(obs) {
    return this.#forward(obs, new Float64Array(2 * this.n));
  }

  posterior(obs, steps) {
    const { n, a, density } = this;
    const gamma = new Float64Array(obs.length * n);
    const logLikelihood = this.#forward(obs, gamma);
    const beta = new Float64Array(n).fill(1);
    const onward = new Float64Array(n);
    for (let t = obs.length - 2; t >= 0; t--) {
      for (let j = 0; j < n; j++) onward[j] = beta[j] * density(j, obs[t + 1]);
      let total = 0;
      for (let i = 0; i < n; i++) {
        let sum = 0;
        for (let j = 0; j < n; j++) sum += a[i * n + j] * onward[j];
        beta[i] = sum;
        total += gamma[t * n + i] * sum;
      }
      for (let i = 0; i < n; i++) {
        const weight = gamma[t * n + i] / total;
        if (steps) for (let j = 0; j < n; j++) steps[i * n + j] += weight * a[i * n + j] * onward[j];
        gamma[t * n + i] = weight * beta[i];
        beta[i] /= total;
      }
    }
    return { logLikelihood, probabilities: gamma };
  }

  viterbi(obs) {
    const { n, logDensity } = this;
    const logA = this.a.map(Math.log);
    const pointers = new Uint8Array(obs.length * n);
    let delta = this.start.map((start, j) => Math.log(start) + logDensity(j, obs[0]));
    let next = new Float64Array(n);
    for (let t = 1; t < obs.length; t++) {
      for (let j = 0; j < n; j++) {
        let best = Number.NEGATIVE_INFINITY;
        let winner = 0;
        for (let i = 0; i < n; i++) {
          const candidate = delta[i] + logA[i * n + j];
          if (candidate > best) {
            best = candidate;
            winner = i;
          }
        }
        next[j] = best + logDensity(j, obs[t]);
        pointers[t * n + j] = winner;
      }
      const spare = delta;
      delta = next;
      next = spare;
    }
    const logProbability = Math.max(...delta);
    const path = new Uint8Array(obs.length);
    path[obs.length - 1] = delta.indexOf(logProbability);
    for (let t = obs.length - 1; t > 0; t--) path[t - 1] = pointers[t * n + path[t]];
    return { logProbability, path };
  }

  /** ln P(path, O), to judge any contender's path by. */
  score(obs, path) {
    let score = Math.log(this.start[path[0]]);
    for (let t = 1; t < obs.length; t++) score += Math.log(this.a[path[t - 1] * this.n + path[t]]);
    return obs.reduce((sum, x, t) => sum + this.logDensity(path[t], x), score);
  }

  /** One update. The emissions come back as each state's symbol counts, or its moments. */
  fit([obs]) {
    const { n } = this;
    const steps = new Float64Array(n * n);
    const { logLikelihood, probabilities } = this.posterior(obs, steps);
    const width = this.problem.model.symbols?.length;
    const emissions = Array.from({ length: n }, () => new Float64Array(width ?? 3));
    for (let t = 0; t < obs.length; t++) {
      for (let i = 0; i < n; i++) {
        const weight = probabilities[t * n + i];
        const row = emissions[i];
        if (width) row[obs[t]] += weight;
        else for (let power = 0, term = weight; power < 3; power++, term *= obs[t]) row[power] += term;
      }
    }
    const transitions = emissions.map((_, i) => {
      const row = steps.subarray(i * n, (i + 1) * n);
      const sum = row.reduce((total, count) => total + count);
      return row.map((count) => count / sum);
    });
    return { logLikelihoods: [logLikelihood], model: { transitions, emissions } };
  }

  simulate({ length }) {
    const { transitions, start } = this.problem.model;
    const states = new Uint8Array(length);
    const observations = new Float64Array(length);
    for (let t = 0; t < length; t++) {
      states[t] = pick(t === 0 ? start : transitions[states[t - 1]], Math.random());
      observations[t] = drawObservation(this.problem, states[t]);
    }
    return { states, observations };
  }
}
