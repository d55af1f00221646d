import type { GivenSequence, Opened } from "../demo/demo.ts";
import { fromFile } from "../demo/file.ts";
import { checkModel } from "../library/check-model.ts";
import { alphabetOf } from "../library/encode-alphabet.ts";
import { namesToText } from "../library/encode-names.ts";
import { numbersToText } from "../library/encode-numbers.ts";
import { type Reader, STEP_CHARACTERS } from "../library/encode-steps.ts";
import { HmmError, type Notice } from "../library/errors.ts";
import { checkLength } from "../library/limits.ts";
import { readText } from "../library/read/text.ts";
import type { Reading, ReadOptions, Understanding } from "../library/read/types.ts";
import type { Encoded } from "../library/types.ts";

const FIRST_SHOWN = 40;
const SEQUENCES_SHOWN = 3;
/** Whole numbers of no more kinds than this may well be labels, like the faces of a die. */
const MOST_NUMBERED_SYMBOLS = 20;

/** Data that were read, as the demo holds them and as the preview describes them. */
export interface ImportedData {
  sequences: GivenSequence[];
  notices: Notice[];
  length: number;
  missing: number;
  /** The symbols that occur, in order; for numbers, only when they could be labels. */
  symbols: string[] | undefined;
  range: [least: number, most: number] | undefined;
  /** The names that the true states use. */
  states: readonly string[];
  /** How the first sequences begin. */
  beginnings: { name: string | undefined; tokens: string[]; continues: boolean }[];
}

export interface Imported extends Understanding {
  data?: ImportedData;
  /** Why the data cannot be used with the model that was given. */
  misfit?: Notice;
  /** Why nothing can be imported. */
  refusal?: Notice;
  opened?: Opened;
}

const inOrder = new Intl.Collator("en", { numeric: true }).compare;

function* describe(reading: Reading): Reader<ImportedData> {
  const { symbols, states, format, notices } = reading;
  const alphabet = symbols && alphabetOf(symbols, "symbol");
  const isMissing = (value: number) => (symbols ? value < 0 : Number.isNaN(value));
  const spell = (value: number) => (isMissing(value) ? "?" : (symbols?.[value] ?? String(value)));
  const length = reading.sequences.reduce((sum, { observations }) => sum + observations.length, 0);
  const seen = new Set<number>();
  let [least, most, missing, done] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 0, 0];

  function write(block: Encoded): string {
    for (const value of block) {
      if (isMissing(value)) missing++;
      else if (symbols || seen.size <= MOST_NUMBERED_SYMBOLS) seen.add(value);
      if (value < least) least = value;
      if (value > most) most = value;
    }
    done += block.length;
    return alphabet ? namesToText(alphabet, block) : numbersToText(block);
  }

  const sequences: GivenSequence[] = [];
  for (const { name, observations, truth, labels } of reading.sequences) {
    const blocks: string[] = [];
    for (let first = 0; first < observations.length; first += STEP_CHARACTERS) {
      blocks.push(write(observations.subarray(first, first + STEP_CHARACTERS)));
      yield done / length;
    }
    sequences.push({
      name,
      obs: blocks.join(alphabet?.spelled ? "" : " "),
      truth: truth && namesToText(alphabetOf(states, "state"), truth),
      labels,
      format: format === "fasta" ? format : undefined,
    });
  }
  const areLabels = symbols || (seen.size <= MOST_NUMBERED_SYMBOLS && [...seen].every(Number.isInteger));
  const isBases = format === "fasta" && symbols?.length === 4;
  return {
    sequences,
    notices,
    length,
    missing,
    symbols: isBases ? [...symbols] : areLabels ? [...seen].map(spell).sort(inOrder) : undefined,
    range: symbols || missing === length ? undefined : [least, most],
    states,
    beginnings: reading.sequences.slice(0, SEQUENCES_SHOWN).map(({ name, observations }) => ({
      name,
      tokens: Array.from(observations.subarray(0, FIRST_SHOWN), spell),
      continues: observations.length > FIRST_SHOWN,
    })),
  };
}

/** Maps a reader's progress onto one half of the whole. */
function* half<Result>(reader: Reader<Result>, from: number): Reader<Result> {
  for (;;) {
    const step = reader.next();
    if (step.done) return step.value;
    yield from + step.value / 2;
  }
}

function noticeOf(error: unknown): Notice {
  if (error instanceof HmmError) return error.toJSON();
  throw error;
}

/** A model with a faulty row still opens, since the page offers to mend it. One past a limit does not. */
function refusalOf({ demo: { model, data } }: Opened): Notice | undefined {
  try {
    if (data.kind === "rolled") checkLength(data.length, model.states.length);
    checkModel(model);
  } catch (error) {
    if (noticeOf(error).code === "limit") return noticeOf(error);
  }
  return undefined;
}

/** Opens a model or demo; or reads data for the model, and failing that for a new one. */
export function* importFile(text: string, options: ReadOptions): Reader<Imported> {
  const { demo, problems } =
    !options.format && /^\s*\{/.test(text) ? fromFile(text) : { demo: undefined, problems: [] };
  if (demo) {
    const refusal = refusalOf({ demo, problems });
    return refusal ? { refusal } : { opened: { demo, problems } };
  }
  const how: Understanding = {};
  try {
    const reading = yield* half(
      readText(text, options, (found) => Object.assign(how, found)),
      0,
    );
    return { ...how, data: yield* half(describe(reading), 0.5) };
  } catch (error) {
    const fault = noticeOf(error);
    if (!options.model || fault.limit === "observations") return { ...how, refusal: fault };
    return { ...(yield* importFile(text, { ...options, model: undefined })), misfit: fault };
  }
}
