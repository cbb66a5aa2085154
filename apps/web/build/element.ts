// Builds word-game.js, its types, and the folder of files that it fetches when it needs them.
import { readFileSync } from "node:fs";
import { englishPack } from "@wordgames/core/en";
import { LANGUAGES, loadPack } from "@wordgames/languages";
import { build, mergeConfig, type Plugin, type Rolldown, type UserConfig } from "vite";
import { fromRoot, noticesFor } from "../../../scripts/bundling/notices.ts";
import type { BuiltPack } from "../src/words/pack-files.ts";
import { forElement } from "./element-styles.ts";
import { SHARED_CONFIG } from "./shared-config.ts";

const ROOT = fromRoot("apps/web/src/element");
/** The first to have container queries, adopted style sheets and `toSorted`. */
const TARGET = ["safari16.4", "ios16.4", "chrome110", "firefox115"];
/** A longer word all but never comes up by chance in a grid or a scramble. */
const LONGEST_BY_CHANCE = 4;
/**
 * The application imports these on demand, to practise and to move games between players. An element does neither, and
 * a script of one file would have to hold them.
 */
const NEVER_LOADED = ["application/src/practice.ts", "application/src/move-games.ts"];
const OTHER_LANGS = LANGUAGES.map(({ lang }) => lang.slice(0, 2)).filter((lang) => lang !== "en");

/** The source of a `LanguageFile`. */
async function languageSource(lang: string): Promise<string> {
  const pack = (await loadPack(lang)) ?? englishPack;
  const excluded = (pack.excluded?.() ?? []).filter(({ length }) => length <= LONGEST_BY_CHANCE);
  const parts = { library: "texts", application: "playTexts", web: "playTexts", element: "texts" };
  const imports = Object.entries(parts).map(
    ([part, name]) => `import { ${name} as ${part} } from "@wordgames/languages/${lang}/texts/${part}";`,
  );
  return `${imports.join("")} export default { ${Object.keys(parts)}, excluded: ${JSON.stringify(excluded.join())}.split(",") };`;
}

/** The modules that src/element/files.d.ts describes. */
function elementModules(): Plugin {
  const imports = OTHER_LANGS.map((lang) => `${lang}: () => import("./word-game/${lang}.js")`);
  const beside = `export const LANGUAGE_FILES = { ${imports} };
    export const importWords = () => import("./word-game/words.js");`;
  return {
    name: "element-modules",
    enforce: "pre",
    resolveId(id) {
      if (id.startsWith("./word-game/")) return { id, external: true };
      return id.startsWith("#element/") ? `\0${id}` : undefined;
    },
    load(id) {
      if (NEVER_LOADED.some((path) => id.endsWith(path))) return "export {};";
      const name = id.match(/^\0#element\/(.*)/)?.[1];
      return name && (name === "beside" ? beside : languageSource(name === "english" ? "en" : name));
    },
  };
}

async function built(input: string, format: "es" | "iife", config: UserConfig = {}): Promise<Rolldown.OutputChunk> {
  const own: UserConfig = {
    configFile: false,
    root: ROOT,
    plugins: [elementModules()],
    css: { postcss: { plugins: [forElement] } },
    build: {
      write: false,
      target: TARGET,
      // Its output gzips to a kilobyte less than the usual minifier's.
      minify: "terser",
      terserOptions: { ecma: 2020, compress: { passes: 3 } },
      lib: { entry: input, name: "wordGame", formats: [format] },
      // Vite leaves a library's module unminified, for the bundler that it expects to follow. It is kept to ASCII
      // because a classic script is read in its page's encoding.
      rolldownOptions: {
        input,
        checks: { bundlerTimings: false },
        output: { minify: { codegen: { asciiOnly: true } } },
      },
    },
  };
  const [result] = [await build(mergeConfig(mergeConfig({ ...SHARED_CONFIG, build: {} }, own), config))].flat();
  return (result as Rolldown.RolldownOutput).output[0];
}

/** The text of each file, by its path in the site. */
export async function elementFiles(packs: readonly BuiltPack[]): Promise<Map<string, string>> {
  // As a function that runs at once, it is a module and a classic script alike. Only the second loads from a file.
  const main = await built(`${ROOT}/main.ts`, "iife");
  const words = await built(`${ROOT}/bundled-words.ts`, "es", { define: { BUILT_PACKS: JSON.stringify(packs) } });
  const languages = OTHER_LANGS.map(
    async (lang) => [`word-game/${lang}.js`, (await built(`#element/${lang}`, "es")).code] as const,
  );
  const licences = noticesFor(
    main.moduleIds.filter((id) => !id.startsWith("\0")),
    { hasWords: false },
  );
  // The types are installed with the repository, which has core at this path.
  const types = readFileSync(`${ROOT}/word-game.d.ts`, "utf8").replace(
    /@wordgames\/core(\/\w+)?/g,
    "../../../packages/core/dist$1/index.js",
  );
  return new Map([
    ["word-game.js", `${main.code}/*! ${licences.replaceAll("*/", "* /")}*/\n`],
    ["word-game.d.ts", types],
    ["word-game/words.js", words.code],
    ...(await Promise.all(languages)),
  ]);
}
