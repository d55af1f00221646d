import { HmmTrellis } from "../../src/element/index.ts";

if (hmmTrellisEntry === "element") hmmTrellisReturn({ HmmTrellis });
