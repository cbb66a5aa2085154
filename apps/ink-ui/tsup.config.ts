import { basename, resolve } from "node:path";
import { appConfig } from "../../scripts/bundling/app-config.ts";
import type { Plugin } from "../../scripts/bundling/notices.ts";

const leanerInk: Plugin = {
  name: "leaner-ink",
  setup(build) {
    // React's developer tools need a package that is not installed.
    build.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: "" }));
    build.onResolve({ filter: /^(string-width|@alcalzone\/ansi-tokenize)$/ }, ({ path }) => ({
      path: resolve("src/ink-parts", `${basename(path)}.ts`),
    }));
    // Yoga would load Node's whole HTTP client to read WebAssembly that it holds as text. Without fetch, it decodes it.
    build.initialOptions.define = { ...build.initialOptions.define, fetch: "undefined" };
  },
};

export default appConfig("src/main.ts", [leanerInk]);
