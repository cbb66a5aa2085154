import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Options } from "tsup";

export type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

export const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const read = (...path: string[]): string => readFileSync(join(...path), "utf8");
/** A bundle that lists the languages comes with their words. One that has only their sentences does not. */
const OFFERS_PACKS = /\blanguages\/src\/(languages|\w+\/pack)\.ts$/;
const COPYRIGHT = /Copyright \(c\).*/i;

/** csv-parse's browser build holds a copy of `buffer`, which its package.json does not list. */
const HOLDS_BUFFER = /\/node_modules\/csv-parse\/dist\/(esm|iife|umd)\//;

/** The folder of the package that Node would find under this name from `folder`. */
function dependencyOf(folder: string, name: string): string {
  // With the slash, a name such as `buffer` means the package, and not Node's own module.
  const places = createRequire(join(folder, "package.json")).resolve.paths(`${name}/`) ?? [];
  const found = places.map((place) => join(place, name)).find((path) => existsSync(join(path, "package.json")));
  if (found === undefined) throw new Error(`${folder} depends on ${name}, which is not installed.`);
  return realpathSync(found);
}

/**
 * The folders of the packages whose code may be in these files. A package can ship copies of its dependencies, as
 * jszip does of pako, and the bundler cannot see them. So every dependency counts, at the price of a few too many.
 */
function packagesIn(files: readonly string[]): Set<string> {
  const owners = new Set(files.flatMap((file) => file.match(/^.*\/node_modules\/(?:@[^/]+\/)?[^/]+(?=\/)/) ?? []));
  const folders = new Set(Array.from(owners, (folder) => realpathSync(folder)));
  if (files.some((file) => HOLDS_BUFFER.test(file)))
    folders.add(dependencyOf(fromRoot("packages/word-files"), "buffer"));
  // The loop also visits the folders that it adds.
  for (const folder of folders) {
    const { dependencies = {} } = JSON.parse(read(folder, "package.json"));
    for (const name of Object.keys(dependencies)) folders.add(dependencyOf(folder, name));
  }
  return folders;
}

/** For a package that only names the MIT licence, which must be given in full: the text, with the package's copyright. */
function mitLicence(folder: string, files: readonly string[], author: string): string {
  const sources = [join(folder, "README.md"), ...files].filter(existsSync);
  const line = sources.map((path) => read(path).match(COPYRIGHT)?.[0]).find(Boolean) ?? `Copyright (c) ${author}`;
  return read(fromRoot("LICENSE")).replace(COPYRIGHT, () => line);
}

function licenceOf(folder: string, inputs: readonly string[]): string {
  const { name, version, license, author } = JSON.parse(read(folder, "package.json"));
  const files = readdirSync(folder).filter((entry) => /^(licen[cs]e|copying|notice)/i.test(entry));
  const texts = files.map((file) => read(folder, file));
  if (texts.length === 0) {
    if (license !== "MIT") throw new Error(`${name} comes without the text of its licence, so it cannot be bundled.`);
    const bundled = inputs.filter((input) => resolve(input).startsWith(folder + sep));
    texts.push(mitLicence(folder, bundled, author?.name ?? author ?? `the authors of ${name}`));
  }
  return `## ${name} ${version}\n\n${texts.map((text) => text.trim()).join("\n\n")}\n`;
}

/** The notice of the language packs, and then each licence that it names. */
function languageNotices(): string[] {
  const folder = fromRoot("packages/languages");
  const licences = readdirSync(join(folder, "licences")).sort();
  return [
    read(folder, "NOTICE.md"),
    ...licences.map((file) => `## licences/${file}\n\n${read(folder, "licences", file)}`),
  ];
}

/** What must travel with the words of one language. */
export function noticesOfWords(lang: string): string {
  if (lang === "en") return read(fromRoot("packages/core/NOTICE.md"));
  const [notice, ...licences] = languageNotices();
  // The notice says where to find the Mozilla licence, which is all that the licence asks.
  return [notice, ...licences.filter((text) => text.startsWith(`## licences/dictionary-${lang.split("-")[0]}`))].join(
    "\n",
  );
}

function wordNotices(files: readonly string[]): string[] {
  const offersPacks = files.some((file) => OFFERS_PACKS.test(file));
  return [read(fromRoot("packages/core/NOTICE.md")), ...(offersPacks ? languageNotices() : [])];
}

interface NoticeOptions {
  /** False for a bundle with none of the bundled words. */
  readonly hasWords?: boolean;
}

/**
 * Our licence, the word data's notices, and the licence of every package in a bundle. `inputFiles` are the paths of its
 * modules, absolute or from the working folder.
 */
export function noticesFor(inputFiles: readonly string[], { hasWords = true }: NoticeOptions = {}): string {
  const files = inputFiles.map((file) => resolve(file).replaceAll(sep, "/"));
  const licences = new Set(Array.from(packagesIn(files), (folder) => licenceOf(folder, files)));
  return [
    `# Licences\n\n## wordgames\n\n${read(fromRoot("LICENSE"))}`,
    ...(hasWords ? wordNotices(files) : []),
    "# Bundled packages\n",
    ...[...licences].sort(),
  ].join("\n");
}

/** Writes the notices of an esbuild bundle to dist/NOTICES.md. */
export function notices(options?: NoticeOptions): Plugin {
  return {
    name: "notices",
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        mkdirSync("dist", { recursive: true });
        writeFileSync("dist/NOTICES.md", noticesFor(Object.keys(metafile?.inputs ?? {}), options));
      });
    },
  };
}
