import { gameNamed, gameText } from "@wordgames/core";
import type { Messages } from "@wordgames/core/messages";
import { type GameSummary, summarize } from "@wordgames/core/statistics";
import { type ReactNode, useMemo } from "react";
import { formatDay } from "../components/dates.ts";
import { Icon } from "../components/icon.tsx";
import { Screen } from "../components/screen.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import { useVisitState } from "../hooks/use-visit-state.ts";
import { addressOf } from "../routes.ts";
import { storedRecords } from "../storage/records.ts";
import { useSettings } from "../storage/settings.ts";

const AT_A_TIME = 30;

function titleOf({ game, modes, daily }: GameSummary, messages: Messages): string {
  const [evil, fair, hard] = [modes.includes("evil"), modes.includes("fair"), modes.includes("hard")];
  return messages.series.title({ title: gameText(game, { messages }).title, evil, fair, hard, daily });
}

/** The player's finished games, latest first. Those that have a coach lead to their review. */
export default function HistoryScreen(): ReactNode {
  const { lang, texts, messages } = useSentences();
  const { player } = useSettings();
  const [shown, setShown] = useVisitState("shown", () => AT_A_TIME);
  const games = useMemo(
    () =>
      storedRecords(player)
        .flatMap((record) => summarize(record) ?? [])
        .sort((a, b) => b.finishedAt - a.finishedAt),
    [player],
  );
  return (
    <Screen title={messages.menu.history.label}>
      <p className={games.length > 0 ? "quiet" : "card empty"}>
        {games.length > 0 ? messages.menu.history.summary : texts.statistics.noGames}
      </p>
      <ul className="history">
        {games.slice(0, shown).map((game) => {
          const href = gameNamed(game.game).feedback && addressOf("review", game.id);
          const Row = href ? "a" : "div";
          return (
            <li key={game.id} data-game={game.game}>
              <Row className="card" href={href}>
                <Icon name={game.status === "won" ? "tick" : "close"} />
                <span>
                  <b lang={game.lang ?? "en"}>{game.written ?? game.secret}</b>{" "}
                  <span className="quiet">{titleOf(game, messages)}</span>
                </span>
                <span className="quiet">
                  <span>{messages.menu.dailyStatus[game.status]}</span>{" "}
                  <span>{formatDay(game.day, lang, { day: "numeric", month: "short" })}</span>
                </span>
              </Row>
            </li>
          );
        })}
      </ul>
      {games.length > shown && (
        <button type="button" className="button" onClick={() => setShown(shown + AT_A_TIME)}>
          {texts.statistics.earlier}
        </button>
      )}
    </Screen>
  );
}
