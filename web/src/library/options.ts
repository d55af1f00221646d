import * as v from "valibot";
import { errorText } from "../text/errors.ts";
import { HmmError } from "./errors.ts";

const { expected } = errorText;

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER) {
  const accepts = (value: unknown) =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  return v.custom<number>(accepts, expected.wholeNumber(least, most));
}

export const nonNegative = v.custom<number>(
  (value) => Number.isFinite(value) && Number(value) >= 0,
  expected.nonNegative,
);

export const positive = v.custom<number>(
  (value) => Number.isFinite(value) && Number(value) > 0,
  expected.positive,
);

export const seed = v.optional(wholeNumber(0), 0);

/** A reader that fills in defaults, and refuses a bad value or a misspelt option by name. */
export function optionReader<Entries extends v.ObjectEntries>(
  entries: Entries,
): (options?: unknown) => v.InferOutput<v.StrictObjectSchema<Entries, undefined>> {
  const schema = v.strictObject(entries);
  return (options: unknown = {}) => {
    const { success, output, issues } = v.safeParse(schema, options, { abortEarly: true });
    if (success) return output;
    const [{ path, input, message }] = issues;
    const option = path && String(path[0].key);
    const text =
      option !== undefined && Object.hasOwn(entries, option)
        ? errorText.option(option, input, message)
        : errorText.unknownOption(option, Object.keys(entries));
    throw new HmmError("invalid-option", text, { option });
  };
}
