import { awaitModule } from "../../src/engine/launched.ts";

if (hmmTrellisEntry === "worker") hmmTrellisReturn(awaitModule());
