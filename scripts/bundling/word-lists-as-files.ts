import { isAscii } from "node:buffer";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Plugin } from "./notices.ts";

const LONG_LIST_BYTES = 10_000;

/** A long word list is read from a file beside the bundle, which is much quicker than parsing it as a string literal. */
export function wordListsAsFiles(): Plugin {
  return {
    name: "word-lists-as-files",
    setup(build) {
      build.onLoad({ filter: /\.txt$/ }, ({ path }) => {
        const bytes = readFileSync(path);
        if (bytes.length < LONG_LIST_BYTES) return { contents: bytes, loader: "text" };
        const name = `words/${path
          .split(/[\\/]src[\\/]/)
          .at(-1)
          ?.replace(/[\\/]/g, "-")}`;
        const encoding = isAscii(bytes) ? "latin1" : "utf8";
        mkdirSync("dist/words", { recursive: true });
        writeFileSync(`dist/${name}`, bytes);
        return {
          contents: `import { readFileSync } from "node:fs";
            export default readFileSync(import.meta.dirname + "/${name}").toString("${encoding}");`,
          loader: "js",
        };
      });
    },
  };
}
