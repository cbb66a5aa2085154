import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Options } from "tsup";

export type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

export const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const read = (...path: string[]): string => readFileSync(join(...path), "utf8");
/** A bundle that lists the languages comes with their words. One that has only their sentences does not. */
const OFFERS_PACKS = /\blanguages\/src\/(languages|\w+\/pack)\.ts$/;
const COPYRIGHT = /Copyright \(c\).*/i;

/** The folders of the packages whose code is in a file: its own, and any dependency that it keeps a copy of. */
function packagesIn(file: string): string[] {
  const [, modules, name, inner] = file.match(/^(.*node_modules)\/((?:@[^/]+\/)?[^/]+)\/(.*)/) ?? [];
  if (modules === undefined || name === undefined || inner === undefined) return [];
  const { dependencies = {} } = JSON.parse(read(modules, name, "package.json"));
  // So read-excel-file has saxen, in modules/saxen. pnpm puts a package's dependencies beside it.
  const copied = inner.split("/").filter((folder) => Object.hasOwn(dependencies, folder));
  return [name, ...copied].map((each) => `${modules}/${each}`);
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
    const bundled = inputs.filter((input) => input.startsWith(`${folder}/`));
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

/** Writes dist/NOTICES.md: our licence, the word data's notices, and the licence of every package in the bundle. */
export function notices(): Plugin {
  return {
    name: "notices",
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        const inputs = Object.keys(metafile?.inputs ?? {});
        const folders = new Set(inputs.flatMap(packagesIn));
        const sections = [
          `# Licences\n\n## wordgames\n\n${readFileSync(fromRoot("LICENSE"), "utf8")}`,
          readFileSync(fromRoot("packages/core/NOTICE.md"), "utf8"),
          ...(inputs.some((input) => OFFERS_PACKS.test(input)) ? languageNotices() : []),
          "# Bundled packages\n",
          ...[...new Set(Array.from(folders, (folder) => licenceOf(folder, inputs)))].sort(),
        ];
        mkdirSync("dist", { recursive: true });
        writeFileSync("dist/NOTICES.md", sections.join("\n"));
      });
    },
  };
}
