import { gameNamed, WordGenerator } from "@wordgames/core";
import { fold } from "./data-files.ts";

type DailyGame = "hangman" | "guess" | "learndle" | "tiles";

/** Every game's cycle has this length, so that words kept apart in the first cycle stay apart in all the others. */
const DAYS = 400;
/** A word that is the secret of two games has at least this many days between them. */
const DAYS_APART = 30;
/** No word has these. They stand in for a language's own letters, which the solver would take for accented ones. */
const SPARE_LETTERS = "αβγδεζηθ";

/** The lines of each game's schedule: the secret, then Learndle's bank. The same answers give the same lines. */
export function makeSchedules(answers: readonly string[], ownLetters: string): Record<DailyGame, string[]> {
  const keysOf = (word: string) =>
    fold(word, ownLetters).replace(/[^a-z]/g, (letter) => SPARE_LETTERS.charAt(ownLetters.indexOf(letter)));
  const spellings = new Map(answers.map((word) => [keysOf(word), word]));
  const words = [...spellings.keys()].sort();
  const ofLengths = (min: number, max: number) => words.filter(({ length }) => length >= min && length <= max);

  const fairGames = drawFairGames(ofLengths(4, 6));
  const learndle = fairGames.map(({ secret }) => secret);
  const tiles = drawSecrets("tiles", ofLengths(5, 5), [learndle]);
  const hangman = drawSecrets("hangman", ofLengths(6, 10), [learndle, tiles]);
  const guess = drawSecrets("guess", ofLengths(6, 10), [learndle, tiles, hangman]);

  const spell = (keys: string) => spellings.get(keys) as string;
  const inOrder = (a: string, b: string) => (fold(a, "") < fold(b, "") ? -1 : 1);
  return {
    hangman: hangman.map(spell),
    guess: guess.map(spell),
    learndle: fairGames.map(({ secret, bank }) => [spell(secret), ...bank.map(spell).sort(inOrder)].join(" ")),
    tiles: tiles.map(spell),
  };
}

/** The bank comes first, and the secret is drawn evenly from it. */
function drawFairGames(words: readonly string[]): { secret: string; bank: string[] }[] {
  const unused = new Set(words);
  const lengths = new WordGenerator(["4", "5", "6"], { seed: "daily learndle lengths" });
  return Array.from({ length: DAYS }, (_, day) => {
    const length = Number(lengths.getWord());
    const bank = gameNamed("learndle").fairBank?.(
      [...unused].filter((word) => word.length === length),
      { seed: `daily learndle ${day}` },
    );
    if (bank === undefined) throw new TypeError("Learndle has no fair bank.");
    const secret = new WordGenerator(bank, { seed: `daily learndle secret ${day}` }).getWord();
    unused.delete(secret);
    return { secret, bank };
  });
}

function drawSecrets(game: DailyGame, words: readonly string[], otherGames: readonly string[][]): string[] {
  const generator = new WordGenerator(words, { seed: `daily ${game}` });
  const unused = words.map(() => generator.getWord());
  return Array.from({ length: DAYS }, (_, day) => {
    const at = unused.findIndex((word) => otherGames.every((secrets) => !isNear(secrets.indexOf(word), day)));
    if (at < 0) throw new RangeError(`There are too few words for ${game}: none is left for day ${day + 1}.`);
    return unused.splice(at, 1)[0] as string;
  });
}

/** `other` is -1 for a word that the other game never uses. */
function isNear(other: number, day: number): boolean {
  const gap = Math.abs(other - day);
  return other >= 0 && Math.min(gap, DAYS - gap) < DAYS_APART;
}
