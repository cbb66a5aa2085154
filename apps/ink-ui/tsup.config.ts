import { resolve } from "node:path";
import { appConfig } from "../../scripts/bundling/app-config.ts";
import type { Plugin } from "../../scripts/bundling/notices.ts";

const leanerInk: Plugin = {
  name: "leaner-ink",
  setup(build) {
    // React's developer tools need a package that is not installed.
    build.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: "" }));
    build.onResolve({ filter: /^string-width$/ }, () => ({ path: resolve("src/ink-parts/string-width.ts") }));
    build.onResolve({ filter: /^@alcalzone\/ansi-tokenize$/ }, () => ({ path: resolve("src/ink-parts/ansi-tokenize.ts") }));
  },
};

export default appConfig("src/main.ts", [leanerInk]);
