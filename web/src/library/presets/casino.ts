import type { Preset } from "./preset.ts";

const book = "Durbin, Eddy, Krogh and Mitchison (1998), Biological Sequence Analysis";

const dice = {
  model: {
    states: ["Fair", "Loaded"],
    symbols: ["1", "2", "3", "4", "5", "6"],
    start: [0.5, 0.5],
    transitions: [
      [0.95, 0.05],
      [0.1, 0.9],
    ],
    emissions: [
      ["1/6", "1/6", "1/6", "1/6", "1/6", "1/6"],
      [0.1, 0.1, 0.1, 0.1, 0.1, 0.5],
    ],
  },
  marked: "6",
};

export const casino: Preset = {
  ...dice,
  source: `Dice from ${book}; rolls simulated`,
  length: 300,
  seed: 594502383,
  notation: "rabiner",
};

export const casino163: Preset = {
  ...dice,
  source: `Dice from ${book}; the first three simulated rolls`,
  obs: "163",
  truth: "Loaded Loaded Loaded",
  notation: "rabiner",
};

const durbinDice =
  "FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFLLLLLLLLLLLLLLL" +
  "LLLLLLFFFFFFFFFFFFLLLLLLLLLLLLLLLLFFFLLLLLLLLLLLLLLFFFFFFFFF" +
  "FFFFFFFFLLLLLLLLLLLLLFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFLL" +
  "LLLLLLLLFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF" +
  "FFFFFFFFFFFFFFFFFFFFFFFFFFFLLLLLLLLLLLLLLLLLLLLLLFFFFFFFFFFF";

export const durbin: Preset = {
  ...dice,
  source: `${book}, figure 3.5`,
  obs:
    "315116246446644245311321631164152133625144543631656626566666" +
    "651166453132651245636664631636663162326455236266666625151631" +
    "222555441666566563564324364131513465146353411126414626253356" +
    "366163666466232534413661661163252562462255265252266435353336" +
    "233121625364414432335163243633665562466662632666612355245242",
  truth: Array.from(durbinDice, (die) => (die === "F" ? "Fair" : "Loaded")).join(" "),
  notation: "durbin",
};
