// All that hmm-trellis.html runs as it stands. The package's own entry would bring its encoder along.
import { Decoder } from "../../../node_modules/lzma1/lib/decoder.js";
import { InputBuffer, OutputBuffer } from "../../../node_modules/lzma1/lib/streams.js";

const { archive, programLength } = hmmTrellisPacked;
const text = atob(archive);
const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
const output = new OutputBuffer();
new Decoder().decompress(new InputBuffer(packed), output);
const bytes = output.toArray();

// The notices stay readable in the file, and go back into the program for the pages that it exports.
const [notices] = document.currentScript.text.match(/\/\*![\s\S]*?\*\//);
const program = new TextDecoder().decode(bytes.subarray(0, programLength)).replace("{", () => `{${notices}`);

// A script element, unlike eval or a blob, is allowed wherever this inline script is.
const script = document.createElement("script");
script.nonce = document.currentScript.nonce;
script.binary = bytes.slice(programLength);
script.text = `(${program})("page",document.currentScript.binary)`;
document.body.append(script);
