import { cpSync, rmSync } from "node:fs";
import { defineConfig } from "tsup";
import { notices } from "../../scripts/bundling/notices.ts";
import { browserConfig } from "./build/browser-config.ts";
import { firstPage } from "./build/first-page.ts";
import { indexPage } from "./build/index-page.ts";
import { buildServiceWorker } from "./build/service-worker.ts";
import { buildSinglePage } from "./build/single-page.ts";
import { writePacks } from "./build/write-packs.ts";

export default defineConfig(async () => {
  rmSync("dist", { recursive: true, force: true });
  cpSync("public", "dist", { recursive: true });
  await buildSinglePage();
  return {
    ...browserConfig({ entryNames: "assets/[name]-[hash]", chunkNames: "assets/[name]-[hash]" }),
    entry: { main: "src/main.tsx", more: "src/styles/more.css" },
    splitting: true,
    // As a string: esbuild makes a module of any other value, and imports it into every file.
    define: { BUILT_PACKS: JSON.stringify(JSON.stringify(await writePacks())) },
    esbuildPlugins: [firstPage(), indexPage(), notices()],
    onSuccess: buildServiceWorker,
  };
});
