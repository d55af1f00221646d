const count = (amount: number) => amount.toLocaleString("en");

const limitNouns = {
  states: "states",
  symbols: "symbols",
  emissionEntries: "emission entries (states × symbols)",
  observations: "observations",
  cells: "cells (states × observations)",
  bytes: "bytes",
};

/** The library's messages. Positions arrive counted from 1. */
export const errorText = {
  limit: (limit: keyof typeof limitNouns, amount: number, most: number) =>
    `${count(amount)} ${limitNouns[limit]} are too many: the limit is ${count(most)}${limit === "bytes" ? ` (${most / 1e6} MB)` : ""}.`,
};
