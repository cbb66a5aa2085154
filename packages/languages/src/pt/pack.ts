import { fromFiles } from "../from-files.ts";
import type { LanguagePack } from "../language-pack.ts";
import easy from "./data/definitions/easy.txt?raw";
import normal from "./data/definitions/normal.txt?raw";
import guess from "./data/schedule/guess.txt?raw";
import hangman from "./data/schedule/hangman.txt?raw";
import learndle from "./data/schedule/learndle.txt?raw";
import tiles from "./data/schedule/tiles.txt?raw";
import animals from "./data/themes/animals.txt?raw";
import food from "./data/themes/food.txt?raw";
import home from "./data/themes/home.txt?raw";
import humanBody from "./data/themes/human-body.txt?raw";
import jobs from "./data/themes/jobs.txt?raw";
import nature from "./data/themes/nature.txt?raw";
import school from "./data/themes/school.txt?raw";

/** The words of Brazilian Portuguese. */
export const pack: LanguagePack = /* @__PURE__ */ fromFiles({
  lang: "pt-BR",
  name: "Português (Brasil)",
  ownLetters: "",
  keyboard: ["qwertyuiop", "asdfghjklç", "zxcvbnm"],
  definitions: { easy, normal },
  themes: [
    { name: "animals", title: "Animais", words: animals },
    { name: "food", title: "Comida", words: food },
    { name: "home", title: "A casa", words: home },
    { name: "human-body", title: "O corpo humano", words: humanBody },
    { name: "jobs", title: "Profissões", words: jobs },
    { name: "nature", title: "Natureza", words: nature },
    { name: "school", title: "A escola", words: school },
  ],
  schedules: { hangman, guess, learndle, tiles },
  dictionaries: {
    4: () => import("./data/dictionary/4.txt?raw"),
    5: () => import("./data/dictionary/5.txt?raw"),
    6: () => import("./data/dictionary/6.txt?raw"),
  },
});
