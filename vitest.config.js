import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const project = (name) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 15_000 } },
  },
});

// Vitest would leave one core idle, which is half of a small CI machine.
export default defineConfig({
  test: { projects: ["library", "browser"].map(project), maxWorkers: availableParallelism() },
});
