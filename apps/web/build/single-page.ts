// Writes dist/page: the parts from which `assignmentPage` makes a teacher's page of one file.
// They end in .txt, since some hosts redirect an .html file or put scripts of their own into it.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "tsup";
import { fromRoot, notices } from "../../../scripts/bundling/notices.ts";
import { englishTexts } from "../src/teacher/texts.ts";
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

/** Comes before the site's own build, which writes dist/NOTICES.md again. */
export async function buildSinglePage(): Promise<void> {
  await build({
    ...browserConfig(),
    config: false,
    entry: ["src/teacher/page/main.tsx"],
    format: "iife",
    outDir: FOLDER,
    esbuildPlugins: [notices()],
  });
  writeFileSync(`${FOLDER}/template.txt`, template());
  writeFileSync(
    `${FOLDER}/en.txt`,
    `<div id="app"><p class="loading">${asText(englishTexts.pupil.notRunning)}</p></div>`,
  );
}
