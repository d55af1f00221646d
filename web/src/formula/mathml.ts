import { css, html, mathml, type TemplateResult } from "lit";
import { type Expression, toPlainText } from "./expression.ts";

/** Signs that sit tight against their neighbours. The others are spaced as binary operators. */
const tight = /[()[\]:*!∑…]/;

const LONGEST_NAME = 16;

/** A long name keeps both its ends, since names often differ at only one. */
export function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME
    ? `${letters.slice(0, 9).join("")}…${letters.slice(-5).join("")}`
    : name;
}

const isSign = (expression: Expression | undefined, text: string) =>
  expression?.type === "sign" && expression.text === text;

function space(text: string, inScript: boolean): readonly [before: string, after: string] {
  if (inScript || tight.test(text)) return ["0", "0"];
  if (text === ",") return ["0", "0.3em"];
  return text === "·" ? ["0.18em", "0.18em"] : ["0.22em", "0.22em"];
}

function element(expression: Expression, inScript = false): TemplateResult {
  const inner = (part: Expression) => element(part, inScript);
  // Without a maths font, a subscript hangs from its letter's descender unless all have the same depth.
  const level = (base: Expression) => mathml`<mpadded depth="0.06em">${inner(base)}</mpadded>`;
  switch (expression.type) {
    case "variable":
      return mathml`<mi>${expression.text}</mi>`;
    case "word":
      return mathml`<mi class=${inScript ? "upright" : "upright word"}>${expression.text}</mi>`;
    case "name":
      return mathml`<mi class="upright">${shortened(expression.text)}</mi>`;
    case "sign": {
      const [before, after] = space(expression.text, inScript);
      return mathml`<mo stretchy="false" movablelimits="false" lspace=${before} rspace=${after}>${expression.text}</mo>`;
    }
    case "number": {
      const digits = mathml`<mn>${expression.digits}</mn>`;
      if (expression.power === undefined) return digits;
      const power = String(expression.power).replace("-", "−");
      return mathml`<mrow>${digits}<mo lspace="0.08em" rspace="0.08em">×</mo><msup><mn>10</mn><mn>${power}</mn></msup></mrow>`;
    }
    case "row":
      // A minus after a bracket is a sign, not a subtraction, so it is set tight as in a script.
      return mathml`<mrow>${expression.items.map((item, k, items) => element(item, inScript || (isSign(item, "−") && isSign(items[k - 1], "("))))}</mrow>`;
    case "sub":
      return mathml`<msub>${level(expression.first)}${element(expression.second, true)}</msub>`;
    case "sup":
      if (expression.first.type === "sub") {
        const { first: base, second: below } = expression.first;
        return mathml`<msubsup>${level(base)}${element(below, true)}${element(expression.second, true)}</msubsup>`;
      }
      return mathml`<msup>${inner(expression.first)}${element(expression.second, true)}</msup>`;
    case "fraction":
      return mathml`<mfrac>${inner(expression.first)}${inner(expression.second)}</mfrac>`;
    // Accents and roots need a maths font, which many phones lack, so both are made without one.
    case "hat":
      return mathml`<mi>${toPlainText(expression)}</mi>`;
    case "root":
      return mathml`<mrow><mtext>√</mtext><mrow class="radicand">${inner(expression.body)}</mrow></mrow>`;
    default:
      return inner(expression.body);
  }
}

/** One `<math>` element, which never wraps: see `pieces` for long lines. It needs `mathStyles`. */
export function toMathml(expression: Expression): TemplateResult {
  return html`<math>${element(expression)}</math>`;
}

export const mathStyles = css`
  math { font-family: "STIX Two Text", Cambria, "Times New Roman", "Liberation Serif", serif; }
  mi { text-transform: none; font-style: italic; }
  mi.upright { font-style: normal; }
  .word { padding-inline-end: 0.12em; }
  .radicand { border-top: 1px solid; }
`;
