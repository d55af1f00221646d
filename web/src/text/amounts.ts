import { formatCount } from "../formula/format.ts";

export const counted = (amount: number, one: string, many = `${one}s`): string =>
  `${formatCount(amount)} ${amount === 1 ? one : many}`;
