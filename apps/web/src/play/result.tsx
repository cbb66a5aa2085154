import { type HostedSeries, hasWins, type Snapshot } from "@wordgames/application";
import { squareBoardOf } from "@wordgames/application/grids/squares";
import type { Outcome } from "@wordgames/core";
import type { Review } from "@wordgames/core/coach";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../components/dialog.tsx";
import { Histogram } from "../components/histogram.tsx";
import { ReviewView } from "../components/review.tsx";
import { variables } from "../components/tiles.tsx";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import { useTakesKeys } from "../hooks/use-takes-keys.ts";
import { everyMinute } from "../hooks/use-today.ts";
import { ShareButton } from "./share.tsx";
import { Sides } from "./sides.tsx";

interface ResultProps {
  readonly series: HostedSeries;
  readonly snapshot: Snapshot;
  readonly outcome: Outcome;
  readonly canShare?: boolean;
  /** In place of the button that plays again. */
  readonly next?: ComponentChildren;
}

const CONFETTI = Array.from({ length: 24 }, (_, at) => at);

/** How a game ended. It takes the focus, so a screen reader reads it, and Enter presses the first button. */
export function Result({ series, snapshot, outcome, canShare, next }: ResultProps): ComponentChildren {
  const { texts, messages } = usePlaySentences();
  const [review, setReview] = useState<Review>();
  const heading = useRef<HTMLHeadingElement>(null);
  useTakesKeys(heading);
  // It may be left open overnight, with the time to the next puzzle on it.
  useEffect(() => everyMinute(() => series.refresh()), [series]);
  const { status, score, lang = "en" } = snapshot.round?.view ?? {};
  const labelOf = (type: string): string | undefined => snapshot.actions.find((action) => action.type === type)?.label;
  const canPlayAgain = !next && snapshot.phase === "result";
  const playAgain = (): unknown => series.dispatch({ type: "play-again" });
  function takeEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.repeat) return;
    // Or else the same press would send the next game an empty guess.
    event.preventDefault();
    heading.current?.parentElement?.querySelector<HTMLElement>(".primary")?.click();
  }
  const list = snapshot.round?.list;
  const hasNextWord = list && list.word < list.size;
  const { daily } = outcome;
  // A grid lists its own words.
  const hasOneWord = squareBoardOf(snapshot.round) === undefined;
  return (
    <section className="outcome card" data-status={status}>
      {status === "won" && (
        <div className="confetti">
          {CONFETTI.map((at) => (
            <i key={at} style={variables({ at, far: ((at * 7) % 5) + 4 })} />
          ))}
        </div>
      )}
      <h2 ref={heading} tabIndex={-1} onKeyDown={takeEnter}>
        {outcome.headline}{" "}
        {hasOneWord && (
          <span className="unseen" translate={false}>
            {outcome.reveal}
          </span>
        )}
      </h2>
      {hasOneWord && (
        <div lang={lang} dir="auto">
          <p className="secret" translate={false}>
            {outcome.written}
          </p>
          {outcome.definition && <p>{outcome.definition}</p>}
          {snapshot.round?.sentence && (
            <p className="sentence" translate={false}>
              {snapshot.round.sentence}
            </p>
          )}
        </div>
      )}
      {[...snapshot.messages.map(({ text }) => text), ...outcome.lines].map((line) => (
        <p key={line} className="quiet" translate={false}>
          {line}
        </p>
      ))}
      {snapshot.sides && <Sides sides={snapshot.sides} isByWord={outcome.share.result?.byWord} />}
      {next}
      {canPlayAgain && list && !hasNextWord && <p className="lead">{snapshot.prompt}</p>}
      <div className="buttons">
        {canPlayAgain && (
          <button type="button" className="button primary" onClick={playAgain}>
            {hasNextWord ? texts.result.nextWord : labelOf("play-again")}
          </button>
        )}
        {canShare && <ShareButton text={outcome.share.emoji.join("\n")} />}
        {labelOf("review") && (
          <button
            type="button"
            className="button"
            onClick={() => setReview(series.dispatch({ type: "review" }).review)}
          >
            {labelOf("review")}
          </button>
        )}
        {/* A series that keeps score has an end, which tells the highest, or who has won. */}
        {(score !== undefined || snapshot.isMatch) && canShare && (
          <button type="button" className="button" onClick={() => series.leave()}>
            {labelOf("stop")}
          </button>
        )}
      </div>
      {daily && (
        <>
          {hasWins(daily.histogram) && <Histogram title={daily.histogramTitle} bins={daily.histogram} />}
          {daily.lines.filter(Boolean).map((line, at) => (
            <p key={line} className={at === 0 ? "lead" : "quiet"}>
              {line}
            </p>
          ))}
        </>
      )}
      {review && (
        <Dialog title={messages.review.title} onClose={() => setReview(undefined)}>
          <ReviewView review={review} lang={lang} />
        </Dialog>
      )}
    </section>
  );
}
