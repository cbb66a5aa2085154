// esbuild gives a chunk to each set of modules that the same screens reach. Two rewrites make that suit the first page.
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { CORE_SOURCES } from "../../../scripts/bundling/app-config.ts";
import { fromRoot, type Plugin } from "../../../scripts/bundling/notices.ts";

const INDEXES: Readonly<Record<string, string>> = {
  ...CORE_SOURCES,
  "@wordgames/application": fromRoot("packages/application/src/index.ts"),
  "@wordgames/languages": fromRoot("packages/languages/src/index.ts"),
};

const namesIn = (list: string): string[] => list.split(",").flatMap((name) => name.trim() || []);

/** The module behind each name that an index passes on. */
function modulesOf(index: string): Map<string, string> {
  const exports = readFileSync(index, "utf8").matchAll(/^export \{([^}]*)\} from "(.+)";/gm);
  return new Map(
    [...exports].flatMap(([, names = "", path = ""]) =>
      namesIn(names).map((name) => [name, join(dirname(index), path)]),
    ),
  );
}

/**
 * Points each import from the library at the module that defines it. Through an index, the first page would reach
 * every module of that index that any screen uses, such as the reader of word lists.
 */
function withDirectImports(source: string): string {
  return source.replace(
    /^import \{([^}]*)\} from "(@wordgames\/[^"]*)";/gm,
    (statement, names: string, subpath: string) => {
      const index = INDEXES[subpath];
      if (index === undefined) return statement;
      const modules = modulesOf(index);
      const values = namesIn(names).filter((name) => !name.startsWith("type "));
      return values.map((name) => `import { ${name} } from ${JSON.stringify(modules.get(name) ?? subpath)};`).join("");
    },
  );
}

/**
 * The app is loaded before anything that it fetches on demand. Saying so keeps it one chunk, and not one for each part
 * that some screen shares: thirty small files gzip much worse than one.
 */
const NEEDS_APP = `\nimport ${JSON.stringify(resolve("src/app.tsx"))};`;

export function firstPage(): Plugin {
  const onDemand = new Set<string>();
  return {
    name: "first-page",
    setup(build) {
      build.onResolve({ filter: /^(\.|@wordgames)/ }, async ({ kind, path, resolveDir }) => {
        if (kind === "dynamic-import")
          onDemand.add((await build.resolve(path, { kind: "import-statement", resolveDir })).path);
        return undefined;
      });
      build.onLoad({ filter: /\.tsx?$/ }, ({ path }) => ({
        contents: withDirectImports(readFileSync(path, "utf8")) + (onDemand.has(path) ? NEEDS_APP : ""),
        loader: "default",
      }));
    },
  };
}
