const commands = new Map([
  ["\\", "\\textbackslash{}"],
  ["^", "\\textasciicircum{}"],
  ["~", "\\textasciitilde{}"],
  ["<", "\\textless{}"],
  [">", "\\textgreater{}"],
  ["|", "\\textbar{}"],
  ['"', '\\texttt{"}'],
  ["−", "$-$"],
  ["×", "$\\times$"],
  ["∞", "$\\infty$"],
  ["…", "\\dots{}"],
  ["–", "{--}"],
  ["’", "'"],
]);

/** The letters that the notations use. */
const greekNames = "alpha beta gamma delta lambda xi pi psi Gamma".split(" ");

/** Accented letters that pdfLaTeX sets with no package: Latin-1 without eth and thorn. */
const accented = /[À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿ]/;

function escapeCharacter(character: string): string {
  const command = commands.get(character);
  if (command) return command;
  const greek = greekNames["αβγδλξπψΓ".indexOf(character)];
  if (greek) return `$\\${greek}$`;
  if (/[₀-₉ₕ-ₜᵢⱼ]/.test(character)) return `$_{${character.normalize("NFKD")}}$`;
  if ("#$%&_{}".includes(character)) return `\\${character}`;
  // After a row's \\, these would be read as its options; the others form ligatures.
  if ("[]*-`".includes(character)) return `{${character}}`;
  if (/\s/.test(character)) return " ";
  if (/[!-~]/.test(character) || accented.test(character)) return character;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  const written = /\p{C}/u.test(character) ? "" : character;
  // pdfLaTeX stops at a character that it has no glyph for, so it gets the code point instead.
  return `\\ifdefined\\Umathchar{}${written}\\else{[U+${code}]}\\fi{}`;
}

/** Any text for LaTeX's text mode (inside `\text{}` in a formula), under any engine and with no package. */
export function latexText(text: string): string {
  return Array.from(text, escapeCharacter).join("");
}

/** A table whose cells are LaTeX already. The first row is its head, and the first column is set left. */
export function latexTable([head = [], ...body]: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]) => `  ${cells.join(" & ")} \\\\`;
  const columns = `l${"r".repeat(Math.max(0, head.length - 1))}`;
  return [`\\begin{tabular}{${columns}}`, line(head), "  \\hline", ...body.map(line), "\\end{tabular}"].join(
    "\n",
  );
}
