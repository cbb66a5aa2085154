// The manual's pages, and the programs in them.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compileIn } from "./compile.ts";
import { fromRoot } from "./wordgames.ts";

export const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...["core", "languages", "word-files"].map((name) => `packages/${name}/README.md`),
  ...readdirSync(fromRoot("docs"), { recursive: true, encoding: "utf8" }).flatMap((name) =>
    name.endsWith(".md") ? `docs/${name}` : [],
  ),
];

export const readPage = (page: string) => readFileSync(fromRoot(page), "utf8");

/** Each `ts` block, with what its comments say that it prints, and the files that its page shows. */
export const SAMPLES = PAGES.flatMap((page) => {
  const [text, folder] = [readPage(page), page.replace(/\W/g, "-")];
  const files = Array.from(text.matchAll(/^```\w+ title="(.+?)"\n(.*?)^```/gms), ([, name, content]) => ({
    path: `${folder}/${name}`,
    content,
  }));
  return Array.from(text.matchAll(/^```ts\n(.*?)^```/gms), ([, code], at) => ({
    name: `${folder}/${at + 1}`,
    code,
    promised: Array.from(code.matchAll(/console\.log\(.*\); \/\/ (.*)/g), ([, line]) => `${line}\n`).join(""),
    files,
  }));
});

/**
 * Compiles samples in a project, each page's in a folder with that page's files. A project that has installed the
 * repository itself imports the packages under the prefix `wordgames`.
 */
export function compileSamples(project: string, { samples = SAMPLES, prefix = "@wordgames", options = {} } = {}) {
  const asInstalled = (code: string) => code.replaceAll('"@wordgames/', `"${prefix}/`);
  const folder = join(project, "samples");
  for (const { path, content } of samples.flatMap(({ files }) => files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), asInstalled(content));
  }
  const programs = samples.map(({ name, code }) => [name, asInstalled(code)]);
  return compileIn(folder, programs, { types: ["node"], typeRoots: [fromRoot("node_modules/@types")], ...options });
}
