// Help with a puzzle that is played elsewhere.
import { bundledGames, gameText } from "@wordgames/core";
import { type ClueRow, coachPuzzle, type PuzzleAdvice, type PuzzleOptions, rowsOfPattern } from "@wordgames/core/coach";
import type { Labelled } from "@wordgames/core/messages";
import { languageFor } from "@wordgames/core/words";
import type { App } from "./app.ts";
import { requireGame, type WordChoice } from "./request.ts";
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
  /** What is wrong with a puzzle is the advice's `problem`: nothing is thrown. */
  advise(puzzle: PuzzleSoFar): PuzzleAdvice;
}

/** The games that the coach can help with. */
export function coachedGames({ messages }: Pick<App, "messages">): (Labelled & { readonly game: string })[] {
  return bundledGames
    .filter(({ feedback }) => feedback)
    .map(({ name }) => {
      const { title, summary } = gameText(name, { messages });
      return { game: name, label: title, summary };
    });
}

/** With a list of the player's own, the secret is one of its words. Otherwise it may be any word of the language. */
async function knownWords(app: App, { list, lang, length }: CoachRequest): Promise<PuzzleOptions> {
  if (list) return { words: list.words, lang: list.lang };
  const dictionaries = length === undefined ? "all" : [length];
  const pack = await requirePack(app, lang, { levels: ["easy", "normal", "hard"], dictionaries, commonness: true });
  const { ownLetters, dictionary, commonness } = pack;
  const words = checkedList([...new Set(pack.levels.flatMap((level) => pack.answers(level)))]);
  return {
    words,
    lang: ownLetters === undefined ? (lang ?? pack.lang) : pack.lang,
    ownLetters,
    dictionary,
    commonness,
  };
}

/** Throws a UsageError if the language has no words. */
export async function openCoach(app: App, request: CoachRequest): Promise<Coach> {
  const game = requireGame(app, request.game);
  const { length } = request;
  const hard = request.hard && game.options.includes("hard");
  const options = { ...(await knownWords(app, request)), length, hard, messages: app.messages };
  const opens = game.plays === "words" && (length ?? game.lengths?.usual) !== undefined;
  return {
    game: game.name,
    ...(opens && { opening: { rows: [] } }),
    advise(puzzle) {
      if ("rows" in puzzle) return coachPuzzle(game, puzzle.rows, options);
      const language = languageFor(options.lang);
      const shown = language.split(language.lower(puzzle.pattern.trim()));
      const both = language
        .split(language.lower(puzzle.missed))
        .find((letter) => /\p{L}/u.test(letter) && shown.includes(letter));
      if (both !== undefined) {
        const message = app.texts.foundAndMissed(both);
        return { words: [], solved: false, problem: { code: "contradiction", rows: [], message }, lines: [message] };
      }
      // Before a letter is tried there are no rows to tell the length.
      const rows = rowsOfPattern(puzzle.pattern, puzzle.missed);
      return coachPuzzle(game, rows, { ...options, length: length ?? shown.length });
    },
  };
}
