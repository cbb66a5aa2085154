import { cp, writeFile } from "node:fs/promises";
import type { Options } from "tsup";
import { appConfig } from "../../scripts/bundling/app-config.ts";

const app = appConfig("src/main.ts");

export default {
  ...app,
  // Node loads CommonJS without starting its ES module loader, which would be a sixth of the wait for the first prompt.
  format: "cjs",
  esbuildOptions(options, context) {
    app.esbuildOptions?.(options, context);
    // An import() of a chunk, such as a language, would start that loader after all.
    options.supported = { "dynamic-import": false };
  },
  // With this, rollup turns the chunks into CommonJS. Without it sucrase does, and mangles minified code.
  treeshake: true,
  outExtension: () => ({ js: ".js" }),
  define: { "import.meta.dirname": "__dirname" },
  async onSuccess() {
    await writeFile("dist/package.json", '{ "type": "commonjs" }\n');
    // `wordgames page` needs these parts of the web app's build wherever it is installed.
    await cp("node_modules/@wordgames/web/dist/page", "dist/page", { recursive: true });
  },
} satisfies Options;
