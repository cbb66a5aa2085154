import { copyFileSync, cpSync, readdirSync } from "node:fs";
import { defineConfig } from "tsup";

const ENTRIES = readdirSync("src", { recursive: true, encoding: "utf8" }).flatMap(
  (path) =>
    path.replaceAll("\\", "/").match(/^(index|catalogue|\w+\/pack|\w+\/messages|(en\/)?texts\/[\w-]+)\.ts$/)?.[1] ?? [],
);
const entriesIn = (folder: string, extension: string) =>
  Object.fromEntries(ENTRIES.map((name) => [name, `${folder}/${name}${extension}`]));

export default defineConfig({
  entry: entriesIn("src", ".ts"),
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
  dts: {
    // From source, tsup would check the whole package once for each entry. tsc has declared it already, in one pass.
    entry: entriesIn(".types", ".d.ts"),
    compilerOptions: { ignoreDeprecations: "6.0", paths: { "@wordgames/core/*": ["../core/dist/*/index.d.ts"] } },
  },
  async onSuccess() {
    copyFileSync("NOTICE.md", "dist/NOTICE.md");
    copyFileSync("../../LICENSE", "dist/LICENSE");
    cpSync("licences", "dist/licences", { recursive: true });
  },
});
