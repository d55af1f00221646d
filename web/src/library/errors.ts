/** Where a fault lies. A module adds fields of its own by augmenting this interface. */
export interface Place {
  /** The part of the model: "start", "transitions", "emissions", "end", "rates", "states"… */
  table?: string;
  /** Indices into that table, from 0. */
  row?: number;
  column?: number;
  /** What the row adds up to. */
  sum?: number;
  /** These three count from 1, as the message does. */
  position?: number;
  sequence?: number;
  line?: number;
  /** The text that could not be used. */
  symbol?: string;
  /** The name of the limit that was passed, or of the option that was refused. */
  limit?: string;
  option?: string;
}

/** An error or a notice as plain data, which survives `postMessage` and JSON. */
export interface Notice extends Place {
  code: string;
  message: string;
}

export interface HmmError extends Notice {}

/** Bad input. `code` is stable, `message` names the place, and the place's fields are properties. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the constructor assigns the merged fields
export class HmmError extends Error {
  override readonly name = "HmmError";

  constructor(code: string, message: string, place: Place = {}) {
    super(message);
    Object.assign(this, place, { code });
  }

  static from({ code, message, ...place }: Notice): HmmError {
    return new HmmError(code, message, place);
  }

  toJSON(): Notice {
    const { name: _, ...place } = this as Notice & { name: string };
    return { ...place, message: this.message };
  }
}
