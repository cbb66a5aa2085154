import { copyFileSync, cpSync } from "node:fs";
import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/index.ts", "src/*/index.ts"],
  format: "esm",
  platform: "neutral",
  target: "es2023",
  clean: true,
  // Drops the bare imports between chunks, which bundlers would warn of.
  treeshake: { moduleSideEffects: false },
  esbuildOptions(options) {
    options.charset = "utf8";
  },
  dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  async onSuccess() {
    copyFileSync("NOTICE.md", "dist/NOTICE.md");
    copyFileSync("../../LICENSE", "dist/LICENSE");
    cpSync("licences", "dist/licences", { recursive: true });
  },
});
