import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // These tests start real processes, which are slow on a busy machine, and would speak its language.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: { LC_ALL: "C.UTF-8" },
  },
});
