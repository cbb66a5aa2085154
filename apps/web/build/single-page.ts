// The parts from which `assignmentPage` makes a teacher's page of one file.
// They end in .txt, since some hosts redirect an .html file or put scripts of their own into it.
import { readFileSync } from "node:fs";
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

/** A page with a dictionary has neither room nor use for the grid games, or for their boards, which load on demand. */
const WITHOUT_GRIDS: UserConfig = {
  resolve: { alias: [{ find: /^\.\/grid-games\.ts$/, replacement: `${ROOT}/no-grid-games.ts` }] },
  build: { rolldownOptions: { external: [/^\.\/(crossword\/crossword|word-search\/word-search)\.tsx$/] } },
};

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

async function template(config: UserConfig = {}): Promise<string> {
  const page = await built({ ...config, plugins: [iconAndLicences, viteSingleFile()] });
  // With the script last, a download that was cut short still shows the note which says so.
  const [script = ""] = /<script type="module".*<\/script>/s.exec(page) ?? [];
  return page.replace(script, "").replace("</body>", () => `${script}${WHOLE_FILE}</body>`);
}

/** A page has only one language, so each is a part of its own. */
async function translation(lang: string): Promise<string> {
  const code = await built({
    resolve: {
      alias: [{ find: "#texts", replacement: fromRoot(`packages/languages/src/${lang.split("-")[0]}/texts`) }],
    },
    build: { lib: { entry: "translation.js", name: "translation", formats: ["iife"] } },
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
  const templates = [
    ["page/template.txt", await template()],
    ["page/template-no-grids.txt", await template(WITHOUT_GRIDS)],
  ] as const;
  return new Map([...templates, ...notices, ...(await Promise.all(parts))]);
}
