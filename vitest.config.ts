import { defineConfig } from "vitest/config";

const END_TO_END = "checks/end-to-end/**/*.test.ts";
/** The tests that call `vi.mock`, which would last into the next file of a shared process. */
const MOCKING = "packages/node/src/store/**/*.test.ts";
/** The web app's tests, in a stand-in for a browser. */
const WEB = "apps/web/**/*.test.{ts,tsx}";

export default defineConfig({
  // So that vitest does the same from any folder.
  root: import.meta.dirname,
  // The apps' tsconfig.json leave the tests out, so their JSX setting does not reach them.
  oxc: { jsx: { runtime: "automatic", development: false } },
  test: {
    tags: [{ name: "slow", description: "Run by `npm run test:release`, and not by `npm test`." }],
    // Many tests start real processes, which are slow on a busy machine, and would speak its language.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    env: { LC_ALL: "C.UTF-8" },
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: "100%",
    // Built code runs as it is shipped, which is also quicker than through Vite.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      {
        extends: true,
        test: {
          name: "workspace",
          include: ["{apps,packages,checks}/**/*.test.{ts,tsx}"],
          exclude: ["**/node_modules", "**/dist", END_TO_END, MOCKING, WEB],
          // A new process for each file would load every library again.
          isolate: false,
          setupFiles: "checks/support/fresh-start.ts",
          env: {
            // No test here uses the network, and reading extra certificates doubles the time that Node takes to start.
            NODE_EXTRA_CA_CERTS: "",
            // React as it is shipped, which draws a third faster.
            NODE_ENV: "production",
          },
        },
      },
      { extends: true, test: { name: "mocking", include: [MOCKING] } },
      {
        extends: true,
        oxc: { jsx: { importSource: "preact" } },
        test: {
          name: "web",
          include: [WEB],
          environment: "happy-dom",
          isolate: false,
          setupFiles: ["checks/support/fresh-start.ts", "apps/web/test/fresh-browser.ts"],
        },
      },
      { extends: true, test: { name: "end-to-end", include: [END_TO_END] } },
    ],
  },
});
