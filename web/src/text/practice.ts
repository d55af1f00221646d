import type { ExerciseKind } from "../demo/settings/practice.ts";
import type { Score, Slip, Verdict } from "../engine/practice/sheet.ts";
import type { Nouns } from "./presets.ts";

export const madeUpNames = { states: ["Sun", "Rain", "Fog"], symbols: ["x", "y", "z"] };

export const practiceErrors = {
  tooLarge: (most: number) =>
    `A trellis to fill in by hand has at most ${most} states and ${most} observations. Shorten it, or use a made-up model.`,
  noSequence: (length: number) =>
    `This model gave no possible sequence of length ${length}. Try another length.`,
};

export const exerciseTitles: Record<ExerciseKind, string> = {
  guess: "Beat the decoder",
  path: "One path's probability",
  forward: "Forward algorithm",
  backward: "Backward algorithm",
  viterbi: "Viterbi algorithm",
  posterior: "Posterior probabilities",
  update: "One Baum-Welch update",
};

export function task(kind: ExerciseKind, { step, state, observations }: Nouns): string {
  return {
    guess: `Each ${step}'s true ${state} is hidden. Mark your best guess.`,
    path: `Multiply along this path to find its joint probability with the ${observations}.`,
    forward: `Fill in the forward values from left to right, then the probability of the ${observations}.`,
    backward: `Fill in the backward values from right to left, then use them to find the probability of the ${observations}.`,
    viterbi: "Fill in each cell's value and pointer, then find the best path and its probability.",
    posterior: `From the forward and backward values, find the probability of the ${observations}, then that of each ${state} at each ${step}.`,
    update: "Find the probability of each transition at each position, then the new parameters.",
  }[kind];
}

const slips: Record<Slip, string> = {
  sumForMax: "adding the ways in, where Viterbi keeps only the largest",
  maxForSum: "keeping only the largest term, where all must be added",
  emissionLeftOut: "leaving out the emission",
  emissionOfOtherState: "taking the emission from the wrong state",
  emissionOfOtherPosition: "taking the emission from the wrong position",
  transposed: "reading the transition table transposed (rows are “from”)",
  startLeftOut: "leaving out the start probability",
  endLeftOut: "leaving out the end probability",
  scaled: "scaling the column, where the unscaled value is wanted",
  notDivided: "stopping before the division",
  columnBest: "taking the best cell of each column, in place of following the pointers back",
};

const verdicts: Record<Verdict, string> = {
  blank: "",
  unreadable: "This cannot be read. Type a number such as 0.0833, 1/12, 8.33e-2 or 0.5*1/6.",
  right: "Right.",
  coarse: "This is rounded too far to tell. Give three significant digits.",
  carried: "The method is right, but it carries forward an earlier error.",
  wrong: "Not right.",
};

