// The words that a player has yet to master.
import { type GameRecord, gameNamed, suitableWords } from "@wordgames/core";
import { type Practice, practice } from "@wordgames/core/practice";
import { type GameSummary, summarize } from "@wordgames/core/statistics";
import { languageFor } from "@wordgames/core/words";
import { type App, playerOf, today } from "./app.ts";
import { NothingDue } from "./errors.ts";
import { type Companion, type Next, withLines } from "./hosted-series.ts";
import { baseLanguage, languageName } from "./locale.ts";
import { practiceLines } from "./practice-lines.ts";
import type { PlayRequest, WordChoice } from "./request.ts";
import { gameRulesOf } from "./rules.ts";
import { summaries } from "./saved-games.ts";
import { loadLexicon, needsOf, type WordSource } from "./words.ts";

/** The player's finished games, and which words they have been through in practice today. */
interface History {
  readonly games: GameSummary[];
  readonly practised: Set<string>;
}

const keyOf = (lang: string | undefined, word: string): string => `${baseLanguage(lang)} ${word}`;

function notePractised({ practised }: History, { lang, secret, words }: GameSummary): void {
  for (const { word } of words ?? [{ word: secret }]) practised.add(keyOf(lang, word));
}

export function practiceAmong(app: App, games: readonly GameSummary[], { list, lang }: WordChoice): Practice {
  const scope = list ? { words: list.words, lang: list.lang } : { lang };
  return practice(games, { today: today(app), games: app.games, messages: app.messages, ...scope });
}

/** What is due, of a list or of a language. It reads all of the player's games. */
export async function practiceOf(app: App, choice: WordChoice = {}): Promise<Practice> {
  return practiceAmong(app, await summaries(app, playerOf(app)), choice);
}

async function readHistory(app: App): Promise<History> {
  const [history, day]: [History, string] = [{ games: [], practised: new Set() }, today(app)];
  for (const record of await app.store.finished(playerOf(app))) {
    const game = summarize(record) as GameSummary;
    history.games.push(game);
    if (record.practice && record.day === day) notePractised(history, game);
  }
  return history;
}

/**
 * A series has one language. This gives the one with the most words that are due and not yet practised today, so that
 * words which are missed again and again keep no other language waiting.
 */
function mostWaiting(app: App, { games, practised }: History, game: string): { due: Practice; waiting: number }[] {
  const languages = Array.from(new Set(games.map(({ lang }) => baseLanguage(lang))), (lang) => {
    const ofLanguage = games.filter((each) => baseLanguage(each.lang) === lang);
    const due = practiceAmong(app, ofLanguage, {});
    const suitable = suitableWords(gameNamed(game, app), due.words, due).map(languageFor(due.lang).lower);
    return { due, waiting: suitable.filter((word) => !practised.has(keyOf(lang, word))).length };
  });
  return languages.filter(({ waiting }) => waiting > 0).sort((a, b) => b.waiting - a.waiting);
}

/** Says what each game did for its word. Unless practice `isLimited` to some words, it leads on to the others due. */
function companionOf(app: App, history: History, game: string, isLimited: boolean): Companion {
  let latest: GameRecord<string> | undefined;
  let said: { readonly lines: string[]; readonly next?: Next } | undefined;

  function nextLanguage(): Next | undefined {
    const [other] = isLimited ? [] : mostWaiting(app, history, game);
    const label =
      other && app.texts.next(app.texts.practice.more(other.waiting, languageName(other.due.lang, app.locale)));
    return label ? { label, request: { game, practise: true }, replacesPlayAgain: true } : undefined;
  }

  return {
    record(record) {
      const summary = summarize(record);
      if (summary) {
        history.games.push(summary);
        notePractised(history, summary);
      }
      [latest, said] = [record, undefined];
      return { practice: true };
    },
    forget() {
      said = undefined;
    },
    describe(snapshot) {
      if (snapshot.phase !== "result" || latest?.result === undefined) return snapshot;
      const isLast = !latest.spelling?.left.length;
      said ??= { lines: practiceLines(app, history.games, latest, isLast), next: isLast ? nextLanguage() : undefined };
      return { ...withLines(snapshot, said.lines), next: said.next };
    },
  };
}

/** For practice that is limited to some words, and goes by only these games. */
export function practiceCompanion(app: App, games: readonly GameSummary[], game: string): Companion {
  return companionOf(app, { games: [...games], practised: new Set() }, game, true);
}

/** The words that are due, in place of those that the request would deal. Throws NothingDue if there are none. */
export async function dueWords(
  app: App,
  request: PlayRequest,
  source: WordSource,
): Promise<{ source: WordSource; companion: Companion }> {
  const list = request.list || request.theme !== undefined ? source : undefined;
  const isLimited = list !== undefined || request.lang !== undefined;
  const history = await readHistory(app);
  const { words, lang, ownLetters, summary, next } =
    (isLimited ? undefined : mostWaiting(app, history, request.game)[0]?.due) ??
    practiceAmong(app, history.games, { list, lang: request.lang });
  if (words.length === 0) throw new NothingDue([...app.store.takeProblems(), `${summary}.`].join("\n"), next);
  const game = gameNamed(request.game, app);
  // The words may be of another language than the pack that was loaded.
  const lexicon = request.list
    ? {}
    : await loadLexicon(app, game, { ...gameRulesOf(request), lang, ownLetters }, needsOf(request, game).dictionaries);
  return {
    source: { ...source, ...lexicon, words, lang, ownLetters },
    companion: companionOf(app, history, game.name, isLimited),
  };
}

export async function resumePractice(app: App, record: GameRecord<string>): Promise<Companion> {
  const companion = companionOf(app, await readHistory(app), record.game.game, record.list !== undefined);
  companion.record?.(record);
  return companion;
}
