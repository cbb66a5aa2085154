import type { GameText } from "../../engine/game-text.ts";

export const spellText: GameText = {
  title: "Spell",
  summary: "See the clue, and type the word",
  rules: () => [
    "Type the word that the clue describes. Accents count, but capitals do not.",
    "After a miss you see where it went wrong, and have one more attempt.",
  ],
  notes: ["A word that has no clue is shown to you, hidden again, and then asked."],
};
