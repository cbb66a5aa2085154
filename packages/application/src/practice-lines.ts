// What a game of practice did for its word, and a round of practice for all of them.
import type { GameRecord } from "@wordgames/core";
import { addDays } from "@wordgames/core/daily";
import { type PracticeCard, practiceCards } from "@wordgames/core/practice";
import type { GameSummary } from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";
import { type App, today } from "./app.ts";
import { baseLanguage, formatDay } from "./locale.ts";

const nameOf = ({ word, written }: PracticeCard): string => printable(written ?? word);

function lineOf(app: App, card: PracticeCard, record: GameRecord<string>): string {
  const [says, word, { due, result, game }] = [app.texts.practice, nameOf(card), card];
  if (due === undefined) return says.mastered(word);
  if (result === "missed") return says.missed(word);
  if (result === "helped") return game.assisted ? says.helped(word) : says.notFirstTry(word);
  // A result may have been left on the screen until the word is due again.
  if (due <= today(app)) return says.dueAgain(word);
  const [day, isTomorrow] = [formatDay(due, app.locale), due === addDays(today(app), 1)];
  return game.id === record.id ? says.movedOn(word, day, isTomorrow) : says.notDue(word, day, isTomorrow);
}

function sumOf({ texts: { practice: says } }: App, cards: readonly PracticeCard[]): string[] {
  const groups = [
    [says.allMovedOn, cards.filter(({ due, result }) => due !== undefined && result === "right")],
    [says.allMastered, cards.filter(({ due }) => due === undefined)],
    [says.allStillDue, cards.filter(({ result }) => result !== "right")],
  ] as const;
  return groups.flatMap(([say, group]) => (group.length > 0 ? say(group.map(nameOf).join(", ")) : []));
}

/** `games` includes that of the record. After the last word of a round, the lines sum it up. */
export function practiceLines(
  app: App,
  games: readonly GameSummary[],
  record: GameRecord<string>,
  isLast: boolean,
): string[] {
  const [words, lang] = [new Set(record.words), baseLanguage(record.game.setup.lang)];
  const ofRound = games.filter((game) => baseLanguage(game.lang) === lang && (game.missed || words.has(game.secret)));
  const cards = practiceCards(ofRound, { today: today(app), games: app.games }).filter(({ word }) => words.has(word));
  const own = cards.find(({ word }) => word === record.result?.secret);
  return [...(own ? [lineOf(app, own, record)] : []), ...(isLast && cards.length > 1 ? sumOf(app, cards) : [])];
}
