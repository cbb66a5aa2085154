import { readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import type { Plugin } from "../../../scripts/bundling/notices.ts";

/** Writes dist/index.html, which names the entry's files and preloads its chunks, so that all come at once. */
export function indexPage(): Plugin {
  return {
    name: "index-page",
    setup(build) {
      build.onEnd(({ metafile }) => {
        const found = Object.entries(metafile?.outputs ?? {}).find(([, file]) => file.entryPoint === "src/main.tsx");
        if (found === undefined) return;
        const [script, { cssBundle = "", imports }] = found;
        const address = (path: string): string => posix.relative("dist", path);
        const tags = [
          `<link rel="stylesheet" href="${address(cssBundle)}">`,
          `<script type="module" src="${address(script)}"></script>`,
          ...imports
            .filter(({ kind }) => kind === "import-statement")
            .map(({ path }) => `<link rel="modulepreload" href="${address(path)}">`),
        ];
        const page = readFileSync("public/index.html", "utf8");
        writeFileSync("dist/index.html", page.replace("<!-- bundle -->", tags.join("\n    ")));
      });
    },
  };
}
