import type { AnySeriesOptions, SeriesSnapshot } from "@wordgames/core";
import type { Figure } from "@wordgames/core/menu";
import { type ReactNode, Suspense, useEffect, useLayoutEffect, useState } from "react";
import { IconButton } from "../components/icon.tsx";
import { Screen } from "../components/screen.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import { useSettings } from "../storage/settings.ts";
import { Board } from "./board.tsx";
import { Ask, Help, prefetch, Result } from "./lazy-components.ts";
import { Status } from "./status.tsx";
import { useReveal } from "./use-reveal.ts";
import { useSeries } from "./use-series.ts";

export interface PlayProps {
  /** Keep them the same between renders. The browser's keeper and the player's messages are added. */
  readonly options: AnySeriesOptions<string>;
  /** The name that the series is kept under. If it is the hash that leads here, the menu offers to continue it. */
  readonly address: string;
  /** In place of the player's own choice. */
  readonly figure?: Figure;
  /** Where the arrow leads: home, unless it is given. With null there is no arrow. */
  readonly back?: string | null;
  /** Whether a result can be shared, which takes a site to link to. */
  readonly canShare?: boolean;
  /** Whether someone who comes back to a game that is over is dealt the next. A reload always shows the result. */
  readonly dealsOnReturn?: boolean;
  /** Asked after each game. Whatever it gives takes the place of the button that plays again. */
  readonly renderNext?: (snapshot: SeriesSnapshot<string>, playAgain: () => void) => ReactNode;
}

/** A series of games, as a whole screen. It imports no words. */
export function Play({ options, address, figure, back, canShare, dealsOnReturn, renderNext }: PlayProps): ReactNode {
  const { messages } = useSentences();
  const settings = useSettings();
  const [series, snapshot] = useSeries(options, address);
  const [isHelping, setHelping] = useState(false);
  const { phase, round, game, title } = snapshot;
  const isRevealed = useReveal(round);
  const playAgain = (): void => void series.dispatch({ type: "play-again" });

  useLayoutEffect(() => {
    // The mark stays with this entry of the history, through a reload or Back and Forward.
    if (history.state?.isSeen) return;
    history.replaceState({ ...history.state, isSeen: true }, "");
    if (dealsOnReturn && series.getSnapshot().phase === "result") series.dispatch({ type: "play-again" });
  }, [series, dealsOnReturn]);
  const hasMoved = Boolean(round?.view.guesses.length);
  useEffect(() => {
    if (hasMoved) prefetch();
  }, [hasMoved]);

  const help = <IconButton icon="help" label={messages.series.helpTitle(title)} onClick={() => setHelping(true)} />;
  return (
    <Screen
      title={title}
      game={game}
      back={back}
      tools={help}
      layout={round ? `play ${isRevealed ? "result" : ""}` : "page centred"}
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
        <Status snapshot={snapshot} />
      ) : (
        <Ask series={series} snapshot={snapshot} />
      )}
      <Suspense>
        {isRevealed && round?.outcome && (
          <Result
            series={series}
            snapshot={snapshot}
            outcome={round.outcome}
            canShare={canShare}
            next={renderNext?.(snapshot, playAgain)}
          />
        )}
      </Suspense>
      <Suspense>{isHelping && <Help game={game} view={round?.view} onClose={() => setHelping(false)} />}</Suspense>
    </Screen>
  );
}
