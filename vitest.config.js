import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      { test: { name: "library", include: ["tests/library/**/*.test.{ts,js}"], testTimeout: 60_000 } },
    ],
  },
});
