// How a teacher's list fits into a game's grids, for her to know before she hands it out.
import { gameNamed, type WordEntry } from "@wordgames/core";
import { type Assignment, playableWords } from "@wordgames/core/classroom";
import { languageFor } from "@wordgames/core/words";
import type { App } from "../app.ts";

/** A word that no grid can hold. */
export interface Misfit {
  readonly word: string;
  readonly reason: string;
}

/** The entries that the game leaves out only because they have no clue. */
export function lackingClues(assignment: Assignment): WordEntry[] {
  const played = new Set(playableWords(assignment).map(({ word }) => word));
  const words = assignment.words.map((entry) => ({ ...entry, clue: entry.clue || entry.word }));
  const wouldBePlayed = new Set(playableWords({ ...assignment, words }).map(({ word }) => word));
  return assignment.words.filter(({ word }) => wouldBePlayed.has(word) && !played.has(word));
}

export function misfitsOf({ messages }: Pick<App, "messages">, assignment: Assignment): Misfit[] {
  const [game, language] = [gameNamed(assignment.game), languageFor(assignment.lang)];
  return assignment.words.flatMap(({ word }) => {
    const reason = game.unwinnable?.(language.lower(word), assignment, language, messages);
    return reason === undefined ? [] : { word, reason };
  });
}

/**
 * The words that a trial grid has no place for, as they are written. Where two words want one place, a pupil's own grid
 * may leave out the other. A list that takes several grids is shared out differently for each pupil, and gives none.
 */
export function wordsApart(assignment: Assignment): string[] {
  const [game, language] = [gameNamed(assignment.game), languageFor(assignment.lang)];
  const written = playableWords(assignment).map(({ word }) => word);
  if (written.length === 0 || written.length > (game.wholeList ?? 0)) return [];
  const words = written.map(language.lower);
  const setup = game.deal?.({
    drawn: words,
    words,
    language,
    excluded: [],
    seed: "trial",
    rules: assignment,
    shuffled: (items) => [...items],
    clueOf: () => undefined,
    spellingsOf: (word) => [word],
  });
  return written.filter((word) => setup?.secrets?.includes(language.lower(word)) === false);
}
