function range(min: number, max: number): string {
  const open = (bound: number) => Math.abs(bound) >= Number.MAX_SAFE_INTEGER;
  return `${open(min) ? "" : ` from ${min}`}${open(max) ? "" : ` up to ${max}`}`;
}

/** Each completes "… must be". */
export const expected = {
  integer: (min: number, max: number) => `a whole number${range(min, max)}`,
  number: (min: number, max: number) => `a number${range(min, max)}`,
  boolean: "true or false",
  choice: (words: readonly string[]) => `one of ${words.join(", ")}`,
  text: "text",
  probability: "a probability",
  list: (item: string, depth: number) =>
    depth ? `rows, each ${item}` : `a list in which each entry is ${item}`,
};
