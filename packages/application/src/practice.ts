// The words that a player has yet to master.
import { gameNamed } from "@wordgames/core";
import { type Practice, practice } from "@wordgames/core/practice";
import { type App, playerOf, today } from "./app.ts";
import { NothingDue } from "./errors.ts";
import type { PlayRequest, WordChoice } from "./request.ts";
import { summaries } from "./saved-games.ts";
import { loadLexicon, needsOf, type WordSource } from "./words.ts";

/** What is due, of a list or of a language. It reads all of the player's games. */
export async function practiceOf(app: App, { list, lang }: WordChoice = {}): Promise<Practice> {
  const scope = list ? { words: list.words, lang: list.lang } : { lang };
  return practice(await summaries(app, playerOf(app)), { today: today(app), messages: app.messages, ...scope });
}

/** The words that are due, in place of those that the request would deal. Throws NothingDue if there are none. */
export async function dueWords(app: App, request: PlayRequest, source: WordSource): Promise<WordSource> {
  const list = request.list || request.theme !== undefined ? source : undefined;
  const { words, lang, ownLetters, summary, next } = await practiceOf(app, { list, lang: request.lang });
  if (words.length === 0) throw new NothingDue([...app.store.takeProblems(), `${summary}.`].join("\n"), next);
  const game = gameNamed(request.game);
  // The words may be of another language than the pack that was loaded.
  const lexicon = request.list
    ? {}
    : await loadLexicon(app, game, { lang, ownLetters }, needsOf(request, game).dictionaries);
  return { ...source, ...lexicon, words, lang, ownLetters };
}
