import { bundledGames, gameText } from "@wordgames/core";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import { figuresOf, gamesByPlayer, statistics } from "@wordgames/core/statistics";
import { type ReactNode, useMemo } from "react";
import { Calendar } from "../components/calendar.tsx";
import { Choices } from "../components/choices.tsx";
import { Histogram } from "../components/histogram.tsx";
import { Screen } from "../components/screen.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import { useToday } from "../hooks/use-today.ts";
import { useVisitState } from "../hooks/use-visit-state.ts";
import { addressOf } from "../routes.ts";
import { storedRecords } from "../storage/records.ts";
import { useSettings } from "../storage/settings.ts";

export default function StatisticsScreen(): ReactNode {
  const { texts, messages } = useSentences();
  const says = messages.statistics;
  const { player } = useSettings();
  const today = useToday();
  const [chosen, setChosen] = useVisitState("game", () => 0);
  const choices = [
    { label: says.allGames, game: undefined },
    ...bundledGames.map(({ name }) => ({ label: gameText(name, { messages }).title, game: name })),
  ];
  const game = choices[chosen]?.game;
  const all = useMemo(() => gamesByPlayer(storedRecords(player)).flatMap(({ games }) => games), [player]);
  const { total, games, days } = statistics(game ? all.filter((each) => each.game === game) : all, { today });
  const own = game === undefined ? undefined : games[game];
  return (
    <Screen title={player === DEFAULT_PLAYER_NAME ? messages.menu.statistics.label : says.heading(player)} game={game}>
      <Choices label={texts.game} isLabelHidden choices={choices} chosen={chosen} onChoose={(_, at) => setChosen(at)} />
      {total.played === 0 ? (
        <p className="card empty">{texts.statistics.noGames}</p>
      ) : (
        <>
          <dl className="figures">
            {figuresOf(own ?? total, { messages }).map(({ id, label, value }) => (
              <div key={id} className={`card ${id}`}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          {own && (
            <div className="card">
              <Histogram title={says.histograms[own.histogramCounts]} bins={own.histogram} />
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
