import type { HostedSeries, Snapshot } from "@wordgames/application";
import { squareBoardOf } from "@wordgames/application/grids/squares";
import type { Figure } from "@wordgames/core/menu";
import type { ComponentChildren } from "preact";
import { useSyncExternalStore } from "preact/compat";
import { useState } from "preact/hooks";
import { IconButton } from "../components/icon.tsx";
import { Screen } from "../components/screen.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import { HOME } from "../routes.ts";
import { useSettings } from "../storage/settings.ts";
import { Ask } from "./ask.tsx";
import { Board } from "./board.tsx";
import { Help } from "./help.tsx";
import { Result } from "./result.tsx";
import { Status } from "./status.tsx";
import { useReveal } from "./use-reveal.ts";

export interface PlayProps {
  readonly series: HostedSeries;
  /** In place of the player's own choice. */
  readonly figure?: Figure;
  /** Where the arrow leads: home, unless it is given. With null there is no arrow. */
  readonly back?: string | null;
  /** Whether a result can be shared, which takes a site to link to. */
  readonly canShare?: boolean;
  /** Asked after each game. Whatever it gives takes the place of the button that plays again. */
  readonly renderNext?: (snapshot: Snapshot, playAgain: () => void) => ComponentChildren;
}

/** A series of games, as a whole screen. It imports no words. */
export function Play({ series, figure, back, canShare, renderNext }: PlayProps): ComponentChildren {
  const { texts, messages } = useSentences();
  const settings = useSettings();
  const snapshot = useSyncExternalStore(series.subscribe, series.getSnapshot);
  const [isHelping, setHelping] = useState(false);
  const { phase, game, title } = snapshot;
  const round = phase === "over" ? undefined : snapshot.round;
  const isRevealed = useReveal(round);
  const playAgain = (): void => void series.dispatch({ type: "play-again" });

  const help = <IconButton icon="help" label={messages.series.helpTitle(title)} onClick={() => setHelping(true)} />;
  return (
    <Screen
      title={title}
      game={game}
      back={back}
      tools={help}
      layout={
        round ? `play ${isRevealed ? "result" : ""} ${squareBoardOf(round) ? "in-one-grid" : ""}` : "page centred"
      }
    >
      {round ? (
        <Board
          key={round.number}
          series={series}
          snapshot={snapshot}
          round={round}
          isRevealed={isRevealed}
          figure={figure ?? settings.figure ?? "gallows"}
        />
      ) : phase === "over" ? (
        <>
          <Status snapshot={snapshot} />
          {back !== null && (
            <a className="button primary" href={HOME}>
              {texts.home}
            </a>
          )}
        </>
      ) : (
        <Ask series={series} snapshot={snapshot} />
      )}
      {isRevealed && round?.outcome && (
        <Result
          series={series}
          snapshot={snapshot}
          outcome={round.outcome}
          canShare={canShare}
          next={renderNext?.(snapshot, playAgain)}
        />
      )}
      {isHelping && <Help game={game} round={round} onClose={() => setHelping(false)} />}
    </Screen>
  );
}
