/** The heads of the per-position table's columns. */
export const columnText = {
  position: "position",
  label: "label",
  observation: "observation",
  truth: "true state",
  viterbi: "Viterbi",
  decoded: "posterior decoding",
  logPrefix: "log-likelihood so far",
  filtered: (state: string) => `filtered ${state}`,
  posterior: (state: string) => `posterior ${state}`,
};

export const pythonText = {
  heading: "A demo from HMM Trellis. Needs: pip install hmmlearn",
  endState: "hmmlearn has no end state, so one more state emits one more symbol, which closes the sequence.",
  indices: "Each observation is an index into `symbols`.",
  notDistributions: "hmmlearn refuses rows that do not sum to 1, and this model is used as typed.",
  endWithNumbers: "hmmlearn has no end state, and only a model over symbols can imitate one.",
  missing: "hmmlearn has no way to leave an observation missing.",
};
