import { spoken } from "../text/speech.ts";
import type { Expression } from "./expression.ts";

const isOperator = (base: Expression) => "text" in base && ["∑", "max", "logsumexp"].includes(base.text);

function words(expression: Expression): string {
  switch (expression.type) {
    case "variable":
    case "sign":
    case "word":
      return spoken.symbols[expression.text] ?? expression.text;
    case "name":
      return expression.text;
    case "number":
      return spoken.number(expression.digits, expression.power);
    case "row":
      return expression.items.map(words).join(" ");
    case "sub":
      return (isOperator(expression.first) ? spoken.over : spoken.sub)(
        words(expression.first),
        words(expression.second),
      );
    case "sup":
    case "fraction":
      return spoken[expression.type](words(expression.first), words(expression.second));
    case "hat":
    case "root":
    case "winner":
    case "tied":
      return spoken[expression.type](words(expression.body));
    case "result":
      return words(expression.body);
    case "term":
      return expression.body === expression.symbol ? symbolToSpeech(expression.body) : words(expression.body);
  }
}

/** A symbol's own brackets are read as "of": "alpha 2 of Loaded". */
export function symbolToSpeech(symbol: Expression): string {
  if (symbol.type !== "row") return words(symbol);
  const read = (item: Expression) => (item.type === "sign" ? spoken.inSymbol[item.text] : undefined);
  return symbol.items
    .map((item) => read(item) ?? symbolToSpeech(item))
    .join(" ")
    .trim();
}

/** An expression as a screen reader should say it. */
export function toSpeech(expression: Expression): string {
  return words(expression).replaceAll(" ,", ",");
}
