// The timed calls, for anything with the library's methods. Each gives the numbers that contenders must agree on.

export const calls = {
  logLikelihood: (hmm, obs) => [hmm.logLikelihood(obs)],
  viterbi: (hmm, obs) => [hmm.viterbi(obs).logProbability],
  posterior(hmm, obs, states) {
    const { logLikelihood, probabilities } = hmm.posterior(obs);
    const middle = Math.floor(probabilities.length / states / 2) * states;
    return [logLikelihood, ...probabilities.subarray(middle, middle + states)];
  },
  fit(hmm, obs) {
    const { logLikelihoods, model } = hmm.fit([obs], { iterations: 1, tolerance: 0 });
    return [logLikelihoods[0], ...model.transitions[0]];
  },
  simulate: (hmm, { length }) => [hmm.simulate({ length, seed: 1 }).states.length],
};

export const inferenceCalls = ["logLikelihood", "viterbi", "posterior", "fit"];

/** The first number is a log or a length, and the rest are probabilities. */
export function checkAgreement(label, found, expected) {
  const agrees = (value, index) =>
    Math.abs(found[index] - value) <= (index === 0 ? 1e-9 * Math.abs(value) : 1e-5);
  if (found.length === expected.length && expected.every(agrees)) return;
  throw new Error(`Answers differ, ${label}: ${found.slice(0, 5)} against ${expected.slice(0, 5)}`);
}
