import { problemText } from "../text/links.ts";
import type { Demo, Opened } from "./demo.ts";
import { fromSpec, toSpec } from "./spec.ts";

/** The whole demo as JSON, one key a line. */
export function toFile(demo: Demo): string {
  const lines = Object.entries(toSpec(demo)).map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

/**
 * Opens a saved demo or a bare model. Never throws. `demo` is undefined for text that describes neither,
 * so that the caller keeps what it has.
 */
export function fromFile(text: string): Opened | { demo: undefined; problems: string[] } {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return { demo: undefined, problems: [problemText.notJson((error as SyntaxError).message)] };
  }
  const isDemo = ["preset", "states", "model"].some((name) => Object.hasOwn(Object(json), name));
  return isDemo ? fromSpec(json) : { demo: undefined, problems: [problemText.notADemo] };
}
