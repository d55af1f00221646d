import type { Expression } from "./expression.ts";
import { toPlainText } from "./expression.ts";
import { latexText } from "./latex-text.ts";
import type { Lines } from "./lines.ts";
import { pieces } from "./pieces.ts";

const commands: Readonly<Record<string, string>> = {
  α: "\\alpha",
  β: "\\beta",
  γ: "\\gamma",
  δ: "\\delta",
  θ: "\\theta",
  λ: "\\lambda",
  μ: "\\mu",
  ξ: "\\xi",
  π: "\\pi",
  σ: "\\sigma",
  φ: "\\phi",
  ψ: "\\psi",
  Γ: "\\Gamma",
  "∑": "\\sum\\nolimits",
  "·": "\\cdot",
  "−": "-",
  "|": "\\mid",
  "…": "\\dots",
  "≈": "\\approx",
};

/** About as many characters of plain text as fit across a page. */
const LINE_LENGTH = 72;

function latexNumber(digits: string): string {
  return digits.replaceAll(",", "{,}").replace("−", "-").replace("∞", "\\infty");
}

/** For maths mode, with amsmath. */
export function toLatex(expression: Expression): string {
  switch (expression.type) {
    case "variable":
    case "sign":
      return commands[expression.text] ?? expression.text;
    case "word":
      return `\\operatorname{${expression.text.replaceAll(" ", "\\ ")}}`;
    case "name":
      return `\\text{${latexText(expression.text)}}`;
    case "number":
      return (
        latexNumber(expression.digits) +
        (expression.power === undefined ? "" : ` \\times 10^{${expression.power}}`)
      );
    case "row":
      return expression.items.map(toLatex).join(" ");
    case "sub":
      return `${toLatex(expression.first)}_{${toLatex(expression.second)}}`;
    case "sup":
      if (expression.first.type === "sub")
        return `${toLatex(expression.first)}^{${toLatex(expression.second)}}`;
      return `{${toLatex(expression.first)}}^{${toLatex(expression.second)}}`;
    case "fraction":
      return `\\frac{${toLatex(expression.first)}}{${toLatex(expression.second)}}`;
    case "hat":
      return `\\hat{${toLatex(expression.body)}}`;
    case "root":
      return `\\sqrt{${toLatex(expression.body)}}`;
    case "winner":
    case "tied":
      return `\\underline{${toLatex(expression.body)}}`;
    case "result":
    case "term":
      return toLatex(expression.body);
  }
}

function wrapped(side: Expression, room: number): string {
  let length = 0;
  return pieces(side)
    .map((piece) => {
      const size = toPlainText(piece).length;
      const startsLine = length > 0 && length + size > room;
      length = startsLine ? size : length + size;
      return `${startsLine ? "\\\\\n  &\\qquad {} " : ""}${toLatex(piece)}`;
    })
    .join(" ");
}

/** An `align*` environment, with long lines broken. It needs amsmath. */
export function linesToLatex({ subject, recurrence, numbers, result, pointer }: Lines): string {
  const room = Math.max(LINE_LENGTH / 2, LINE_LENGTH - toPlainText(subject).length);
  const sides = [recurrence, numbers, result].flatMap((side) => (side ? `&= ${wrapped(side, room)}` : []));
  if (pointer) sides.push(`& ${toLatex(pointer)}`);
  return `\\begin{align*}\n  ${toLatex(subject)} ${sides.join(" \\\\\n  ")}\n\\end{align*}`;
}
