import { type App, firstMenu, formatDay, givenName, playerOf, readStanding } from "@wordgames/application";
import type { ComponentChildren } from "preact";
import { Emblem } from "../components/emblem.tsx";
import { Icon, IconButton } from "../components/icon.tsx";
import { Links } from "../components/links.tsx";
import { SafariNote } from "../components/safari-note.tsx";
import { Screen } from "../components/screen.tsx";
import { TileRow } from "../components/tiles.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useGamesPlayed } from "../hooks/use-games-played.ts";
import { useKept } from "../hooks/use-kept.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { addressOf } from "../routes.ts";
import { loadPack, usePack } from "../words/load-pack.ts";
import { DayPuzzles } from "./day-puzzles.tsx";
import { gameAddress } from "./game.tsx";
import { ListPuzzles } from "./list-puzzles.tsx";

const NAME = "wordgames";
const LOGO = [..."word"].map((letter, at) => ({ letter, mark: at === 1 ? "elsewhere" : "right" }) as const);

/** A pupil's list is kept under no address, since only the teacher's link leads to it. */
const isAddress = (place: string | undefined): boolean => place?.startsWith("#") ?? false;

const findStanding = (app: App) => readStanding(app, { canReach: isAddress });

export function HomeScreen(): ComponentChildren {
  const { texts, application, messages } = useSentences();
  const app = useApp(loadPack);
  const pack = usePack();
  const standing = useKept(app, findStanding);
  const { hasGames, due } = useGamesPlayed(app);
  if (standing === undefined) return null;
  const { dailies, saved } = standing;
  const entries = firstMenu(app, standing, due);
  const name = givenName(app.player);
  const resume = entries.find(({ kind }) => kind === "resume");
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
      tools={
        <IconButton icon="players" label={messages.menu.player(playerOf(app)).summary} href={addressOf("players")} />
      }
      layout="page wide home"
    >
      <section>
        <div className="today">
          <h2>
            {application.menu.today} <small>{formatDay(dailies.today, app.locale, "heading")}</small>
          </h2>
          <p>
            {name && <bdi translate={false}>{name}: </bdi>}
            {dailies.summary}
          </p>
          <a className="chip" href={addressOf("archive")}>
            {application.menu.archive.label}
          </a>
        </div>
        <DayPuzzles {...dailies.on(dailies.today)} />
        <ListPuzzles dailies={dailies} />
      </section>
      {resume && (
        <a className="card resume" href={saved?.place} data-game={saved?.record.game.game}>
          <Icon name="play" /> {resume.summary}
        </a>
      )}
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
      <nav aria-label={application.menu.more.label}>
        <Links
          entries={entries.flatMap(({ kind, ...entry }) =>
            kind === "stats" || kind === "more" ? { kind, ...entry } : [],
          )}
        />
      </nav>
    </Screen>
  );
}
