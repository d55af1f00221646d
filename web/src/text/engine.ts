export const engineText = {
  noWebAssembly:
    "HMM Trellis needs WebAssembly, which this browser or this site's security policy does not allow. Try opening the demo in a tab of its own, in an up-to-date browser.",
  internal: (detail: string) =>
    `HMM Trellis could not finish this computation (${detail}). Your demo is unchanged.`,
  notConnected: "The element computes only while it is in a document.",
  notReady: "There are no results yet.",
  noData: "There are no observations. Type some, or roll a sequence.",
  noSuchSequence: (asked: number, count: number) =>
    `The demo asks for sequence ${asked}, but the data have ${count === 1 ? "only one" : count}.`,
  inSequence: (name: string, message: string) => `Sequence ${name}: ${message}`,
  inTruth: (message: string) => `True states: ${message}`,
  inRollingModel: (message: string) => `The model that rolled the data: ${message}`,
};
