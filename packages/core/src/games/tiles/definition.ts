import { defineGame } from "../../engine/define-game.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { EVIL_RULE } from "../../engine/game-text.ts";
import { secretOf } from "../../engine/replay.ts";
import { plural } from "../../words/plural.ts";
import { TILES_LENGTHS, TilesGame } from "./tiles-game.ts";

export const tiles: GameDefinition = defineGame({
  name: "tiles",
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
  feedback: "right-or-elsewhere",
  lengths: { ...TILES_LENGTHS, usual: 5 },
  options: ["hard", "evil", "maxGuesses"],
  takesDictionary: true,
  hasDaily: true,
  histogram: { counts: "guesses", from: 1, to: 6 },
  code: { slot: 3, fields: ["hard", "dictionary"] },
  start: (setup) => (setup.words ? TilesGame.evil(setup.words, setup) : new TilesGame(secretOf(setup), setup)),
});
