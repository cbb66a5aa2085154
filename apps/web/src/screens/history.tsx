import { formatDay } from "@wordgames/application";
import { pastGames } from "@wordgames/application/history";
import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { Icon } from "../components/icon.tsx";
import { Loading } from "../components/loading.tsx";
import { Screen } from "../components/screen.tsx";
import { useApp } from "../hooks/use-app.ts";
import { useLoaded } from "../hooks/use-loaded.ts";
import { useSentences } from "../hooks/use-sentences.ts";
import { useVisitState } from "../hooks/use-visit-state.ts";
import { addressOf } from "../routes.ts";

const AT_A_TIME = 30;

/** The player's finished games, latest first. Those that have a coach lead to their review. */
export default function HistoryScreen(): ComponentChildren {
  const { locale, texts, messages } = useSentences();
  const app = useApp();
  const [shown, setShown] = useVisitState("shown", () => AT_A_TIME);
  const games = useLoaded(useCallback(() => pastGames(app), [app]));
  if (games === undefined) return <Loading />;
  return (
    <Screen title={messages.menu.history.label}>
      <p className={games.length > 0 ? "quiet" : "card empty"}>
        {games.length > 0 ? messages.menu.history.summary : texts.statistics.noGames}
      </p>
      <ul className="history">
        {games.slice(0, shown).map((game) => {
          const href = game.hasReview ? addressOf("review", game.id) : undefined;
          const Row = href ? "a" : "div";
          return (
            <li key={game.id} data-status={game.status}>
              <Row className="card" href={href}>
                <Icon name={game.status === "won" ? "tick" : "close"} />
                <span>
                  <b className={game.words && "several-words"} lang={game.lang ?? "en"} translate={false}>
                    {game.words?.map(({ word, written }) => written ?? word).join(", ") ?? game.written ?? game.secret}
                  </b>{" "}
                  <span className="quiet">{game.title}</span>
                </span>
                <span className="quiet">
                  <span>{messages.menu.dailyStatus[game.status]}</span>{" "}
                  <span>{formatDay(game.day, locale, "inYear")}</span>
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
