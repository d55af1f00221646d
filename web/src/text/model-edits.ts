interface Size {
  rows: number;
  columns: number;
}

const size = ({ rows, columns }: Size) => `${rows} × ${columns}`;

/** Why an edit of the model was refused, and the names that new parts get. */
export const editText = {
  unreadable: (text: string) =>
    `${text.trim() ? `“${text}” is not a number` : "The cell is empty"}. Write it like 0.05, 0,05, 1/6 or 5%.`,
  blockTooLarge: (block: Size, room: Size) =>
    `The pasted block is ${size(block)}, but only ${size(room)} cells fit from here. Start further up or left, add states or symbols first, or copy the whole table from a spreadsheet with its headings.`,
  invalidName: "A name cannot be empty or “?”, which stands for a missing value.",
  duplicateName: (name: string) => `The name “${name}” is already in use.`,
  lastOne: "A model needs at least one state and one symbol.",
  newState: (number: number) => `State ${number}`,
};
