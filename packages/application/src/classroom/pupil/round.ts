// A round of a pupil's list as a series.
import { type GameRecord, gameNamed } from "@wordgames/core";
import type { MessageOverrides } from "@wordgames/core/messages";
import { languageFor } from "@wordgames/core/words";
import { type App, playerOf, today } from "../../app.ts";
import { gridSizeOf, provesSpelling } from "../../game-words.ts";
import type { Companion, HostedSeries, Snapshot } from "../../hosted-series.ts";
import { practiceCompanion } from "../../practice.ts";
import { gameRulesOf } from "../../rules.ts";
import { startSeries } from "../../series.ts";
import { type WordSource, wordsFor } from "../../words.ts";
import { planRound, type RoundPlan, type Wish } from "./plan.ts";
import { type PupilGames, type PupilList, requestOfAssignment, seedOfPupil } from "./pupil.ts";
import { standingOf } from "./standing.ts";

export interface PupilRound {
  readonly kind: RoundPlan["kind"];
  /** How many words it has. */
  readonly size: number;
  readonly series: HostedSeries;
}

export function isRoundOver({ game, round }: Snapshot): boolean {
  if (round?.outcome === undefined) return false;
  return round.list ? round.list.word === round.list.size : gridSizeOf(game) !== undefined;
}

/** Practice in a game that takes no word further has nothing to say of when its words come back. */
const SILENT_PRACTICE: Companion = { record: () => ({ practice: true }) };

function companionOf({ assignment: { handOut }, entries }: PupilList): Companion {
  return {
    record: () => (handOut === undefined ? undefined : { handOut, handOutSize: entries.size }),
    describe(snapshot) {
      const { round } = snapshot;
      if (!round?.outcome || !isRoundOver(snapshot)) return snapshot;
      const outcome = { ...round.outcome, lines: round.outcome.lines.filter(Boolean) };
      // Left to itself, a series would go over its missed words, and those games would pass for the test's.
      return { ...snapshot, round: { ...round, outcome }, next: { label: "", replacesPlayAgain: true } };
    },
  };
}

/** The page sums a test up by its mark, and a part of the test counts its words as the whole does. */
function sentencesOf({ messages }: App, { entries }: PupilList, plan: RoundPlan): MessageOverrides {
  const series = { alreadyPlayed: messages.series.resumed };
  // A word that has no place in this grid is asked in the next, so naming it would give it away.
  const withoutPlace = (): string => "";
  if (plan.kind === "practice") return { series, dealing: { withoutPlace } };
  const progress = (word: number): string => messages.dealing.progress(plan.wordsBefore + word, entries.size);
  return { series, dealing: { withoutPlace, progress, listEnded: () => "", missed: () => "" } };
}

/** A round may have only some of the list's words. The others are still real words, and so cost no try. */
function withListedWords(source: WordSource, { assignment, entries }: PupilList): WordSource {
  const { count } = languageFor(assignment.lang);
  const listed = (length: number): string[] => [...entries.keys()].filter((word) => count(word) === length);
  return { ...source, moreWords: (length) => [...listed(length), ...(source.moreWords?.(length) ?? [])] };
}

/** A saved game as the first of its round, with the list's clues in place of any that have been corrected since. */
function asFirstGame(
  app: App,
  record: GameRecord<string>,
  { words: [word = "", ...left] }: RoundPlan,
): GameRecord<string> {
  const { clue: _, clues: __, sentences: ___, game, result, spelling, ...rest } = record;
  // A word that was only dealt belongs to the day on which it is played.
  const isStale = game.moves.length === 0 && !result && record.day !== today(app);
  const missed = result && result.status !== "won" ? [word] : [];
  return {
    ...rest,
    game: { ...game, setup: { ...game.setup, clues: undefined } },
    result,
    ...(isStale && { day: today(app), startedAt: app.now().getTime() }),
    ...(spelling && { spelling: { size: left.length + 1, left, missed } }),
  };
}

/** Undefined if there is nothing to play. Throws a PlayerError for a list that cannot be played. */
export async function openRound(
  app: App,
  list: PupilList,
  games: PupilGames,
  wish: Wish,
): Promise<PupilRound | undefined> {
  const [finished, latest, player] = [await games.finished(), await games.latest(), playerOf(app)];
  const seed = `${seedOfPupil(list.id, player)} ${finished.length}`;
  const plan = planRound({ list, standing: standingOf(app, list, finished), latest, today: today(app), seed }, wish);
  if (plan === undefined) return undefined;

  const request = requestOfAssignment(list.assignment);
  const { length, anyLength, hard } = request;
  const game = gameNamed(request.game);
  const { lang, ...source } = withListedWords(await wordsFor(app, request, game), list);
  const resume = plan.resume && asFirstGame(app, plan.resume, plan);
  const rules = { lang, hard: hard || undefined, ...gameRulesOf(request) };
  const ofPractice = provesSpelling(game.name) ? practiceCompanion(app, finished, game.name) : SILENT_PRACTICE;
  const practice = plan.kind === "practice" ? ofPractice : undefined;
  if (resume) practice?.record?.(resume);
  const { series } = await startSeries(app, {
    ...source,
    // A game that is dealt already brings its own rules.
    ...(resume ? { resume } : rules),
    game,
    words: plan.words.map((word) => list.entries.get(word) ?? word),
    length,
    anyLength,
    player,
    seed,
    keeper: games.newKeeper(),
    companions: [practice, companionOf(list)],
    messages: sentencesOf(app, list, plan),
  });
  const grid = gridSizeOf(game.name) === undefined ? undefined : series.getSnapshot().round?.drawing;
  return { kind: plan.kind, size: (grid && "entries" in grid ? grid.entries : plan.words).length, series };
}
