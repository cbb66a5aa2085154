import { gameNamed } from "@wordgames/core";
import { type Assignment, playableWords } from "@wordgames/core/classroom";
import { lengthQuestion } from "@wordgames/core/menu";
import type { CheckedList } from "./checked-list.ts";
import type { Draft } from "./draft.ts";

/** What the draft comes to in a game. It has only the words that the game can deal, which may be none. */
export function assignmentOf(draft: Draft, { entries, lang }: CheckedList, game: string = draft.game): Assignment {
  const { lengths, options } = gameNamed(game);
  // The choice may be left from another list, for which there was something to choose.
  const isOffered = lengthQuestion(game, entries, { lang })?.choices.some(({ change }) => !change.anyLength);
  const length = draft.isUsualLength && isOffered ? lengths?.usual : undefined;
  const assignment = {
    game,
    words: entries,
    lang,
    listName: draft.listName.trim() || undefined,
    figure: draft.figure,
    length,
    anyLength: length === undefined,
    hard: (draft.hard && options.includes("hard")) || undefined,
  };
  return { ...assignment, words: playableWords(assignment) };
}
