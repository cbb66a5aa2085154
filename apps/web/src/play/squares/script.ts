import type { GameView } from "@wordgames/core";
import { capital, languageFor } from "@wordgames/core/words";

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;
const WITHOUT_KEYS = /[^\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{M}\p{Lm}]/u;

/** How the words of a grid are written. */
export interface Script {
  readonly lang: string;
  /** In Hebrew and Arabic the first column is on the right. */
  readonly dir: "ltr" | "rtl";
  /** Whether our keyboard has the whole alphabet. It cannot put a syllable together, for one. */
  readonly hasKeys: boolean;
}

/** A list need not name its language, so some of its letters are asked too. */
export function scriptOf({ lang = "en" }: GameView<string>, letters: readonly string[]): Script {
  const { script = "Latn" } = new Intl.Locale(lang).maximize();
  const sample = letters.join("");
  return {
    lang,
    dir: ["Hebr", "Arab"].includes(script) || RIGHT_TO_LEFT.test(sample) ? "rtl" : "ltr",
    hasKeys: ["Latn", "Grek", "Cyrl"].includes(script) && !WITHOUT_KEYS.test(sample),
  };
}

export function inCapitals(word: string, lang: string): string {
  const letters = languageFor(lang).split(word);
  return letters.map((letter) => capital(letter, lang)).join("");
}
