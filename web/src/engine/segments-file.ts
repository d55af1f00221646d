import { csvFile, csvLines } from "../demo/csv.ts";
import type { GivenSequence } from "../demo/demo.ts";

/** Segment k covers positions edges[k] to edges[k + 1] − 1, from 0, and begins in states[k]. */
export interface Segments {
  edges: Int32Array;
  states: Uint8Array;
}

export interface SegmentsWriter {
  add(segments: Segments, sequence: number): void;
  finish(): Blob;
}

type Sources = readonly Pick<GivenSequence, "name" | "labels">[];

/** Positions count from 1 and include both ends, as on the page. */
export function csvWriter(names: readonly string[], sources: Sources): SegmentsWriter {
  const labelled = sources.some(({ labels }) => labels);
  const headings = ["sequence", "state", "start", "end", "length"];
  const blocks: BlobPart[] = [csvLines([labelled ? [...headings, "start_label", "end_label"] : headings])];
  return {
    add({ edges, states }, sequence) {
      const { name, labels } = sources[sequence] ?? {};
      const rows = Array.from(states, (state, k) => {
        const [start, end] = [edges[k], edges[k + 1]];
        const row = [name ?? sequence + 1, names[state], start + 1, end, end - start];
        return labelled ? [...row, labels?.[start], labels?.[end - 1]] : row;
      });
      blocks.push(new Blob([csvLines(rows)]));
    },
    finish: () => csvFile(blocks),
  };
}

/** BED counts from 0, leaves out the end, and allows no white space in a field. */
export function bedWriter(names: readonly string[], sources: Sources): SegmentsWriter {
  const field = (name: string) => name.replace(/\s+/g, "_");
  const fields = names.map(field);
  const blocks: Blob[] = [];
  return {
    add({ edges, states }, sequence) {
      const record = field(sources[sequence]?.name ?? String(sequence + 1));
      const lines = Array.from(
        states,
        (state, k) => `${record}\t${edges[k]}\t${edges[k + 1]}\t${fields[state]}\n`,
      );
      blocks.push(new Blob([lines.join("")]));
    },
    finish: () => new Blob(blocks, { type: "text/plain" }),
  };
}
