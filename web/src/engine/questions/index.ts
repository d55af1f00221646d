import * as analysis from "./analysis.ts";
import * as data from "./data.ts";
import * as evidence from "./evidence.ts";
import * as explain from "./explain.ts";
import * as exporting from "./export.ts";
import * as learn from "./learn.ts";
import * as model from "./model.ts";
import * as paths from "./paths.ts";
import * as practice from "./practice.ts";

/**
 * Every function that these files export is a question that the page can put to the worker:
 * `(session, params) => answer`, or a generator that yields between blocks of long work.
 */
export const questions = {
  ...analysis,
  ...data,
  ...evidence,
  ...explain,
  ...exporting,
  ...learn,
  ...model,
  ...paths,
  ...practice,
};
