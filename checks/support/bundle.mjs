import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** A program that imports the built library, as a bundler would give it to a browser. */
export async function bundle(contents, options = {}) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL("..", import.meta.url)) },
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

/** A plugin that leaves out whatever a program loads with `import()`. */
export const WITHOUT_LAZY_PARTS = {
  name: "without-lazy-parts",
  setup: (build) => build.onResolve({ filter: /./ }, ({ kind }) => ({ external: kind === "dynamic-import" })),
};
