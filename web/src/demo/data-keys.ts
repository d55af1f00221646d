import { encodeObservations } from "../library/encode.ts";
import { HmmError } from "../library/errors.ts";
import type { Model } from "../library/types.ts";
import { problemText } from "../text/links.ts";
import { type Data, defaultRoll, type GivenData, type GivenSequence } from "./demo.ts";
import { choice, integer, list, rows, text, type Values } from "./settings/codecs.ts";

export const dataCodecs = {
  length: integer(),
  seed: integer(),
  obs: text,
  truth: text,
  obsName: text,
  obsFormat: choice(["fasta"]),
  obsLabels: list(text),
  /** Several sequences, one a row: name, observations, true states, format, then any labels. */
  sequences: rows(text),
};

export type DataKeys = Values<typeof dataCodecs>;

function sequenceFromRow([name, obs = "", truth, format, ...labels]: readonly (
  | string
  | undefined
)[]): GivenSequence {
  return {
    ...(name && { name }),
    obs,
    ...(truth && { truth }),
    ...(labels.length > 0 && { labels: labels as string[] }),
    ...(format === "fasta" && { format }),
  };
}

function sequenceToRow({ name = "", obs, truth = "", format, labels = [] }: GivenSequence): string[] {
  const row = [name, obs, truth, format ?? ""].concat(labels);
  return labels.length ? row : row.slice(0, Math.max(2, row.findLastIndex(Boolean) + 1));
}

function sameSequence(a: GivenSequence, b: GivenSequence): boolean {
  const [rowA, rowB] = [sequenceToRow(a), sequenceToRow(b)];
  return rowA.length === rowB.length && rowA.every((cell, index) => cell === rowB[index]);
}

/** The keys that turn `base` into `data`, but for the rolling model. With no base, all of them. */
export function dataToKeys(data: Data, base?: Data): DataKeys {
  if (data.kind === "rolled") {
    const from = base?.kind === "rolled" ? base : undefined;
    return {
      ...(data.length !== from?.length && { length: data.length }),
      ...(data.seed !== from?.seed && { seed: data.seed }),
    };
  }
  if (data.sequences.length !== 1) return { sequences: data.sequences.map(sequenceToRow) };
  const [only] = data.sequences;
  if (base?.kind === "given" && sameSequence(only, base.sequences[0])) return {};
  return {
    obs: only.obs,
    ...(only.truth && { truth: only.truth }),
    ...(only.name && { obsName: only.name }),
    ...(only.format && { obsFormat: only.format }),
    ...(only.labels?.length ? { obsLabels: only.labels } : {}),
  };
}

/** How many observations the text holds, or undefined when it does not parse, which the page reports. */
export function countObservations(model: Model, { sequences }: GivenData): number | undefined {
  try {
    return sequences.reduce((count, { obs }) => count + encodeObservations(model, obs).length, 0);
  } catch (error) {
    if (error instanceof HmmError) return undefined;
    throw error;
  }
}

/** The characters of text in the data: a cheap measure of how large a link or file would be. */
export function dataSize(data: Data): number {
  if (data.kind === "rolled") return 0;
  const size = ({ obs, truth = "", labels = [] }: GivenSequence) =>
    obs.length + truth.length + 4 * labels.length;
  return data.sequences.reduce((sum, sequence) => sum + size(sequence), 0);
}

export function dataFromKeys(keys: DataKeys, base: Data, model: Model, problems: string[]): Data {
  const { length, seed, obs, truth, obsName, obsFormat, obsLabels, sequences } = keys;
  const reportUnused = (used: string, ...names: (keyof DataKeys)[]) => {
    for (const name of names) if (name in keys) problems.push(problemText.unused(name, used));
  };
  const details = ["truth", "obsName", "obsFormat", "obsLabels"] as const;
  const describe = (from: GivenSequence) =>
    sequenceFromRow(
      [obsName ?? from.name, from.obs, truth ?? from.truth, obsFormat ?? from.format].concat(
        obsLabels ?? from.labels ?? [],
      ),
    );

  if (sequences || obs !== undefined) {
    if (sequences) reportUnused("sequences", "obs", ...details);
    // With both `length` and `seed`, this is a rolled demo that has been given data: `{ ...demo, obs }`.
    if (length === undefined) reportUnused("obs", "seed");
    const data: GivenData = {
      kind: "given",
      sequences: sequences?.map(sequenceFromRow) ?? [describe({ obs: obs ?? "" })],
    };
    if (length !== undefined && seed === undefined) {
      const found = countObservations(model, data) ?? length;
      if (found !== length) problems.push(problemText.wrongLength(length, found));
    }
    return data;
  }
  if (base.kind === "given" && length === undefined && seed === undefined) {
    return { kind: "given", sequences: base.sequences.map(describe) };
  }
  for (const name of details) if (name in keys) problems.push(problemText.needsObs(name));
  const from = base.kind === "rolled" ? base : defaultRoll;
  return { kind: "rolled", length: length ?? from.length, seed: seed ?? from.seed };
}
