import type { HostedSeries, Snapshot } from "@wordgames/application";
import { squareBoardOf } from "@wordgames/application/grids/squares";
import type { Figure } from "@wordgames/core/menu";
import type { ComponentChildren } from "preact";
import { useSyncExternalStore } from "preact/compat";
import { useState } from "preact/hooks";
import { IconButton } from "../components/icon.tsx";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import { Ask } from "./ask.tsx";
import { Board } from "./board.tsx";
import { Help } from "./help.tsx";
import { Result } from "./result.tsx";
import { Status } from "./status.tsx";
import { useReveal } from "./use-reveal.ts";

/** What a header and a main part are drawn from. */
export interface Framed {
  readonly title: string;
  readonly game: string;
  /** Buttons for the end of the header. */
  readonly tools: ComponentChildren;
  /** The class of the main part. */
  readonly layout: string;
  readonly children: ComponentChildren;
}

export interface SeriesViewProps {
  readonly series: HostedSeries;
  readonly figure?: Figure;
  /** Whether a result can be shared, which takes a site to link to. */
  readonly canShare?: boolean;
  /** Asked after each game. Whatever it gives takes the place of the button that plays again. */
  readonly renderNext?: (snapshot: Snapshot, playAgain: () => void) => ComponentChildren;
  readonly renderFrame: (framed: Framed) => ComponentChildren;
  /** The way on, once the series is over. */
  readonly ending: ComponentChildren;
}

/** A series of games. It imports no words, and knows of the page only what its `Host` tells it. */
export function SeriesView({
  series,
  figure = "gallows",
  canShare,
  renderNext,
  renderFrame,
  ending,
}: SeriesViewProps): ComponentChildren {
  const { messages } = usePlaySentences();
  const snapshot = useSyncExternalStore(series.subscribe, series.getSnapshot);
  const [isHelping, setHelping] = useState(false);
  const { phase, game, title } = snapshot;
  const round = phase === "over" ? undefined : snapshot.round;
  const isRevealed = useReveal(round);
  const playAgain = (): void => void series.dispatch({ type: "play-again" });

  const tools = <IconButton icon="help" label={messages.series.helpTitle(title)} onClick={() => setHelping(true)} />;
  const layout = round
    ? `play ${isRevealed ? "result" : ""} ${squareBoardOf(round) ? "in-one-grid" : ""}`
    : "page centred";
  const children = (
    <>
      {round ? (
        <Board key={round.number} {...{ series, snapshot, round, isRevealed, figure }} />
      ) : phase === "over" ? (
        <>
          <Status snapshot={snapshot} />
          {ending}
        </>
      ) : (
        <Ask key={snapshot.prompt} series={series} snapshot={snapshot} />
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
    </>
  );
  return renderFrame({ title, game, tools, layout, children });
}
