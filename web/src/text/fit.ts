import { counted } from "./amounts.ts";

/** For states that have no counterpart to be named after. */
export const stateNames = (count: number): string[] => Array.from({ length: count }, (_, k) => `S${k + 1}`);

export const fitText = {
  states: "States",
  fit: (states: number) => `Fit a model with ${counted(states, "state")}`,
  method: (restarts: number) =>
    `Baum-Welch from ${restarts} seeded starts, for each kind of emission that the data allow.`,
  fitting: "Fitting…",
  cancel: "Cancel",
  tried: "Models tried",
  columns: ["Model", "BIC", "AIC", "ln L", "k"],
  families: { categorical: "symbols", poisson: "Poisson", gaussian: "Gaussian" },
  candidate: (states: number, family: string) => `${counted(states, "state")}, ${family}`,
  best: "best",
  advice:
    "The lowest BIC is best: it weighs the likelihood L against the k free parameters. Fit another number of states to compare.",
  collapsed: "† A state shrank onto one value, so this likelihood cannot be compared.",
  dropsTruth: (states: number) => `The true states are left out, since there are ${states} of them.`,
  diagram: "The fitted model",
  use: "Use this model",
};
