// A game of one's own: get from one word to another, a letter at a time.
// Try: wordgames word-ladder --plugin examples/word-ladder/game.js
import { defineGame, NoWordError } from "@wordgames/core";

const NAME = "word-ladder";
const STEPS = { fewest: 2, most: 4, spare: 4 };

const differences = (one, other) => [...one].filter((letter, at) => letter !== [...other][at]).length;

/** Gives a function that finds the words of the list which are one letter away from a word. */
function neighboursIn(words) {
  const patternsOf = (word) => [...word].map((_, at) => [...word].with(at, "_").join(""));
  const byPattern = new Map();
  for (const word of words) {
    for (const pattern of patternsOf(word)) byPattern.set(pattern, [...(byPattern.get(pattern) ?? []), word]);
  }
  return (word) => patternsOf(word).flatMap((pattern) => byPattern.get(pattern) ?? []);
}

/** The shortest ladders to a goal from the words that are furthest from it, up to the most steps. */
function laddersTo(goal, neighboursOf) {
  const seen = new Set([goal]);
  let ladders = [[goal]];
  while (ladders[0].length <= STEPS.most) {
    const longer = ladders.flatMap((ladder) =>
      neighboursOf(ladder[0])
        .filter((word) => !seen.has(word) && seen.add(word))
        .map((word) => [word, ...ladder]),
    );
    if (longer.length === 0) break;
    ladders = longer;
  }
  return ladders[0].length > STEPS.fewest ? ladders : [];
}

/** The words that a ladder leads to. One that is long enough passes through a neighbour, to a word that is not one. */
function drawable(words) {
  const neighboursOf = neighboursIn(words);
  const isGoal = (goal) =>
    neighboursOf(goal)
      .flatMap(neighboursOf)
      .some((word) => differences(word, goal) === 2);
  return words.filter(isGoal);
}

/** The drawn word is the goal, and a pair is dealt only with a ladder that joins it. */
function deal({ drawn: [goal], words, shuffled }) {
  const [ladder] = shuffled(laddersTo(goal, neighboursIn(words)));
  if (ladder) return { secret: goal, ladder: ladder.slice(0, -1) };
  throw new NoWordError(`No ladder of these words leads to "${goal}". A ladder is such as cold, cord, card.`);
}

/** Implements the library's `Game`. The secret is the goal, and `ladder` has the words that lead to it. */
class WordLadder {
  #ladder;
  #lang;
  #dictionary;
  #steps = [];
  #hasQuit = false;

  constructor({ secret, ladder, lang, dictionary }) {
    this.#ladder = [...ladder, secret];
    const isStep = (word, at) => word?.length === ladder[at].length && differences(word, ladder[at]) === 1;
    if (!this.#ladder.slice(1).every(isStep))
      throw new RangeError("Each word of a ladder is one letter from the last.");
    this.#lang = lang;
    this.setDictionary(dictionary);
  }

  setDictionary(words) {
    this.#dictionary = words && new Set(words);
  }

  guess(input) {
    const word = input.trim().normalize().toLocaleLowerCase(this.#lang);
    const [code, message] = this.#refusalOf(word) ?? [];
    if (code) return { ok: false, code, message };
    this.#steps.push(word);
    const text = `Letters still to change: ${differences(word, this.getSecret())}.`;
    return { ok: true, view: this.view(), remark: { tone: "info", text } };
  }

  giveUp() {
    this.#hasQuit ||= this.view().status === "playing";
    return this.view();
  }

  view() {
    const [goal, guesses] = [this.getSecret(), [...this.#steps]];
    const allowed = this.#ladder.length - 1 + STEPS.spare;
    const ending = guesses.at(-1) === goal ? "won" : guesses.length === allowed ? "lost" : undefined;
    const status = this.#hasQuit ? "quit" : (ending ?? "playing");
    const clues = guesses.map((word) =>
      [...word].map((letter, at) => (letter === [...goal][at] ? letter : "_")).join(""),
    );
    return {
      game: NAME,
      status,
      length: [...goal].length,
      display: clues.at(-1) ?? "",
      cells: [...goal],
      allowed,
      remaining: allowed - guesses.length,
      guesses,
      clues,
      from: this.#ladder[0],
      ...(this.#lang && { lang: this.#lang }),
      ...(status !== "playing" && { secret: goal, ladder: [...this.#ladder] }),
    };
  }

  getSecret() {
    return this.#ladder.at(-1);
  }

  hint() {
    const next = this.#ladder[this.#ladder.lastIndexOf(this.#lastWord()) + 1];
    const isOnLadder = this.#ladder.includes(this.#lastWord());
    return isOnLadder ? `Try "${next}".` : `One way goes through "${this.#ladder.at(-2)}".`;
  }

  toJSON() {
    const dictionary = this.#dictionary && [...this.#dictionary];
    const setup = { secret: this.getSecret(), ladder: this.#ladder.slice(0, -1), lang: this.#lang, dictionary };
    return { version: 1, game: NAME, setup, moves: [...this.#steps], ...(this.#hasQuit && { quit: true }) };
  }

  #lastWord() {
    return this.#steps.at(-1) ?? this.#ladder[0];
  }

  #refusalOf(word) {
    const [{ status, length }, last] = [this.view(), this.#lastWord()];
    if (status !== "playing") return ["game-over", "The game is over."];
    if (!/^\p{L}*$/u.test(word)) return ["not-a-letter", "Use only letters."];
    if ([...word].length !== length) return ["wrong-length", `Each word has ${length} letters.`];
    if (differences(word, last) !== 1) return ["not-one-step", `Change exactly one letter of "${last}".`];
    const isKnown = this.#ladder.includes(word) || (this.#dictionary?.has(word) ?? true);
    return isKnown ? undefined : ["not-a-word", `"${word}" is not in the dictionary.`];
  }
}

function checkLadder(value) {
  if (Array.isArray(value) && value.length > 0 && value.every((word) => /^\p{L}+$/u.test(word))) return value;
  throw new RangeError("It must be a list of words.");
}

const capitals = (word) => word.toUpperCase();

export default defineGame({
  name: NAME,
  title: "Word Ladder",
  summary: "From one word to another, a letter at a time",
  rules: ({ allowed }) => [`Change one letter at each step, and make a word each time. You have ${allowed} steps.`],
  prompt: "Your next word",
  allowance: "Steps left",
  lengths: { min: 4, max: 6, usual: 4 },
  takesDictionary: true,
  provesSpelling: false,
  hasDaily: true,
  histogram: { counts: "guesses", from: STEPS.fewest, to: STEPS.most + STEPS.spare },
  setupFields: { ladder: checkLadder },
  drawable,
  deal,
  start: (setup) => new WordLadder(setup),
  marks: (feedback) => [...feedback].map((sign) => (sign === "_" ? "miss" : "right")),
  board: ({ from, cells, ladder }, rows) => ({
    shape: "grid",
    rows,
    note: ladder
      ? `One way: ${ladder.map(capitals).join(", ")}.`
      : `From ${capitals(from)} to ${capitals(cells.join(""))}.`,
  }),
  hint: (game) => game.hint(),
  hintHelp: "Names a word that is on the way",
});
