import type { Expression } from "../../formula/expression.ts";
import { toLatex } from "../../formula/latex.ts";
import { latexTable, latexText } from "../../formula/latex-text.ts";
import { pieces } from "../../formula/pieces.ts";
import { worksheetText as text } from "../../text/practice.ts";
import type { Handout } from "./handout.ts";
import type { Entry, Table } from "./tables.ts";

const preamble = String.raw`\documentclass{article}
\usepackage[a4paper,margin=2cm]{geometry}
\usepackage{amsmath,graphicx}
\setlength{\parindent}{0pt}
\setlength{\parskip}{1.2ex}
\renewcommand{\arraystretch}{1.3}
\raggedright
\newcommand{\blank}{\rule{0pt}{4ex}\rule{5em}{0.4pt}}
% A table, shrunk if it is wider than the page.
\newcommand{\fit}[1]{\sbox0{\vbox{\medskip\hbox{#1}}}\ifdim\wd0>\linewidth\resizebox{\linewidth}{!}{\usebox0}\else\usebox0\fi}
\begin{document}
`;

function table(handout: Handout, { title, columns, rows }: Table): string {
  const entry = (one: Entry) => {
    const content = handout.content(one);
    return content ? `$${toLatex(content)}$` : "\\blank{}";
  };
  const cell = (entries: readonly Entry[]) => entries.map(entry).join(", ");
  const corner = `$${toLatex(title)}{}$`;
  if (columns.length === 0) return `\\mbox{${corner} = ${cell(rows[0].cells[0])}}`;
  const head = columns.map(
    ({ name, seen }) => latexText(name) + (seen === undefined ? "" : ` \\fbox{${latexText(seen)}}`),
  );
  const body = rows.map(({ name, cells }) => [latexText(name), ...cells.map(cell)]);
  return `\\fit{${latexTable([[corner, ...head], ...body])}}`;
}

function line(equation: Expression): string {
  return `\\hangindent=2em $${pieces(equation).map(toLatex).join(" \\allowbreak ")}$`;
}

function page(handout: Handout): string {
  const { title, isKey, paragraphs, tables, working, closing } = handout;
  return [
    `\\section*{${latexText(title)}}`,
    ...(isKey ? [] : [`${latexText(text.name)} \\rule{20em}{0.4pt}`]),
    ...paragraphs.map(latexText),
    ...tables.map((group) => group.map((one) => table(handout, one)).join("\\qquad\n")).filter(Boolean),
    ...(working.length ? [`\\subsection*{${latexText(text.working)}}`, ...working.map(line)] : []),
    ...closing.map(latexText),
  ].join("\n\n");
}

/** A whole document, with each handout starting a page. */
export function handoutsToLatex(handouts: readonly Handout[]): string {
  return `${preamble}\n${handouts.map(page).join("\n\n\\clearpage\n")}\n\n\\end{document}\n`;
}
