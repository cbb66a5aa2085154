import { defineConfig } from "tsup";
import { notices } from "../../scripts/bundling/notices.ts";
import { ENTRIES } from "./entries.ts";

/** From source, tsup would check the whole package once for each entry. tsc has declared it already, in one pass. */
const DECLARATIONS = Object.fromEntries(
  Object.entries(ENTRIES).map(([name, source]) => [name, source.replace(/^src(.*)\.ts$/, ".types$1.d.ts")]),
);

export default defineConfig({
  // Each game is an entry too, only so that it gets a chunk of its own and a bundler can leave out the rest whole.
  entry: {
    ...ENTRIES,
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
  dts: { entry: DECLARATIONS, compilerOptions: { ignoreDeprecations: "6.0" } },
});
