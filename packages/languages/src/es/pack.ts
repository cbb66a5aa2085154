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

/** The words of Spanish. */
export const pack: LanguagePack = /* @__PURE__ */ fromFiles({
  lang: "es",
  name: "Español",
  ownLetters: "ñ",
  keyboard: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
  definitions: { easy, normal },
  themes: [
    { name: "animals", title: "Animales", words: animals },
    { name: "food", title: "Comida", words: food },
    { name: "home", title: "La casa", words: home },
    { name: "human-body", title: "El cuerpo humano", words: humanBody },
    { name: "jobs", title: "Profesiones", words: jobs },
    { name: "nature", title: "Naturaleza", words: nature },
    { name: "school", title: "La escuela", words: school },
  ],
  schedules: { hangman, guess, learndle, tiles },
  dictionaries: {
    4: () => import("./data/dictionary/4.txt?raw"),
    5: () => import("./data/dictionary/5.txt?raw"),
    6: () => import("./data/dictionary/6.txt?raw"),
  },
});
