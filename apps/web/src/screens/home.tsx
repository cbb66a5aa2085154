import { gameNamed } from "@wordgames/core";
import { dailyMenu, mainMenu } from "@wordgames/core/menu";
import type { ReactNode } from "react";
import { Emblem } from "../components/emblem.tsx";
import { Icon, IconButton } from "../components/icon.tsx";
import { Screen } from "../components/screen.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import { useToday } from "../hooks/use-today.ts";
import { addressOf } from "../routes.ts";
import { latestUnderWay } from "../storage/places.ts";
import { keeper } from "../storage/records.ts";
import { useSettings } from "../storage/settings.ts";

export function HomeScreen(): ReactNode {
  const { lang, texts, messages } = useSentences();
  const settings = useSettings();
  const today = useToday();
  const { player } = settings;
  const place = latestUnderWay(player);
  const context = { player, messages, store: { ...keeper, latestUnfinished: () => place && { game: place } } };
  const entries = mainMenu(context);
  const resume = entries.find((entry) => entry.kind === "resume");
  const dailies = dailyMenu(today, context).filter(({ hard }) => !hard);
  const usualMode = (game: string): object => ({ hard: settings.hard && gameNamed(game).options.includes("hard") });
  return (
    <Screen title="wordgames" back={null} layout="page wide home">
      {resume && (
        <a className="card resume" href={place?.address} data-game={place?.game}>
          <Icon name="play" />
          <b>{resume.label}</b> {resume.summary}
        </a>
      )}
      <section>
        <h2>
          {messages.menu.daily.label}{" "}
          <small>
            {new Date(`${today}T12:00`).toLocaleDateString(lang, { weekday: "long", day: "numeric", month: "long" })}
          </small>
        </h2>
        <ul className="dailies">
          {dailies.map(({ game, label, summary, status }) => (
            <li key={game} data-game={game}>
              <a href={addressOf("daily", game, status === "new" ? usualMode(game) : {})} data-status={status}>
                <b>{label}</b> <span>{summary}</span>
                <Icon name={status === "won" ? "tick" : status === "new" || status === "playing" ? "play" : "close"} />
              </a>
            </li>
          ))}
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
    </Screen>
  );
}
