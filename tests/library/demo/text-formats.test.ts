import { expect, test } from "vitest";
import { csvLines } from "../../../web/src/demo/csv.ts";
import { latexText } from "../../../web/src/formula/latex-text.ts";

test("CSV disarms formulas, and leaves signed numbers alone", () => {
  expect(csvLines([["=1+1", "-1+1", "@a", "+x", "=1\n2", "a,b", "-1", "-2.5e-444", -3]])).toBe(
    `"'=1+1","'-1+1","'@a","'+x","'=1\n2","a,b",-1,-2.5e-444,-3\r\n`,
  );
});

test("LaTeX gets no command, ligature or paragraph from a name", () => {
  expect(latexText("\\input{a}_1 50%")).toBe("\\textbackslash{}input\\{a\\}\\_1 50\\%");
  expect(latexText("[a]--é\n\nb")).toBe("{[}a{]}{-}{-}é  b");
  expect(latexText("ψ cₜ")).toBe("$\\psi$ c$_{t}$");
  expect(latexText("晴")).toBe("\\ifdefined\\Umathchar{}晴\\else{[U+6674]}\\fi{}");
});
