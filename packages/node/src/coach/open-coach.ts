import { bundledGames, gameNamed, gameText } from "@wordgames/core";
import { coachPuzzle, type PuzzleAdvice, type PuzzleOptions, rowsOfPattern } from "@wordgames/core/coach";
import type { Labelled } from "@wordgames/core/messages";
import { languageFor } from "@wordgames/core/words";
import { type LanguageChoice, loadCommonness, messagesFor, packFor, textsFor, withDictionaries } from "../languages.ts";
import type { CoachRequest } from "../play/request.ts";
import { checkedList, loadWords } from "../play/word-source.ts";
import type { PuzzleSoFar } from "./puzzle-so-far.ts";

/** Help with one puzzle that is played elsewhere. */
export interface Coach {
  readonly game: string;
  /** The puzzle before any guess, if its length is known without one. */
  readonly opening?: PuzzleSoFar;
  /** What is wrong with a puzzle is the advice's `problem`: nothing is thrown. */
  advise(puzzle: PuzzleSoFar): PuzzleAdvice;
  readonly notes: readonly string[];
}

/** The games that the coach can help with. */
export function coachedGames(choice: LanguageChoice): (Labelled & { readonly game: string })[] {
  return bundledGames
    .filter(({ feedback }) => feedback)
    .map(({ name }) => {
      const { title, summary } = gameText(name, { messages: messagesFor(choice) });
      return { game: name, label: title, summary };
    });
}

/** With a list of the player's own, the secret is one of its words. Otherwise it may be any word of the language. */
async function knownWords(request: CoachRequest & { game: string }): Promise<PuzzleOptions & Pick<Coach, "notes">> {
  const { words, lang, ownLetters, notes } = await loadWords(request);
  const pack = request.words === undefined ? packFor(lang) : undefined;
  if (pack === undefined) return { words, lang, ownLetters, notes };
  const answers = checkedList([...new Set(pack.levels.flatMap((level) => pack.answers(level)))]);
  return {
    words: answers,
    lang,
    ownLetters,
    notes,
    dictionary: (await withDictionaries(pack)).dictionary,
    commonness: await loadCommonness(lang),
  };
}

/** Throws a UsageError or a DataError if the words cannot be read. */
export async function openCoach(request: CoachRequest & { readonly game: string }): Promise<Coach> {
  const game = gameNamed(request.game);
  const { notes, ...words } = await knownWords(request);
  const { length } = request;
  const hard = request.hard && game.options.includes("hard");
  const options = { ...words, length, hard, messages: messagesFor(request) };
  const opens = game.plays === "words" && (length ?? game.lengths?.usual) !== undefined;
  return {
    game: game.name,
    ...(opens && { opening: { rows: [] } }),
    notes,
    advise(puzzle) {
      if ("rows" in puzzle) return coachPuzzle(game, puzzle.rows, options);
      const language = languageFor(words.lang);
      const shown = language.split(language.lower(puzzle.pattern.trim()));
      const both = language
        .split(language.lower(puzzle.missed))
        .find((letter) => /\p{L}/u.test(letter) && shown.includes(letter));
      if (both !== undefined) {
        const message = textsFor(request).foundAndMissed(both);
        return { words: [], solved: false, problem: { code: "contradiction", rows: [], message }, lines: [message] };
      }
      // Before a letter is tried there are no rows to tell the length.
      return coachPuzzle(game, rowsOfPattern(puzzle.pattern, puzzle.missed), {
        ...options,
        length: length ?? shown.length,
      });
    },
  };
}
