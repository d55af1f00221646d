import { formatWritten, type Written } from "./format.ts";
import type { Operand } from "./quantity.ts";

/** Mathematics as it is written. MathML, LaTeX, speech and plain text are all read from this. */
export type Expression =
  | { readonly type: "variable" | "word" | "name" | "sign"; readonly text: string }
  | ({ readonly type: "number" } & Written)
  | { readonly type: "row"; readonly items: readonly Expression[] }
  | { readonly type: "sub" | "sup" | "fraction"; readonly first: Expression; readonly second: Expression }
  | { readonly type: "hat" | "root" | "winner" | "tied" | "result"; readonly body: Expression }
  | {
      readonly type: "term";
      readonly body: Expression;
      readonly operand: Operand;
      readonly symbol: Expression;
    };

export type Slots = Readonly<Record<string, Expression | undefined>>;

export const row = (...items: Expression[]): Expression => ({ type: "row", items });
export const sign = (text: string): Expression => ({ type: "sign", text });
export const variable = (text: string): Expression => ({ type: "variable", text });
export const number = (digits: string | number): Expression => ({ type: "number", digits: String(digits) });
/** A user's own text, which stays text in every rendering. */
export const name = (text: string): Expression => ({ type: "name", text });

export function joined(items: readonly Expression[], separator: string): Expression[] {
  return items.flatMap((item, index) => (index ? [sign(separator), item] : [item]));
}

const TOKEN = /\$.|'[^']*'|\d+|\S/gu;

/**
 * Reads a template such as "α_{$t}($i)". Letters are variables, 'ptr' is an upright word, $t is a slot,
 * braces group, _ and ^ set scripts, ÷ makes a fraction, and the prefixes ~ and √ make a hat and a root.
 * Users' text enters through slots only.
 */
export function parse(template: string, slots: Slots = {}): Expression {
  const tokens = [...(template.match(TOKEN) ?? [])];
  const infix: Partial<Record<string, "sub" | "sup" | "fraction">> = {
    _: "sub",
    "^": "sup",
    "÷": "fraction",
  };

  function atom(): Expression {
    const token = tokens.shift() ?? "";
    if (token === "{") return group();
    if (token === "~" || token === "√") return { type: token === "~" ? "hat" : "root", body: atom() };
    if (token.startsWith("$")) return slots[token.slice(1)] ?? variable(token.slice(1));
    if (token.startsWith("'")) return { type: "word", text: token.slice(1, -1) };
    if (/\d/.test(token)) return number(token);
    return /\p{L}/u.test(token) ? variable(token) : sign(token);
  }

  function group(): Expression {
    const items: Expression[] = [];
    while (tokens.length && tokens[0] !== "}") {
      let item = atom();
      for (let type = infix[tokens[0] ?? ""]; type; type = infix[tokens[0] ?? ""]) {
        tokens.shift();
        item = { type, first: item, second: atom() };
      }
      items.push(item);
    }
    tokens.shift();
    return items.length === 1 && items[0] ? items[0] : row(...items);
  }

  return group();
}

const SUBSCRIPTS = ["0123456789tijklnT+−", "₀₁₂₃₄₅₆₇₈₉ₜᵢⱼₖₗₙᴛ₊₋"] as const;
const SUPERSCRIPTS = ["0123456789T−*", "⁰¹²³⁴⁵⁶⁷⁸⁹ᵀ⁻*"] as const;

function plainScript(script: Expression, [from, to]: readonly [string, string], opening: string): string {
  const text = toPlainText(script);
  const small = [...text.replace(/[ ,]/g, "")].map((char) => to.charAt(from.indexOf(char)));
  const hasName = (script.type === "row" ? script.items : [script]).some((item) => item.type === "name");
  return small.includes("") || hasName ? `${opening}${text}]` : small.join("");
}

/** One line of Unicode, for titles, labels and canvas: "δ₄(Loaded)", "a[Fair, Loaded]". */
export function toPlainText(expression: Expression): string {
  switch (expression.type) {
    case "number":
      return formatWritten(expression);
    case "row":
      return expression.items.map(toPlainText).join("");
    case "sub":
      return toPlainText(expression.first) + plainScript(expression.second, SUBSCRIPTS, "[");
    case "sup":
      return toPlainText(expression.first) + plainScript(expression.second, SUPERSCRIPTS, "^[");
    case "fraction":
      return `(${toPlainText(expression.first)}) / (${toPlainText(expression.second)})`;
    case "hat":
      return `${toPlainText(expression.body)}\u0302`;
    case "root":
      return `√(${toPlainText(expression.body)})`;
    case "sign":
      return expression.text.replace(/[=|·+−/≈]/, " $& ").replace(",", ", ");
    default:
      return "body" in expression ? toPlainText(expression.body) : expression.text;
  }
}
