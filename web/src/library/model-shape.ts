import * as v from "valibot";
import { errorText, failureText } from "../text/errors.ts";
import { HmmError, type Notice, type Place } from "./errors.ts";
import { checkLimit } from "./limits.ts";
import { readNumber, readProbability } from "./probability.ts";
import type { Model, Probability, Table } from "./types.ts";

const { expected } = errorText;

// Cells are read by `readRow`, whose errors can name the state and the symbol.
const row = v.custom<readonly unknown[]>(
  (cells) => Array.isArray(cells) || ArrayBuffer.isView(cells),
  expected.row,
);
const table = v.array(row, expected.table);
const names = v.array(
  v.pipe(v.union([v.string(), v.number()], expected.name), v.transform(String)),
  expected.names,
);
const common = {
  states: names,
  start: row,
  transitions: table,
  end: v.nullish(row),
  asTyped: v.optional(v.boolean(expected.flag)),
};
const withSymbols = v.object({ ...common, symbols: names, emissions: table }, expected.model);
const withFamily = v.object(
  {
    ...common,
    emissions: v.variant(
      "family",
      [
        v.object({ family: v.literal("poisson"), rates: row }),
        v.object({ family: v.literal("gaussian"), means: row, sds: row }),
      ],
      expected.emissions,
    ),
  },
  expected.model,
);

function parse(input: unknown) {
  const schema = v.is(v.object({ emissions: row }), input) ? withSymbols : withFamily;
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (success) {
    const ignored = Object.keys(input as object).filter((key) => !Object.hasOwn(schema.entries, key));
    return { shape: output, ignored };
  }
  const [issue] = issues;
  const path = issue.path?.map(({ key }) => key as string | number) ?? [];
  const message = errorText.shape(path, issue.input, issue.message);
  throw new HmmError("invalid-model", message, path.length > 0 ? { table: String(path[0]) } : {});
}

export function checkNames(table: "states" | "symbols", list: readonly string[]): void {
  if (list.length === 0) throw new HmmError(`no-${table}`, failureText[`no-${table}`](), { table });
  checkLimit(table, list.length);
  const seen = new Set<string>();
  list.forEach((name, row) => {
    if (name === "" || name === "?") {
      throw new HmmError("invalid-name", errorText.invalidName(table, row + 1, name), { table, row });
    }
    if (seen.has(name))
      throw new HmmError("duplicate-name", errorText.duplicateName(table, name), { table, row });
    seen.add(name);
  });
}

/** Checks everything but the numbers' ranges and sums, and gives a copy with each cell in its stored form. */
export function readModel(input: unknown): { model: Model; notices: Notice[] } {
  const { shape, ignored } = parse(input);
  const { states, emissions, end, asTyped } = shape;
  const symbols = "symbols" in shape ? shape.symbols : undefined;
  const names = { states, ...(symbols && { symbols }) };
  checkNames("states", states);
  if (symbols) {
    checkNames("symbols", symbols);
    checkLimit("emissionEntries", states.length * symbols.length);
  }

  function checkSize(found: number, most: number, place: Place): void {
    if (found === most) return;
    throw new HmmError(
      "wrong-size",
      failureText["wrong-size"]({ ...place, names, value: found, most }),
      place,
    );
  }

  function readRow<Cell>(
    cells: readonly unknown[],
    read: (text: string) => Cell | undefined,
    placeOf: (index: number) => Place,
  ): (Cell | number)[] {
    return Array.from(cells, (cell, index) => {
      const stored = typeof cell === "number" ? cell : typeof cell === "string" ? read(cell) : undefined;
      if (stored !== undefined) return stored;
      const place = placeOf(index);
      const code = read === readNumber ? "invalid-parameter" : "invalid-probability";
      throw new HmmError(code, failureText[code]({ ...place, names, value: cell, most: 0 }), place);
    });
  }

  function perState<Cell>(
    table: string,
    cells: readonly unknown[],
    read: (text: string) => Cell | undefined,
  ) {
    checkSize(cells.length, states.length, { table });
    return readRow(cells, read, (index) =>
      table === "start" ? { table, row: 0, column: index } : { table, row: index },
    );
  }

  function readTable(table: string, rows: Table<unknown>, width: number): Probability[][] {
    if (rows.length !== states.length && rows.length === width && rows[0].length === states.length) {
      throw new HmmError("wrong-size", errorText.transposedShape, { table });
    }
    checkSize(rows.length, states.length, { table });
    return rows.map((cells, row) => {
      checkSize(cells.length, width, { table, row });
      return readRow(cells, readProbability, (column) => ({ table, row, column }));
    });
  }

  function readEmissions(): Model["emissions"] {
    if (Array.isArray(emissions)) return readTable("emissions", emissions, symbols?.length ?? 0);
    const { family } = emissions;
    if (family === "poisson") return { family, rates: perState("rates", emissions.rates, readNumber) };
    const means = perState("means", emissions.means, readNumber);
    return { family, means, sds: perState("sds", emissions.sds, readNumber) };
  }

  const model = {
    ...names,
    start: perState("start", shape.start, readProbability),
    transitions: readTable("transitions", shape.transitions, states.length),
    emissions: readEmissions(),
    ...(end && { end: perState("end", end, readProbability) }),
    ...(asTyped && { asTyped }),
  };
  return {
    model,
    notices: ignored.map((key) => ({ code: "ignored-key", message: errorText.ignoredKey(key) })),
  };
}
