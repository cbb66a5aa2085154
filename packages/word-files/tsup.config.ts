import { defineConfig } from "tsup";
import { CORE_SOURCES } from "../../scripts/bundling/app-config.ts";
import { notices } from "../../scripts/bundling/notices.ts";

// Everything is built in, core's code and types too. No registry has our packages, and the git install has no
// dependencies, so there is nowhere else to get them from.
export default defineConfig({
  entry: { index: "src/index.ts", node: "src/node/index.ts" },
  format: "esm",
  // The libraries' builds for browsers need nothing from Node and run there too, so one build serves both.
  platform: "browser",
  target: "es2023",
  clean: true,
  noExternal: [/^(?!node:)/],
  external: [/^node:/],
  removeNodeProtocol: false,
  // Drops the bare imports between chunks, which bundlers would warn of.
  treeshake: { moduleSideEffects: false },
  esbuildPlugins: [notices({ hasWords: false })],
  esbuildOptions(options) {
    options.alias = CORE_SOURCES;
  },
  dts: {
    entry: { index: ".types/index.d.ts", node: ".types/node/index.d.ts" },
    compilerOptions: { ignoreDeprecations: "6.0", paths: { "@wordgames/core": ["../core/dist/index.d.ts"] } },
  },
});
