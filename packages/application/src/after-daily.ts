// What the end of a daily puzzle adds: the streak, and the way to the next puzzle.
import type { GameRecord } from "@wordgames/core";
import type { DailyRecap } from "@wordgames/core/statistics";
import type { App } from "./app.ts";
import { type Dailies, readDailies } from "./dailies.ts";
import { headingOf } from "./games.ts";
import type { Companion, Next, Snapshot } from "./hosted-series.ts";
import type { Keeper } from "./keeper.ts";
import { formatDay } from "./locale.ts";
import type { PlayRequest } from "./request.ts";

interface Played extends Pick<GameRecord, "day" | "dailyList"> {
  readonly game: string;
  /** The puzzle's own date. It differs from `day` in the archive. */
  readonly daily: string;
  readonly lang: string | undefined;
  /** For a puzzle from a list, the request that led to it, if that is known. */
  readonly request?: PlayRequest;
}

/** A list has one puzzle a day, so only an earlier day's leads on. */
function nextOfList(app: App, { today }: Dailies, { game, daily, dailyList, request }: Played): Next {
  if (request === undefined || daily === today) return { label: app.texts.daily.done };
  return {
    label: app.texts.next(headingOf(app, game, { daily: today, dailyList })),
    request: { ...request, daily: true },
  };
}

/** A puzzle from the archive leads to the others of its date, and any other to today's. */
function nextOf(app: App, dailies: Dailies, { game, day, daily }: Played): Next {
  const { texts, save, locale } = app;
  const { puzzles, ...target } = dailies.on(day === daily ? dailies.today : daily);
  const own = target.day === daily ? puzzles.findIndex((each) => each.game === game) : -1;
  // If nothing is saved, the earlier puzzles would look unplayed for ever.
  const earlier = save === false ? [] : puzzles.slice(0, Math.max(own, 0));
  const puzzle = [...puzzles.slice(own + 1), ...earlier].find(({ isDone }) => !isDone);
  if (puzzle === undefined) return { label: texts.daily.done };
  const dated = [puzzle.label, ...(target.day === dailies.today ? [] : [formatDay(target.day, locale, "inYear")])];
  return { label: texts.next(dailies.withLanguage(dated.join(", "))), request: puzzle.request };
}

/** The library's first line is the streak of this game alone, while the menu shows that of all the puzzles. */
function recapLines({ texts, messages }: App, recap: DailyRecap, { streak }: Dailies, played: Played): string[] {
  const [own = "", ...others] = recap.lines;
  return [
    streak > recap.streak && played.dailyList === undefined
      ? texts.daily.withOthers(own, messages.statistics.dailyStreak(streak, streak))
      : own,
    ...(played.day === played.daily ? [] : [texts.daily.outsideStreak]),
    ...others,
  ];
}

function withRecap(app: App, snapshot: Snapshot, dailies: Dailies, played: Played): Snapshot {
  const { round } = snapshot;
  if (round?.outcome?.daily === undefined) return snapshot;
  const { outcome } = round;
  const recap = round.outcome.daily;
  // The library marks an earlier puzzle's bar with its date as YYYY-MM-DD.
  const histogram = recap.histogram.map((bin) =>
    bin.note === played.daily ? { ...bin, note: formatDay(played.daily, app.locale, "inYear") } : bin,
  );
  const daily = { ...recap, histogram, lines: recapLines(app, recap, dailies, played) };
  return { ...snapshot, round: { ...round, outcome: { ...outcome, daily } } };
}

/** The streak needs all of the player's daily games, so they are read only once the puzzle is over. */
export function afterDaily(app: App, played: Played, keeper: Keeper | undefined): Companion {
  let dailies: Dailies | undefined;
  let isRead = false;
  const isOver = ({ phase, round }: Snapshot): boolean => phase === "result" && round?.number === 1;

  async function read(player: string): Promise<void> {
    const found = await readDailies({ ...app, player }, played.lang ?? "en");
    dailies = found;
    if (keeper) keeper.dailyGames = () => found.games;
  }

  return {
    follow(snapshot) {
      if (isRead || !isOver(snapshot)) return undefined;
      isRead = true;
      return read(snapshot.player);
    },
    forget() {
      isRead = false;
    },
    describe(snapshot) {
      if (dailies === undefined || !isOver(snapshot)) return snapshot;
      const next = (played.dailyList === undefined ? nextOf : nextOfList)(app, dailies, played);
      return { ...withRecap(app, snapshot, dailies, played), next };
    },
  };
}
