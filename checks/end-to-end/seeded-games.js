// Plays one seeded game of each kind by the coach's hints. Every platform must give the same transcript.
import { Series } from "@wordgames/core";
import { englishDictionary, englishWords } from "@wordgames/core/en";

const KINDS = [
  { game: "hangman" },
  { game: "hangman", evil: true },
  { game: "hangman", lang: "tr", words: ["İZMİR", "ılık", "çiçek"] },
  { game: "guess", lang: "fr", words: ["cœur", "mère", "forêt"] },
  { game: "learndle" },
  { game: "learndle", fair: true },
  { game: "tiles", hard: true, dictionary: englishDictionary },
];

export function playSeededGames() {
  return KINDS.map((kind) => {
    const series = new Series({ words: englishWords(), seed: "same everywhere", player: "ann", ...kind });
    while (series.getSnapshot().phase === "playing") series.send(series.send("/hint").hint.guess);
    return series.getSnapshot().round.view;
  });
}
