// The parts from which `assignmentPage` makes a teacher's page of one file.
// They end in .txt, since some hosts redirect an .html file or put scripts of their own into it.
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { LANGUAGES } from "@wordgames/languages";
import { loadCatalogue } from "@wordgames/languages/catalogue";
import { build, mergeConfig, type Plugin, type Rolldown, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { fromRoot, noticesFor, noticesOfWords } from "../../../scripts/bundling/notices.ts";
import { SHARED_CONFIG } from "./shared-config.ts";
import { asText, staticText } from "./static-text.ts";

const ROOT = fromRoot("apps/web/src/teacher/page");
/** Only a file that has its end changes the note that it was cut short for the note that it cannot run here. */
const WHOLE_FILE = "<style>#app .cut-short{display:none}#app p.not-started{visibility:visible}</style>";

/** Builds one file, and gives its text. */
async function built(config: UserConfig): Promise<string> {
  const own = { configFile: false, root: ROOT, build: { write: false, modulePreload: false } };
  const [result] = [await build(mergeConfig(mergeConfig(SHARED_CONFIG, own), config))].flat();
  const [file] = (result as Rolldown.RolldownOutput).output as (Rolldown.OutputChunk | Rolldown.OutputAsset)[];
  return file?.type === "chunk" ? file.code : String(file?.source);
}

const iconAndLicences: Plugin = {
  name: "icon-and-licences",
  transformIndexHtml(_, { chunk }) {
    const icon = `data:image/svg+xml;base64,${readFileSync(fromRoot("apps/web/public/icon.svg"), "base64")}`;
    const notices = asText(noticesFor(chunk?.moduleIds ?? [], { hasWords: false }));
    return [
      { tag: "link", attrs: { rel: "icon", href: icon }, injectTo: "head" },
      { tag: "pre", attrs: { id: "notices", hidden: true }, children: notices, injectTo: "body" },
    ];
  },
};

/** A script of its own, which runs as soon as the browser reaches it. */
function plainScript(entry: string, name: string, config: UserConfig = {}): Promise<string> {
  return built({ ...config, build: { lib: { entry, name, formats: ["iife"] } } });
}

async function template(): Promise<string> {
  const page = await built({ plugins: [iconAndLicences, viteSingleFile()] });
  const [script = "", code] = /<script type="module"[^>]*>(.*)<\/script>/s.exec(page) ?? [];
  // In the form that `unpackJson` reads, the program takes less than half the room.
  const packed = deflateRawSync(JSON.stringify({ code }), { level: 9 }).toString("base64");
  const program = `<script id="program" type="text/plain">${packed}</script>`;
  const unpacker = `<script>${await plainScript("unpack.ts", "unpack")}</script>`;
  // With the script last, a download that was cut short still shows the note which says so.
  return page.replace(script, "").replace("</body>", () => `${program}${unpacker}${WHOLE_FILE}</body>`);
}

/** A page has only one language, so each is a part of its own. */
async function translation(lang: string): Promise<string> {
  const code = await plainScript("translation.js", "translation", {
    resolve: {
      alias: [{ find: "#texts", replacement: fromRoot(`packages/languages/src/${lang.split("-")[0]}/texts`) }],
    },
  });
  if (/<!--|<\/script/i.test(code)) throw new Error(`The sentences of ${lang} would not stay inside their script.`);
  const notes = await staticText([lang], (texts) => texts.pupil.notRunning);
  const { pupil } = await loadCatalogue(lang, ["pupil"]);
  const cutShort = `<p class="not-started cut-short">${asText(pupil.cutShort)}</p>`;
  return `<div id="app" lang="${lang}">${cutShort}${notes}</div><script>${code}</script>`;
}

/** The text of each part, by its path in the site. */
export async function singlePage(): Promise<Map<string, string>> {
  const parts = LANGUAGES.map(async ({ lang }) => [`page/${lang}.txt`, await translation(lang)] as const);
  const notices = LANGUAGES.map(
    ({ lang }) =>
      [`page/notices-${lang.split("-")[0]}.txt`, `<pre hidden>${asText(noticesOfWords(lang))}</pre>`] as const,
  );
  return new Map([["page/template.txt", await template()], ...notices, ...(await Promise.all(parts))]);
}