export const practiceText = {
  question: "Can you do it yourself?",
  sentences: ({ state }: Nouns) =>
    `Guess the hidden ${state} and be scored against both decoders, or fill in a small trellis by hand. Every answer is checked at once, and the usual slips are named.`,
  exercise: "Exercise",
  model: "Model of the exercise",
  currentModel: "Current model",
  madeUp: (states: number, hasEnd: boolean) => `Made up: ${states} states${hasEnd ? ", end" : ""}`,
  length: "Length",
  variant: "Variant",
  variantTip: "The seed of the observations; 0 takes the beginning of the current data.",
  values: "Numbers",
  valueNames: { probability: "Probabilities", ln: "ln", log2: "log₂", log10: "log₁₀" },
  another: "New exercise",
  restart: "Start again",
  copyWork: "Copy my work",
  workLink: "Link to your work",
  handIn: "Hand in this link. It opens with your answers, their marks and the hints that you took.",
  print: "Worksheet",

  howTo:
    "Enter checks and moves on, and the ?\u00a0key gives a hint. Three significant digits will do, and so will 0.5*1/6.",
  inLogs: (base: string) => `Give every value as its ${base}.`,
  unseenSymbols: "Symbols that do not occur get probability 0.",
  heldFixed: "The emissions are held fixed.",
  trellis: "The trellis, with your answers so far",
  position: (t: number) => `t = ${t + 1}`,
  start: "start",
  end: "end",
  tie: "tie",
  seen: "Seen",
  from: "from…",
  pointsTo: (states: string) => `from ${states}`,
  move: (from: string, to: string) => `${from} to ${to}`,
  rate: "rate",
  mean: "mean",
  sd: "sd",
  or: " or ",
  anyState: "any",
  new: "new",
  bestPath: "Best path",
  tables: { startTable: "Start", transitionTable: "Transitions", emissionTable: "Emissions" },
  feedback: (verdict: Verdict, fitting: readonly Slip[]) =>
    fitting.length
      ? `This is what comes of ${fitting.map((slip) => slips[slip]).join(", or of ")}.`
      : verdicts[verdict],
  shown: "The answer was shown.",
  hintsTaken: (count: number) => `${count} of 3 hints taken.`,
  nextHint: ["Hint: the cells", "Hint: the formula", "Hint: the numbers", "Show the answer"],
  uses: (symbols: string) =>
    symbols ? `It comes from ${symbols}.` : "Nothing is left to explain, and that is certain.",
  unsolvedOperand: "A ? is a cell that you have still to get right.",
  backtrace: (path: string) =>
    `Then follow the pointers back from the last state.${path && ` From the start, the path reads ${path}.`}`,
  showAll: "Show all answers",
  progress: (right: number, all: number) => `${right} of ${all} right`,
  finished: (right: number, all: number) => `Finished: ${right} of ${all} right.`,
};

export const guessText = {
  brush: "Paint with",
  board: ({ states }: Nouns) => `Your guess at the ${states}`,
  howTo: "Tap or drag to paint. Or use the arrow keys, and press Space or a state's initial or number.",
  cell: (step: string, t: number, seen: string, states: string) => `${step} ${t + 1}: ${seen}. ${states}`,
  reveal: "Reveal",
  names: { guess: "You", truth: "Truth", viterbi: "Viterbi", posterior: "Posterior" },
  right: "Right",
  joint: "Joint probability",
  share: (correct: number, length: number, percent: string) => `${correct} of ${length} (${percent})`,
  outcome: ([own, , viterbi, posterior]: readonly Score[]) => {
    const against = ({ correct }: Score) =>
      own.correct > correct ? "beat" : own.correct < correct ? "lost to" : "drew with";
    return `You ${against(viterbi)} Viterbi and ${against(posterior)} posterior decoding.`;
  },
  moral:
    "Underlined cells are errors. No path is more probable than Viterbi's, not even the true one; posterior decoding gets the most right on average.",
};

export const worksheetText = {
  heading: "Worksheets and keys",
  document: "Document",
  worksheet: "Worksheet",
  key: "Worked key",
  variants: "Variants",
  one: "This exercise",
  many: (first: number, last: number) => `Variants ${first} to ${last}`,
  about: "Each variant keeps the model, changes the observations and starts a new page.",
  repeats: (different: number) => `Only ${different} of these differ. A longer exercise has more variants.`,
  print: "Print",
  blocked:
    "If no print dialog opened, this frame blocks printing: download the page and print that, or use “Open in full”.",
  downloadPage: "Download as a page",
  downloadLatex: "Download LaTeX",
  latex: "LaTeX source",
  title: (exercise: string, variant: number, isKey: boolean) =>
    `${exercise}${variant ? `, variant ${variant}` : ""}${isKey ? ": key" : ""}`,
  fileName: (exercise: string, isKey: boolean) => `${exercise} ${isKey ? "key" : "worksheet"}`,
  name: "Name:",
  pointerBlank: "from",
  digits: "Give three significant digits.",
  observations: (seen: readonly string[]) => `Observations: ${seen.join(", ")}.`,
  working: "Working",
};
