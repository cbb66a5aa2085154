import { defineConfig } from "tsup";

export default defineConfig({
  entry: { index: "src/index.ts", en: "src/en/index.ts", internal: "src/internal.ts" },
  format: "esm",
  platform: "neutral",
  target: "es2023",
  clean: true,
  dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
});
