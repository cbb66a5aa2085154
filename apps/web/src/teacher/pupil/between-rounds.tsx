import type { App, HostedSeries } from "@wordgames/application";
import type { PupilGames, PupilList } from "@wordgames/application/classroom/pupil/pupil";
import { standingOf } from "@wordgames/application/classroom/pupil/standing";
import { gridSizeOf, provesSpelling } from "@wordgames/application/game-words";
import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { useLoaded } from "../../hooks/use-loaded.ts";
import { useToday } from "../../hooks/use-today.ts";
import { usePupilTexts } from "../use-texts.ts";

export interface BetweenRoundsProps {
  readonly app: App;
  readonly list: PupilList;
  readonly games: PupilGames;
  /** The button with which a pupil hands in, or finishes. */
  readonly end: { readonly label: string; readonly onClick: (unfinishedGrid?: HostedSeries) => void };
  readonly onMore: () => void;
}

/** The pupil's mark, and the round that comes next. */
export function BetweenRounds({ app, list, games, end, onMore }: BetweenRoundsProps): ComponentChildren {
  const says = usePupilTexts();
  const day = useToday();
  const standing = useLoaded(
    // biome-ignore lint/correctness/useExhaustiveDependencies: words fall due overnight
    useCallback(async () => standingOf(app, list, await games.finished()), [app, list, games, day]),
  );
  if (standing === undefined) return null;
  const { mark, untested, due, nextDue } = standing;
  const { size } = list.entries;
  if (untested.length > 0) {
    return (
      <>
        <p className="lead">{says.played(size - untested.length, size)}</p>
        <button type="button" className="button primary" onClick={onMore}>
          {says.goOnWithTest}
        </button>
      </>
    );
  }
  const { game } = list.assignment;
  const [nothingDue, playAll] = provesSpelling(game)
    ? [says.nothingLeft, says.practiseAll]
    : [says.grids.markStays, says.grids.playMore];
  return (
    <>
      <p className="lead">{(gridSizeOf(game) ? says.grids : says).mark(mark, size)}</p>
      {due.length === 0 && <p>{nextDue ?? nothingDue}</p>}
      <div className="buttons">
        <button type="button" className="button primary" onClick={() => end.onClick()}>
          {end.label}
        </button>
        <button type="button" className="button" onClick={onMore}>
          {due.length > 0 ? says.practise(due.length) : playAll}
        </button>
      </div>
    </>
  );
}
