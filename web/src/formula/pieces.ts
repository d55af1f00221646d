import { type Expression, row } from "./expression.ts";

/** The most factors that are kept together on one line. */
const LONGEST_RUN = 3;

/** An expression's parts in reading order, with rows dissolved. */
export function flatten(expression: Expression): Expression[] {
  return expression.type === "row" ? expression.items.flatMap(flatten) : [expression];
}

const signOf = (expression: Expression | undefined) => (expression?.type === "sign" ? expression.text : "");

/** Cuts a line into the rows between which it may wrap: at its loosest operators, never inside a symbol. */
export function pieces(line: Expression): Expression[] {
  const cut: Expression[][] = [[]];
  for (const item of flatten(line)) {
    const current = cut.at(-1) ?? [];
    const before = signOf(current.at(-1));
    const terms = current.filter((part) => part.type === "term");
    const isLong = terms.length >= LONGEST_RUN || terms.some(({ body }) => "power" in body);
    const isLoose =
      /[=+/]/.test(signOf(item)) || (/[·−]/.test(signOf(item)) && (/[)\]]/.test(before) || isLong));
    if (current.length && (isLoose || before === ",")) cut.push([item]);
    else current.push(item);
  }
  return cut.map((items) => row(...items));
}
