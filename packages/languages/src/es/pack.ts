import { fromFiles } from "../from-files.ts";
import type { LanguagePack } from "../language-pack.ts";
import easy from "./data/definitions/easy.txt?raw";
import normal from "./data/definitions/normal.txt?raw";
import crossword from "./data/schedule/crossword.txt?raw";
import guess from "./data/schedule/guess.txt?raw";
import hangman from "./data/schedule/hangman.txt?raw";
import learndle from "./data/schedule/learndle.txt?raw";
import tiles from "./data/schedule/tiles.txt?raw";
import spellings from "./data/spellings.txt?raw";
import themes from "./data/themes.txt?raw";
import unfit from "./data/unfit.txt?raw";

/** The words of Spanish. */
export const pack: LanguagePack = /* @__PURE__ */ fromFiles({
  lang: "es",
  name: "Español",
  ownLetters: "ñ",
  keyboard: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
  definitions: { easy, normal },
  themes,
  spellings,
  unfit,
  schedules: { hangman, guess, learndle, tiles, crossword },
  dictionaries: {
    4: () => import("./data/dictionary/4.txt?raw"),
    5: () => import("./data/dictionary/5.txt?raw"),
    6: () => import("./data/dictionary/6.txt?raw"),
  },
  likely: () => import("./data/likely.txt?raw"),
  moreWords: () => import("./data/more-words.txt?raw"),
});
