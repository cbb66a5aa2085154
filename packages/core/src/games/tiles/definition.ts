import { EVIL_RULE, type GameDefinition, replay, secretOf } from "../definition.ts";
import { TILES_LENGTHS, TilesGame } from "./tiles-game.ts";

export const tiles: GameDefinition = {
  name: "tiles",
  title: "Tiles",
  summary: "Six tries, with letters right, elsewhere or absent",
  allowance: "Attempts left",
  variations: ["hard", "evil"],
  grid: {
    ...TILES_LENGTHS,
    usual: 5,
    mark: (clue) => (clue === "G" ? "right" : clue === "Y" ? "elsewhere" : "absent"),
  },
  rules: (view) => [
    `Type a whole word, in either case. You have ${view.allowed ?? "unlimited"} attempts.`,
    "Each letter is marked right, elsewhere in the word, or absent.",
    ...(view.hard ? ["Hard mode: keep right letters in place, and reuse those marked elsewhere."] : []),
    ...(view.evil ? [EVIL_RULE] : []),
  ],
  notes: [
    "A repeated letter is marked only as often as the word has it: right places first, then from the left.",
    'If the word is "diets", "buddy" has its first d marked elsewhere and its second absent: there is only one d.',
  ],
  start({ dictionary, ...setup }, moves) {
    // The moves were checked when they were made; a dictionary edited since then must not undo them.
    const game = replay(
      setup.words ? TilesGame.evil(setup.words, setup) : new TilesGame(secretOf(setup), setup),
      moves,
    );
    game.setDictionary(dictionary);
    return game;
  },
};
