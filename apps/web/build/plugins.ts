// The files of the site that Vite does not make from its source.
import type { Plugin } from "vite";
import { noticesFor } from "../../../scripts/bundling/notices.ts";

/** Adds texts to the site, each under its path. */
export function extraFiles(files: ReadonlyMap<string, string>): Plugin {
  return {
    name: "extra-files",
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
    configureServer({ middlewares }) {
      middlewares.use(({ url = "" }, response, next) =>
        files.has(url.slice(1)) ? response.end(files.get(url.slice(1))) : next(),
      );
    },
  };
}

/** Writes the licences of all that is in the bundle, and of `more` modules that are built apart from it. */
export function licences(more: readonly string[]): Plugin {
  return {
    name: "licences",
    generateBundle(_, bundle) {
      const modules = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
      const source = noticesFor([...modules, ...more]);
      // Links to the first name are out there. The app links to the second, since some servers hide every .md file.
      for (const fileName of ["NOTICES.md", "NOTICES.txt"]) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
