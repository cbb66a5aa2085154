import type { Options } from "tsup";
import { appConfig } from "../../scripts/bundling/app-config.ts";

const shared = appConfig("src/main.ts");

export default {
  ...shared,
  format: "esm",
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
  },
  // Ink loads these two only for someone who has installed React's developer tools.
  noExternal: [/^(?!(react-devtools-core|ws)$)/],
  external: ["react-devtools-core", "ws"],
} satisfies Options;
