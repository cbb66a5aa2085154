// A game of one's own: four Tiles boards at once, in nine guesses.
// Try: wordgames four-boards --plugin examples/four-boards/game.js
import { defineGame, TilesGame } from "@wordgames/core";

const NAME = "four-boards";
const BOARDS = 4;
const GUESSES = 9;

/** Implements the library's `Game`. Each board is a whole `TilesGame`, so this holds only what joins them. */
class FourBoards {
  #boards;
  #dictionary;

  constructor({ secrets, dictionary, lang, messages }) {
    if (secrets?.length !== BOARDS) throw new RangeError(`Four Boards needs ${BOARDS} secrets.`);
    this.#boards = secrets.map((secret) => new TilesGame(secret, { maxGuesses: GUESSES, lang, messages }));
    this.setDictionary(dictionary);
  }

  setDictionary(words) {
    this.#dictionary = words && [...words];
    // A board accepts its own secret, and here it must accept those of the others too.
    for (const board of this.#boards) board.setDictionary(words && [...this.#dictionary, ...this.#secrets()]);
  }

  guess(input) {
    // The open boards have had the same guesses, so they all accept this one or all refuse it.
    const open = this.#boards.filter((board) => board.view().status === "playing");
    const [result] = (open.length > 0 ? open : this.#boards).map((board) => board.guess(input));
    return result.ok ? { ok: true, view: this.view() } : result;
  }

  giveUp() {
    for (const board of this.#boards) board.giveUp();
    return this.view();
  }

  view() {
    const boards = this.#boards.map((board) => board.view());
    // The board that has lasted longest has had every guess.
    const longest = boards.reduce((a, b) => (b.guesses.length > a.guesses.length ? b : a));
    const { length, allowed, remaining, guesses, lang } = longest;
    const status = boards.find((board) => board.status !== "won")?.status ?? "won";
    const blank = " ".repeat(length);
    const clues = guesses.map((_, turn) => boards.map((board) => board.clues[turn] ?? blank).join(" "));
    return {
      game: NAME,
      status,
      length,
      display: clues.at(-1) ?? "",
      cells: Array(length).fill(null),
      allowed,
      remaining,
      guesses,
      clues,
      boards,
      ...(lang && { lang }),
      ...(status !== "playing" && { secret: this.getSecret() }),
    };
  }

  getSecret() {
    return this.#secrets().join(" ");
  }

  toJSON() {
    const { status, guesses, lang } = this.view();
    const setup = { secrets: this.#secrets(), dictionary: this.#dictionary, lang };
    return { version: 1, game: NAME, setup, moves: guesses, ...(status === "quit" && { quit: true }) };
  }

  #secrets() {
    return this.#boards.map((board) => board.getSecret());
  }
}

export default defineGame({
  name: NAME,
  title: "Four Boards",
  summary: "Four words at once, in nine guesses",
  rules: ({ length }) => [
    `Find ${BOARDS} words of ${length} letters in ${GUESSES} guesses. Each guess is played on every board.`,
  ],
  secrets: BOARDS,
  lengths: { min: 4, max: 8, usual: 5 },
  // What each board shows, which is all that the coach needs for its hints and reviews.
  feedback: "right-or-elsewhere",
  takesDictionary: true,
  histogram: { counts: "guesses", from: BOARDS, to: GUESSES },
  start: (setup) => new FourBoards(setup),
});
