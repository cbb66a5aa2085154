import { type App, dailyChoices, firstMenu, gameToContinue, playerOf } from "@wordgames/application";
import { gameText } from "@wordgames/core";
import type { DailyEntry } from "@wordgames/core/menu";
import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { formatDay } from "../components/dates.ts";
import { Emblem } from "../components/emblem.tsx";
import { Icon, IconButton, type IconName } from "../components/icon.tsx";
import { SafariNote } from "../components/safari-note.tsx";
import { Screen } from "../components/screen.tsx";
import { TileRow } from "../components/tiles.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useLoaded } from "../hooks/use-loaded.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { useToday } from "../hooks/use-today.ts";
import { addressOf } from "../routes.ts";
import { usePack } from "../words/load-pack.ts";
import { gameAddress } from "./game.tsx";

const NAME = "wordgames";
const LOGO = [..."word"].map((letter, at) => ({ letter, mark: at === 1 ? "elsewhere" : "right" }) as const);
const STATUS_ICONS: Readonly<Record<DailyEntry["status"], IconName>> = {
  new: "play",
  playing: "play",
  won: "tick",
  lost: "close",
  quit: "close",
};

/** A pupil's list is kept under no address, since only the teacher's link leads to it. */
const isAddress = (place: string | undefined): boolean => place?.startsWith("#") ?? false;

/** The count of words to practise needs all of a player's games. With more than these, it would hold up the first tap. */
const MOST_GAMES_COUNTED = 3000;

/** The menu does not wait for this, and does without the count if its code cannot be fetched. */
async function lookAtGames(app: App): Promise<{ hasGames?: boolean; practiceSummary?: string }> {
  const games = await app.store.countFinished(playerOf(app), MOST_GAMES_COUNTED + 1);
  if (games === 0 || games > MOST_GAMES_COUNTED) return { hasGames: games > 0 };
  const module = await import("@wordgames/application/practice").catch(() => undefined);
  return { hasGames: true, practiceSummary: (await module?.practiceOf(app))?.summary };
}

export function HomeScreen(): ComponentChildren {
  const { lang, texts, messages } = useSentences();
  const app = useApp();
  const today = useToday();
  const player = playerOf(app);
  const pack = usePack();
  const [saved, dailies] =
    useLoaded(
      // biome-ignore lint/correctness/useExhaustiveDependencies: a new day has new puzzles
      useCallback(() => Promise.all([gameToContinue(app, isAddress), dailyChoices(app)]), [app, today]),
    ) ?? [];
  // biome-ignore lint/correctness/useExhaustiveDependencies: on a new day more words are due
  const { hasGames, practiceSummary } = useLoaded(useCallback(() => lookAtGames(app), [app, today])) ?? {};
  if (dailies === undefined) return null;
  const entries = firstMenu(app, saved, practiceSummary);
  const resume = entries.find(({ kind }) => kind === "resume");
  const more = [
    ...entries.filter(({ kind }) => ["practise", "stats", "history", "coach"].includes(kind)),
    { kind: "puzzle", ...texts.menu.code },
    { kind: "teacher", ...texts.menu.teacher },
    ...entries.filter(({ kind }) => kind === "report" || kind === "settings"),
  ];
  const date = formatDay(today, lang, { weekday: "long", day: "numeric", month: "long" });
  return (
    <Screen
      title={NAME}
      heading={
        <span className="logo" role="img" aria-label={NAME} translate={false}>
          <TileRow letters={LOGO} />
          games
        </span>
      }
      back={null}
      start={
        <a
          className="icon-button lead"
          href={addressOf("settings")}
          title={`${messages.settings.names.lang.summary}: ${pack.name}`}
        >
          {pack.lang.slice(0, 2).toUpperCase()}
        </a>
      }
      tools={<IconButton icon="player" label={messages.menu.player(player).summary} href={addressOf("settings")} />}
      layout="page wide home"
    >
      {resume && (
        <a className="card resume" href={saved?.place} data-game={saved?.record.game.game}>
          <Icon name="play" /> {resume.summary}
        </a>
      )}
      <section>
        <h2>
          {messages.menu.daily.label} <small>{date}</small>
        </h2>
        <ul className="dailies">
          {dailies.map(({ game, status, request }, at) => {
            // A game's second entry is its other mode, which is offered beside the first.
            if (dailies[at - 1]?.game === game) return null;
            const other = dailies[at + 1]?.game === game ? dailies[at + 1] : undefined;
            return (
              <li key={game} data-game={game} data-status={status}>
                <a href={gameAddress(app, request)}>
                  <Icon name={STATUS_ICONS[status]} />
                  <b>{gameText(game, app).title}</b> <span>{messages.menu.dailyStatus[status]}</span>
                </a>
                {other && (
                  <a className="chip" href={gameAddress(app, other.request)} title={other.label}>
                    {messages.menu.modes[other.hard ? "hard" : "classic"].label}
                  </a>
                )}
              </li>
            );
          })}
        </ul>
      </section>
      <section>
        <h2>{texts.menu.games}</h2>
        <ul className="games">
          {entries.map(
            (entry) =>
              entry.kind === "game" && (
                <li key={entry.game} className="card" data-game={entry.game}>
                  <a href={gameAddress(app, { game: entry.game })}>
                    <Emblem game={entry.game} />
                    <b>{entry.label}</b> <span>{entry.summary}</span>
                  </a>
                  <IconButton
                    icon="options"
                    label={texts.menu.options(entry.label)}
                    href={addressOf("setup", entry.game)}
                  />
                </li>
              ),
          )}
        </ul>
      </section>
      {hasGames && <SafariNote />}
      <nav aria-label={texts.menu.more}>
        <ul className="more">
          {more.map(({ kind, label, summary }) => (
            <li key={kind}>
              <a href={addressOf(kind)}>
                <Icon name={kind as IconName} />
                <b>{label}</b> <span>{summary}</span>
              </a>
            </li>
          ))}
        </ul>
      </nav>
    </Screen>
  );
}
