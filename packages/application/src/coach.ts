// Help with a puzzle that is played elsewhere.
import { type GameDefinition, gameNamed } from "@wordgames/core";
import { type ClueRow, coachPuzzle, type PuzzleAdvice, type PuzzleOptions, rowsOfPattern } from "@wordgames/core/coach";
import type { Labelled } from "@wordgames/core/messages";
import { languageFor, printable } from "@wordgames/core/words";
import { type BundledLanguage, findLanguage, LANGUAGES } from "@wordgames/languages";
import type { App } from "./app.ts";
import { gameChoices } from "./menus.ts";
import { requireGame, type WordChoice } from "./request.ts";
import { readPattern } from "./typed-puzzle.ts";
import { checkedList, requirePack } from "./words.ts";

/** A puzzle's rows or, in a game of letters, the word so far and the wrong letters. */
export type PuzzleSoFar = { readonly rows: readonly ClueRow[] } | { readonly pattern: string; readonly missed: string };

export interface CoachRequest extends WordChoice {
  readonly game: string;
  /** The secret's length, if it is known before any guess. */
  readonly length?: number;
  readonly hard?: boolean;
}

export interface Coach {
  readonly game: string;
  /** The puzzle before any guess, if its length is known without one. */
  readonly opening?: PuzzleSoFar;
  /** The language of its words, as that calls itself, or else the name of the player's own list. */
  readonly wordsName: string;
  /** The same, as a line to show. */
  readonly wordsInUse: string;
  /** The languages that it can change to. With the player's own list there are none. */
  readonly languages: readonly BundledLanguage[];
  /** The same coach, with the words of one of its `languages`. */
  inLanguage(lang: string): Promise<Coach>;
  /** What is wrong with a puzzle is the advice's `problem`: nothing is thrown. */
  advise(puzzle: PuzzleSoFar): PuzzleAdvice;
}

/** The bundled games that the coach can help with. Nobody has told it how a user's own feedback is typed. */
export function coachedGames({ messages }: Pick<App, "messages">): (Labelled & { readonly game: string })[] {
  return gameChoices({ messages }).filter(({ game }) => gameNamed(game).feedback);
}

/** With a list of the player's own, the secret is one of its words. Otherwise it may be any word of the language. */
async function knownWords(app: App, { list, lang, length }: CoachRequest): Promise<PuzzleOptions> {
  if (list) return { words: list.words, lang: list.lang };
  const dictionaries = length === undefined ? "all" : [length];
  const pack = await requirePack(app, lang, { levels: ["easy", "normal", "hard"], dictionaries, commonness: true });
  const { ownLetters, dictionary, commonness, excluded } = pack;
  const words = checkedList([...new Set(pack.levels.flatMap((level) => pack.answers(level)))]);
  return {
    words,
    lang: ownLetters === undefined ? (lang ?? pack.lang) : pack.lang,
    ownLetters,
    dictionary,
    commonness,
    excluded,
  };
}

function adviseOn(app: App, game: GameDefinition, puzzle: PuzzleSoFar, options: PuzzleOptions): PuzzleAdvice {
  if ("rows" in puzzle) return coachPuzzle(game, puzzle.rows, options);
  const language = languageFor(options.lang);
  const pattern = readPattern(puzzle.pattern);
  const shown = language.split(language.lower(pattern));
  const both = language
    .split(language.lower(puzzle.missed))
    .find((letter) => /\p{L}/u.test(letter) && shown.includes(letter));
  if (both !== undefined) {
    const message = app.texts.foundAndMissed(both);
    return { words: [], solved: false, problem: { code: "contradiction", rows: [], message }, lines: [message] };
  }
  // Before a letter is tried there are no rows to tell the length.
  return coachPuzzle(game, rowsOfPattern(pattern, puzzle.missed), {
    ...options,
    length: options.length ?? shown.length,
  });
}

/** What can be told before any words are loaded: the board if it can be read, and whether it is solved. */
export function checkPuzzle(
  app: App,
  { game, lang }: Pick<CoachRequest, "game" | "lang">,
  puzzle: PuzzleSoFar,
): Pick<PuzzleAdvice, "board" | "solved" | "lines"> {
  return adviseOn(app, requireGame(app, game), puzzle, { words: [], lang, messages: app.messages });
}

/** Throws a UsageError if the language has no words. */
export async function openCoach(app: App, request: CoachRequest): Promise<Coach> {
  const game = requireGame(app, request.game);
  const { length, list } = request;
  const hard = request.hard && game.options.includes("hard");
  const options = { ...(await knownWords(app, request)), length, hard, messages: app.messages };
  const opens = game.plays === "words" && (length ?? game.lengths?.usual) !== undefined;
  const { lang = "en" } = options;
  const wordsName = printable(list?.listName ?? findLanguage(lang)?.name ?? lang, 40);
  return {
    game: game.name,
    ...(opens && { opening: { rows: [] } }),
    wordsName,
    wordsInUse: app.messages.coach.wordsInUse?.(wordsName) ?? wordsName,
    languages: list ? [] : LANGUAGES,
    inLanguage: (other) => openCoach(app, { ...request, lang: other }),
    advise: (puzzle) => adviseOn(app, game, puzzle, options),
  };
}
