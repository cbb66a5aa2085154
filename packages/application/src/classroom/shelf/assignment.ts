// What a list on the shelf comes to when it is handed out.
import { gameNamed } from "@wordgames/core";
import { type Assignment, playableWords } from "@wordgames/core/classroom";
import { lengthQuestion } from "@wordgames/core/menu";
import { findLanguage } from "@wordgames/languages";
import { rulesOf } from "../../rules.ts";
import { asHandOut } from "../hand-out.ts";
import type { ShelfList } from "./list.ts";
import type { CheckedList } from "./rows.ts";

/** Whether there is a bundled dictionary to check guesses against. */
export function hasDictionary(lang: string): boolean {
  return findLanguage(lang) !== undefined;
}

/** The list under a game's rules, with all its words, even those that the game cannot deal. */
export function wholeAssignmentOf(
  list: ShelfList,
  { entries, lang }: CheckedList,
  game: string = list.game,
): Assignment {
  const { lengths } = gameNamed(game);
  const rules = rulesOf(gameNamed(game));
  // A rule that was switched on for another game stays in the list, but not in what is handed out.
  const chosen = (rule: "hard" | "strict" | "dictation" | "cluesOnly" | "realWords") =>
    (list[rule] && rules.includes(rule)) || undefined;
  // The choice may be left from another list, for which there was something to choose.
  const isOffered = lengthQuestion(game, entries, { lang })?.choices.some(({ change }) => !change.anyLength);
  const length = list.isUsualLength && isOffered ? lengths?.usual : undefined;
  return {
    game,
    words: entries,
    lang,
    listName: list.listName.trim() || undefined,
    figure: list.figure,
    length,
    anyLength: length === undefined,
    hard: chosen("hard"),
    strict: chosen("strict"),
    dictation: chosen("dictation"),
    directions: rules.includes("directions") ? list.directions : undefined,
    cluesOnly: chosen("cluesOnly"),
    realWords: hasDictionary(lang) ? chosen("realWords") : undefined,
  };
}

/** What the list comes to in a game. It has only the words that the game can deal, which may be none. */
export function assignmentOf(list: ShelfList, checked: CheckedList, game: string = list.game): Assignment {
  const assignment = wholeAssignmentOf(list, checked, game);
  return { ...assignment, words: playableWords(assignment) };
}

/** It is the same hand-out each time, until the words, the rules or the sitting change. */
export function handOutOf(list: ShelfList, checked: CheckedList): Assignment {
  const { id, formerId = id, sitting, reopened } = list;
  const made = asHandOut(assignmentOf(list, checked), formerId, sitting);
  return reopened && reopened.inPlaceOf === made.handOut ? { ...made, handOut: reopened.handOut } : made;
}
