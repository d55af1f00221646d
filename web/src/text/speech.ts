const symbols: Readonly<Record<string, string>> = {
  α: "alpha",
  β: "beta",
  γ: "gamma",
  δ: "delta",
  θ: "theta",
  λ: "lambda",
  μ: "mu",
  ξ: "xi",
  π: "pi",
  σ: "sigma",
  φ: "phi",
  ψ: "psi",
  Γ: "capital gamma",
  "∑": "the sum",
  "·": "times",
  "+": "plus",
  "−": "minus",
  "/": "divided by",
  "=": "equals",
  "|": "given",
  ":": "to",
  "*": "star",
  "!": "factorial",
  "…": "and smaller ones",
  "(": "open bracket",
  "[": "open bracket",
  ")": "close bracket",
  "]": "close bracket",
  ln: "natural log",
  log: "log base",
  max: "the maximum",
  logsumexp: "log sum exp",
  bt: "backpointer",
  ptr: "pointer",
};

const inSymbol: Readonly<Record<string, string>> = { "(": "of", ")": "" };

/** How a formula is read aloud. */
export const spoken = {
  symbols,
  inSymbol,
  number: (digits: string, power: number | undefined) =>
    (digits + (power === undefined ? "" : ` times 10 to the ${power}`))
      .replace(/[−-]/g, "minus ")
      .replace("/", " over ")
      .replace("∞", "infinity")
      .replace("?", "undefined"),
  sub: (base: string, script: string) => `${base} ${script}`,
  over: (operator: string, index: string) => `${operator} over ${index} of`,
  sup: (base: string, script: string) =>
    /^\d|^T$|^x$/.test(script) ? `${base} to the ${script}` : `${base} ${script}`,
  fraction: (above: string, below: string) => `${above} over ${below}`,
  hat: (body: string) => `${body} hat`,
  root: (body: string) => `the square root of ${body}, end root`,
  winner: (body: string) => `${body}, which wins`,
  tied: (body: string) => `${body}, which ties`,
};
