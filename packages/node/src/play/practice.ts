// The words that a player has yet to master, from the saved games of this machine.
import { localDay } from "@wordgames/core/daily";
import { type Practice, practice } from "@wordgames/core/practice";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import { DataError, NothingDue, UsageError } from "../errors.ts";
import { messagesFor } from "../languages.ts";
import { openStore } from "../store/store.ts";
import { type MenuOptions, type PlayRequest, practiceRequest } from "./request.ts";
import { dictionaryLengths, lexiconOf, loadWords, type WordSource } from "./word-source.ts";

function practiceOf(request: PlayRequest, source: WordSource): Practice & Pick<WordSource, "notes"> {
  const store = openStore();
  const keepsToList = request.words !== undefined || request.theme !== undefined;
  const due = practice(store.summaries(request.player ?? DEFAULT_PLAYER_NAME), {
    today: localDay(new Date()),
    messages: messagesFor(request),
    ...(keepsToList ? { words: source.words, lang: source.lang } : { lang: request.lang }),
  });
  return { ...due, notes: store.takeProblems() };
}

/** The words that are due, in place of those of `source`. Throws NothingDue if there are none. */
export async function dueWords(request: PlayRequest, source: WordSource): Promise<WordSource> {
  const { words, lang, ownLetters, notes, summary, next } = practiceOf(request, source);
  if (words.length === 0) throw new NothingDue([...notes, `${summary}.`].join("\n"), next);
  const lexicon = request.words === undefined ? await lexiconOf({ lang, ownLetters }, dictionaryLengths(request)) : {};
  return { ...source, ...lexicon, words, lang, ownLetters, notes: [...source.notes, ...notes] };
}

/** For the menu: how many words are due, or when the next will be. It reads all of the player's games. */
export async function practiceSummary(options: MenuOptions): Promise<string | undefined> {
  const request = practiceRequest(options);
  try {
    return practiceOf(request, await loadWords(request)).summary;
  } catch (error) {
    // A word file that cannot be read is told of when it is played.
    if (error instanceof DataError || error instanceof UsageError) return undefined;
    throw error;
  }
}
