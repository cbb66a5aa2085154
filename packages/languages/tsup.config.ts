import { copyFileSync, cpSync } from "node:fs";
import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/index.ts", "src/*/pack.ts", "src/*/messages.ts"],
  format: "esm",
  platform: "neutral",
  target: "es2023",
  clean: true,
  // Drops the bare imports between chunks, which bundlers would warn of.
  treeshake: { moduleSideEffects: false },
  esbuildOptions(options) {
    options.charset = "utf8";
  },
  // With core's types copied in, the package depends on nothing, and works under the root package's name too.
  dts: { compilerOptions: { ignoreDeprecations: "6.0", paths: { "@wordgames/core/*": ["../core/dist/*.d.ts"] } } },
  async onSuccess() {
    copyFileSync("NOTICE.md", "dist/NOTICE.md");
    copyFileSync("../../LICENSE", "dist/LICENSE");
    cpSync("licences", "dist/licences", { recursive: true });
  },
});
