// Reading a file and decoding it with two states, at sizes ten times apart, each in a new process.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { summarise } from "../measure.js";
import { atMost, figure, milliseconds, startTable } from "../report.js";
import { settings } from "../settings.js";

const program = fileURLToPath(new URL("../peers/read-file.js", import.meta.url));

function measure(format, length) {
  const runs = Array.from({ length: settings.rounds }, () =>
    JSON.parse(execFileSync(process.execPath, [program, format, length], { encoding: "utf8" })),
  );
  const of = (pick) => summarise(runs.map(pick));
  return {
    read: of((run) => run.read[settings.clock]),
    decode: of((run) => run.decode[settings.clock]),
    megabytes: of((run) => run.megabytes).median,
  };
}

export function reading() {
  const columns = ["File", "readData, ms", "Decoding, ms", "Peak added, MB"];
  const print = startTable("Reading a file, then Viterbi and posterior with 2 states", columns, 20);
  return ["FASTA", "CSV"].flatMap((format) => {
    const [, smaller, larger] = [100_000, 1_000_000, 10_000_000].map((length) => {
      const { read, decode, megabytes } = measure(format, length);
      print([
        `${format} × ${length.toLocaleString("en")}`,
        milliseconds(read),
        milliseconds(decode),
        figure(megabytes),
      ]);
      return { seconds: read.median + decode.median, megabytes };
    });
    return [
      atMost(`${format}, time for 10× the data`, 12, larger.seconds / smaller.seconds),
      atMost(`${format}, memory for 10× the data`, 12, larger.megabytes / smaller.megabytes),
    ];
  });
}
