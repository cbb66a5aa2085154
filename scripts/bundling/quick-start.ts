// Plugins that take work out of an app's start-up. bench/start-up.mjs shows what they are worth.
import { isAscii } from "node:buffer";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Plugin } from "./notices.ts";

const LONG_LIST_BYTES = 10_000;

/** An ES import of a Node module reads all its exports, and so loads whatever Node would have loaded on demand. */
export function lazyBuiltins(): Plugin {
  return {
    name: "lazy-builtins",
    setup(build) {
      build.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: "builtin", sideEffects: false }));
      build.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
        contents: `module.exports = process.getBuiltinModule("${path}");`,
      }));
    },
  };
}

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
        const read = 'process.getBuiltinModule("node:fs").readFileSync';
        return {
          contents: `export default ${read}(import.meta.dirname + "/${name}").toString("${encoding}");`,
          loader: "js",
        };
      });
    },
  };
}
