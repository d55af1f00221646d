// The program's three parts, in the order that they run. Each needs those before it, and can be the last.
import "./worker-end.js";
import "./element-end.js";
import "../../src/page.ts";
