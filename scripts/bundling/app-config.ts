import { posix } from "node:path";
import type { Options } from "tsup";
import { ENTRIES } from "../../packages/core/entries.ts";
import { fromRoot, notices } from "./notices.ts";
import { wordListsAsFiles } from "./word-lists-as-files.ts";

/** From source, each module of core can go to the chunk that needs it, and start-up reads no more than it must. */
export const CORE_SOURCES: Record<string, string> = Object.fromEntries(
  Object.entries(ENTRIES).map(([subpath, source]) => [
    posix.join("@wordgames/core", subpath),
    fromRoot(`packages/core/${source}`),
  ]),
);

/** From source too, so that their long lists become files. */
export const LANGUAGE_SOURCES: Record<string, string> = { "@wordgames/languages": fromRoot("packages/languages/src") };

/**
 * The files that a terminal app never asks `loadCatalogue` for: the web's parts, and English, which it imports itself.
 * Unless they are marked external, each becomes a chunk, and English costs several more files at every start.
 */
const NEVER_LOADED = ["./en/texts/*", "*/texts/web.ts", "*/texts/teacher.ts", "*/texts/pupil.ts", "*/texts/element.ts"];

/** An app is bundled whole: it starts several times faster, and installs with no dependencies. */
export function appConfig(entry: string): Options {
  return {
    entry: { main: entry },
    platform: "node",
    target: "node20.19",
    clean: true,
    splitting: true,
    removeNodeProtocol: false,
    noExternal: [/./],
    env: { NODE_ENV: "production" },
    minify: true,
    esbuildPlugins: [wordListsAsFiles(), notices()],
    esbuildOptions(options) {
      options.alias = { ...CORE_SOURCES, ...LANGUAGE_SOURCES };
      options.external = NEVER_LOADED;
    },
  };
}
