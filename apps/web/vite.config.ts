import { createRequire } from "node:module";
import preact from "@preact/preset-vite";
import { LANGUAGES } from "@wordgames/languages";
import { defineConfig, mergeConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { elementFiles } from "./build/element.ts";
import { extraFiles, licences } from "./build/plugins.ts";
import { SHARED_CONFIG } from "./build/shared-config.ts";
import { singlePage } from "./build/single-page.ts";
import { staticText } from "./build/static-text.ts";
import { wordPacks } from "./build/word-packs.ts";

/** The service worker is made of Workbox's packages, which all come with this one's licence. */
const WORKBOX = createRequire(import.meta.url).resolve("workbox-window");

const offline = VitePWA({
  // Browsers that have an earlier build look for the next one under this name.
  filename: "service-worker.js",
  injectRegister: false,
  manifest: false,
  workbox: {
    // One file that is missing stops the whole copy, so it holds only what the app cannot work without.
    globPatterns: ["index.html", "assets/*", "words/**/*.json", "page/*"],
    globIgnores: ["assets/{command-line,text-ui,ink-ui,element}-*"],
    dontCacheBustURLsMatching: /^(assets|words)\//,
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    runtimeCaching: [{ urlPattern: /\/(icon[^/]*|NOTICES\.txt|manifest\.json)$/, handler: "StaleWhileRevalidate" }],
    // A new build takes over at once, so that a reload always brings it.
    skipWaiting: true,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig(async ({ command }) => {
  const [words, page] = await Promise.all([wordPacks(), singlePage()]);
  // The development server would wait seconds for files that the site does not use.
  const element = command === "build" ? await elementFiles(words.packs) : [];
  return mergeConfig(SHARED_CONFIG, {
    plugins: [preact(), extraFiles(new Map([...words.files, ...page, ...element])), licences([WORKBOX]), offline],
    define: {
      BUILT_PACKS: JSON.stringify(words.packs),
      "import.meta.env.STATIC_TEXT": JSON.stringify(
        await staticText(
          LANGUAGES.map(({ lang }) => lang),
          ({ web }) => web.problem.notStarted,
        ),
      ),
    },
    // The readers of word files are large, and only a teacher fetches them.
    build: { chunkSizeWarningLimit: 2000 },
  });
});
