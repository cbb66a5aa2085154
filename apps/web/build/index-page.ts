import { readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import type { Plugin } from "../../../scripts/bundling/notices.ts";

/** Writes dist/index.html, which names the entry's files and preloads its chunks, so that all come at once. */
export function indexPage(): Plugin {
  return {
    name: "index-page",
    setup(build) {
      build.onEnd(({ metafile }) => {
        const outputs = Object.entries(metafile?.outputs ?? {});
        const outputOf = (source: string) => outputs.find(([, { entryPoint }]) => entryPoint === source);
        const [main, more] = [outputOf("src/main.tsx"), outputOf("src/styles/more.css")];
        // The build has failed, and says why.
        if (!main || !more) return;
        const [script, { cssBundle = "", imports }] = main;
        const address = (path: string): string => posix.relative("dist", path);
        const tags = [
          `<link rel="stylesheet" href="${address(cssBundle)}">`,
          `<script type="module" src="${address(script)}"></script>`,
          ...imports
            .filter(({ kind }) => kind === "import-statement")
            .map(({ path }) => `<link rel="modulepreload" href="${address(path)}">`),
        ];
        const page = readFileSync("public/index.html", "utf8").replace("more.css", address(more[0]));
        writeFileSync("dist/index.html", page.replace("<!-- bundle -->", tags.join("\n    ")));
      });
    },
  };
}
