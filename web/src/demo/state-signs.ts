/** States such as A+, C+, A- and C- fall into groups by their last sign. Gives each state's, if all have one. */
export function signsOf(states: readonly string[]): string[] | undefined {
  const signs = states.map((name) => /.([+\-−])$/u.exec(name)?.[1] ?? "");
  const kinds = new Set(signs).size;
  return signs.every(Boolean) && kinds > 1 && kinds < states.length ? signs : undefined;
}
