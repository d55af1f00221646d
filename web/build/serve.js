import { join, relative } from "node:path";
import { createServer, preview } from "vite";
import { root } from "../../wasm/toolchain/shell.js";
import { build } from "./build.js";

const site = join(root, "dist/site");

/** @param {{ port?: string }} options */
export async function start({ port }) {
  await build();
  const server = await preview({
    root,
    configFile: false,
    appType: "mpa",
    build: { outDir: site },
    preview: { port: Number(port ?? 4173) },
  });
  console.log(`HMM Trellis is at ${server.resolvedUrls?.local[0]} (Ctrl+C stops it)`);
}

/**
 * Serves a quick build, and rebuilds and reloads when the TypeScript or the C++ changes.
 * @param {{ port?: string }} options
 */
export async function develop({ port }) {
  await build({ quick: true });
  // As a public folder, the scripts are served as built: the program must stay one self-contained function.
  const server = await createServer({
    root: site,
    publicDir: site,
    configFile: false,
    appType: "mpa",
    logLevel: "error",
    cacheDir: join(root, "build/vite"),
    optimizeDeps: { noDiscovery: true },
    server: { port: Number(port ?? 5173), watch: { ignored: [`${site}/**`] } },
  });
  let queue = Promise.resolve();
  server.watcher.add(["core", "wasm", "web"].map((folder) => join(root, folder))).on("all", (event, file) => {
    if (event === "addDir") return;
    queue = queue
      .then(() => build({ quick: true }))
      .then(() => server.ws.send({ type: "full-reload" }))
      .catch((error) => console.error(`${relative(root, file)}: ${error.message}`));
  });
  await server.listen();
  console.log(`HMM Trellis is at ${server.resolvedUrls?.local[0]} and reloads as you edit`);
}
