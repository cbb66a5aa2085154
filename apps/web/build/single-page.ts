// Writes dist/page: the parts from which `assignmentPage` makes a teacher's page of one file.
// They end in .txt, since some hosts redirect an .html file or put scripts of their own into it.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { LANGUAGES } from "@wordgames/languages";
import { loadCatalogue } from "@wordgames/languages/catalogue";
import { build } from "tsup";
import { fromRoot, notices } from "../../../scripts/bundling/notices.ts";
import { browserConfig } from "./browser-config.ts";

const FOLDER = "dist/page";
/** The page can fetch nothing and send nothing. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

const asText = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** A built file as an element of the page. The file itself goes. */
function inlined(tag: "script" | "style", file: string): string {
  const code = readFileSync(`${FOLDER}/${file}`, "utf8");
  rmSync(`${FOLDER}/${file}`);
  if (new RegExp(`<!--|</${tag}`, "i").test(code)) throw new Error(`${file} would not stay inside its ${tag} element.`);
  return `<${tag}>${code}</${tag}>`;
}

function template(): string {
  // The page has none of the bundled words.
  const licences = readFileSync("dist/NOTICES.md", "utf8").replace(
    readFileSync(fromRoot("packages/core/NOTICE.md"), "utf8"),
    "",
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>wordgames</title>
<link rel="icon" href="data:image/svg+xml;base64,${readFileSync("public/icon.svg", "base64")}">
${inlined("style", "main.css")}
<!-- list -->
<pre id="notices" hidden>${asText(licences)}</pre>
${inlined("script", "main.global.js")}
</html>
`;
}

/** A language's sentences as one module, which is written for the build alone. */
function writeEntry(lang: string): string {
  const source = (path: string): string =>
    JSON.stringify(fromRoot(`packages/languages/src/${lang.replace(/-.*/, "")}/${path}`));
  const code = `export const lang = ${JSON.stringify(lang)};
    export { texts as library } from ${source("texts/library.ts")};
    export { texts as application } from ${source("texts/application.ts")};
    export { texts } from ${source("texts/web.ts")};
    export { texts as teacher } from ${source("texts/teacher.ts")};`;
  writeFileSync(`${FOLDER}/${lang}.ts`, code);
  return `${FOLDER}/${lang}.ts`;
}

/** Comes before the site's own build, which writes dist/NOTICES.md again. */
export async function buildSinglePage(): Promise<void> {
  const config = { ...browserConfig(), config: false, format: "iife", outDir: FOLDER } as const;
  await build({ ...config, entry: ["src/teacher/page/main.tsx"], esbuildPlugins: [notices()] });
  writeFileSync(`${FOLDER}/template.txt`, template());

  // A page has room for only one language, so each is a part of its own.
  const entry = LANGUAGES.map(({ lang }) => writeEntry(lang));
  await build({ ...config, entry, globalName: "translation" });
  for (const path of entry) rmSync(path);
  for (const { lang } of LANGUAGES) {
    const { notRunning } = (await loadCatalogue(lang, ["teacher"])).teacher.pupil;
    const script = inlined("script", `${lang}.global.js`);
    writeFileSync(
      `${FOLDER}/${lang}.txt`,
      `<div id="app"><p class="loading" lang="${lang}">${asText(notRunning)}</p></div>${script}`,
    );
  }
}
