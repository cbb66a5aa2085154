import { gameNamed } from "@wordgames/core";
import { type DailyEntry, dailyMenu, mainMenu } from "@wordgames/core/menu";
import { type ReactNode, useCallback } from "react";
import { formatDay } from "../components/dates.ts";
import { Emblem } from "../components/emblem.tsx";
import { Icon, IconButton, type IconName } from "../components/icon.tsx";
import { Screen } from "../components/screen.tsx";
import { TileRow } from "../components/tiles.tsx";
import { useLoaded } from "../hooks/use-loaded.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { useToday } from "../hooks/use-today.ts";
import { addressOf } from "../routes.ts";
import { latestUnderWay } from "../storage/places.ts";
import { hasRecords, keeper } from "../storage/records.ts";
import { useSettings } from "../storage/settings.ts";
import { usePack } from "../words/use-pack.ts";

const NAME = "wordgames";
const LOGO = [..."word"].map((letter, at) => ({ letter, mark: at === 1 ? "elsewhere" : "right" }) as const);
const STATUS_ICONS: Readonly<Record<DailyEntry["status"], IconName>> = {
  new: "play",
  playing: "play",
  won: "tick",
  lost: "close",
  quit: "close",
};

export function HomeScreen(): ReactNode {
  const { lang, texts, messages } = useSentences();
  const settings = useSettings();
  const today = useToday();
  const { player } = settings;
  const practiceSummary = useLoaded(
    useCallback(async () => {
      const module = hasRecords(player) ? await import("./practise.tsx").catch(() => undefined) : undefined;
      return module?.practiceOf(player, today, messages).summary;
    }, [player, today, messages]),
  );
  const pack = usePack();
  const place = latestUnderWay(player);
  const context = {
    player,
    messages,
    lang: pack.lang,
    store: { ...keeper, latestUnfinished: () => place && { game: place } },
  };
  const entries = mainMenu({
    ...context,
    practiceSummary,
    more: ["practise", "history", "coach", "report", "settings"],
  });
  const resume = entries.find(({ kind }) => kind === "resume");
  const dailies = dailyMenu(today, context);
  const more = [
    ...entries.filter(({ kind }) => ["practise", "stats", "history", "coach"].includes(kind)),
    { kind: "puzzle", ...texts.menu.code },
    { kind: "teacher", ...texts.menu.teacher },
    ...entries.filter(({ kind }) => kind === "report" || kind === "settings"),
  ];
  const usualMode = (game: string): object => ({ hard: settings.hard && gameNamed(game).options.includes("hard") });
  const date = formatDay(today, lang, { weekday: "long", day: "numeric", month: "long" });
  return (
    <Screen
      title={NAME}
      heading={
        <span className="logo" role="img" aria-label={NAME}>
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
        <a className="card resume" href={place?.address} data-game={place?.game}>
          <Icon name="play" /> {resume.summary}
        </a>
      )}
      <section>
        <h2>
          {messages.menu.daily.label} <small>{date}</small>
        </h2>
        <ul className="dailies">
          {dailies.map(
            ({ game, label, summary, status, hard }, at) =>
              !hard && (
                <li key={game} data-game={game} data-status={status}>
                  <a href={addressOf("daily", game, status === "new" ? usualMode(game) : {})}>
                    <Icon name={STATUS_ICONS[status]} />
                    <b>{label}</b> <span>{summary}</span>
                  </a>
                  {dailies[at + 1]?.hard && !settings.hard && (
                    <a className="chip" href={addressOf("daily", game, { hard: true })} title={dailies[at + 1]?.label}>
                      {messages.menu.modes.hard.label}
                    </a>
                  )}
                </li>
              ),
          )}
        </ul>
      </section>
      <section>
        <h2>{texts.menu.games}</h2>
        <ul className="games">
          {entries.map(
            (entry) =>
              entry.kind === "game" && (
                <li key={entry.game} className="card" data-game={entry.game}>
                  <a href={addressOf("play", entry.game, usualMode(entry.game))}>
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
