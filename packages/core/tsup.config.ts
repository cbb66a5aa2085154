import { posix } from "node:path";
import { defineConfig } from "tsup";
import { notices } from "../../scripts/bundling/notices.ts";
import { ENTRIES } from "./entries.ts";

const SOURCES = Object.entries(ENTRIES).map(([subpath, source]) => [posix.join(subpath, "index"), source] as const);

/** From source, tsup would check the whole package once for each entry. tsc has declared it already, in one pass. */
const DECLARATIONS = SOURCES.map(([name, source]) => [name, source.replace(/^src(.*)\.ts$/, ".types$1.d.ts")]);

export default defineConfig({
  // Each game is an entry too, only so that it gets a chunk of its own and a bundler can leave out the rest whole.
  entry: {
    ...Object.fromEntries(SOURCES),
    "games/hangman": "src/games/hangman/hangman-game.ts",
    "games/word-guess": "src/games/word-guess/word-guess-game.ts",
    "games/learndle": "src/games/learndle/learndle.ts",
    "games/tiles": "src/games/tiles/tiles-game.ts",
  },
  format: "esm",
  platform: "neutral",
  target: "es2023",
  clean: true,
  // Drops the bare imports between chunks, which bundlers would warn of.
  treeshake: { moduleSideEffects: false },
  esbuildPlugins: [notices()],
  dts: { entry: Object.fromEntries(DECLARATIONS), compilerOptions: { ignoreDeprecations: "6.0" } },
});
