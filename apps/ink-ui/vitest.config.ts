import { defineConfig } from "vitest/config";

export default defineConfig({
  // tsconfig.json leaves the tests out, so its JSX setting does not reach them.
  oxc: { jsx: { runtime: "automatic" } },
  // The messages would otherwise follow the machine's language.
  test: { testTimeout: 120_000, hookTimeout: 60_000, env: { LC_ALL: "C.UTF-8" } },
});
