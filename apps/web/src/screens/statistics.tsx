import { histogramTitle, playerOf, summaries } from "@wordgames/application";
import { bundledGames, gameText } from "@wordgames/core";
import { figuresOf, gamesByPlayer, statistics } from "@wordgames/core/statistics";
import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { Calendar } from "../components/calendar.tsx";
import { Choices } from "../components/choices.tsx";
import { Histogram } from "../components/histogram.tsx";
import { Loading } from "../components/loading.tsx";
import { Screen } from "../components/screen.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useLoaded } from "../hooks/use-loaded.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { useToday } from "../hooks/use-today.ts";
import { useVisitState } from "../hooks/use-visit-state.ts";
import { addressOf } from "../routes.ts";

export default function StatisticsScreen(): ComponentChildren {
  const { texts, messages } = useSentences();
  const says = messages.statistics;
  const app = useApp();
  const today = useToday();
  const [chosen, setChosen] = useVisitState("game", () => 0);
  const choices = [
    { label: says.allGames, game: undefined },
    ...bundledGames.map(({ name }) => ({ label: gameText(name, { messages }).title, game: name })),
  ];
  const game = choices[chosen]?.game;
  const all = useLoaded(
    useCallback(async () => gamesByPlayer(await summaries(app, playerOf(app))).flatMap(({ games }) => games), [app]),
  );
  if (all === undefined) return <Loading />;
  const { total, games, days } = statistics(game ? all.filter((each) => each.game === game) : all, { today });
  const own = game === undefined ? undefined : games[game];
  return (
    <Screen title={app.player ? says.heading(app.player) : messages.menu.statistics.label} game={game}>
      <Choices label={texts.game} isLabelHidden choices={choices} chosen={chosen} onChoose={(_, at) => setChosen(at)} />
      {total.played === 0 ? (
        <p className="card empty">{texts.statistics.noGames}</p>
      ) : (
        <>
          <dl className="figures">
            {figuresOf(own ?? total, { messages }).map(({ id, label, value }) => (
              <div key={id} className={`card ${id}`}>
                <dt>{label}</dt>
                <dd translate={id === "missed" ? false : undefined}>{value}</dd>
              </div>
            ))}
          </dl>
          {game && own && (
            <div className="card">
              <Histogram title={histogramTitle(app, game, own)} bins={own.histogram} />
            </div>
          )}
          <div className="card">
            <Calendar days={days} today={today} />
          </div>
          <div className="buttons">
            <a className="button" href={addressOf("history")}>
              {messages.menu.history.label}
            </a>
            <a className="button" href={addressOf("practise")}>
              {messages.menu.practise.label}
            </a>
          </div>
        </>
      )}
    </Screen>
  );
}
