import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { build } from "tsup";
import { browserConfig } from "./browser-config.ts";

/** Comes last, because the worker lists every other file of the site. */
export async function buildServiceWorker(): Promise<void> {
  const paths = readdirSync("dist", { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => statSync(`dist/${path}`).isFile())
    .sort();
  const digest = createHash("sha256");
  for (const path of paths) digest.update(readFileSync(`dist/${path}`));
  // Some hosts redirect index.html to its folder, and a browser refuses a kept redirect as a page.
  const files = paths.map((path) => (path === "index.html" ? "./" : path));
  await build({
    ...browserConfig(),
    config: false,
    entry: ["src/offline/service-worker.ts"],
    define: { SITE: JSON.stringify({ files, version: digest.digest("hex").slice(0, 16) }) },
  });
}
