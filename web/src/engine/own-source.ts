// The build wraps the page, the element and the worker in one self-contained function (web/build/program.js).
// Its source text starts the worker and fills a downloaded page, so no code ships twice and nothing is fetched.
import { packedBinary } from "../library/binary.ts";
import { withInlineScript } from "./inline-script.js";

declare const hmmTrellisProgram: (entry: string, binary?: string) => unknown;
declare const hmmTrellisPageHtml: string;

export const workerSource = (): string => `(${hmmTrellisProgram})("worker")`;

/**
 * The whole page in one file, as hmm-trellis.html is once it has unpacked itself.
 * @param edit Changes the page's few lines of HTML (web/index.html) before the script goes in.
 */
export function oneFilePage(edit: (html: string) => string): string {
  return withInlineScript(edit(hmmTrellisPageHtml), `(${hmmTrellisProgram})("page","${packedBinary()}");`);
}
