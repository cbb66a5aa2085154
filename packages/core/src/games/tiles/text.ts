import type { GameText } from "../../engine/game-text.ts";
import { EVIL_RULE } from "../../engine/game-text.ts";
import { plural } from "../../words/plural.ts";

export const tilesText: GameText = {
  title: "Tiles",
  summary: "Six tries, with letters right, elsewhere or absent",
  rules: (view) => [
    `Type a whole word, in either case. You have ${view.allowed === null ? "unlimited attempts" : plural(view.allowed, "attempt")}.`,
    "Each letter is marked right, elsewhere in the word, or absent.",
    ...(view.hard ? ["Hard mode: keep right letters in place, and reuse those marked elsewhere."] : []),
    ...(view.evil ? [EVIL_RULE] : []),
  ],
  notes: [
    "A repeated letter is marked only as often as the word has it: right places first, then from the left.",
    'If the word is "diets", "buddy" has its first d marked elsewhere and its second absent: there is only one d.',
  ],
};
