import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Options } from "tsup";

export type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

export const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function licenceOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  if (file === undefined && license === undefined)
    throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const text = file ? readFileSync(join(folder, file), "utf8") : `${license} licence. By ${author?.name ?? author}.`;
  return `## ${name} ${version}\n\n${text.trim()}\n`;
}

/** Writes dist/NOTICES.md: our licence, the word data's notices, and the licence of every package in the bundle. */
export function notices(): Plugin {
  return {
    name: "notices",
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        const inputs = Object.keys(metafile?.inputs ?? {});
        const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
        const sections = [
          `# Licences\n\n## wordgames\n\n${readFileSync(fromRoot("LICENSE"), "utf8")}`,
          readFileSync(fromRoot("packages/core/NOTICE.md"), "utf8"),
          "# Bundled packages\n",
          ...[...folders].map(licenceOf).sort(),
        ];
        mkdirSync("dist", { recursive: true });
        writeFileSync("dist/NOTICES.md", sections.join("\n"));
      });
    },
  };
}
