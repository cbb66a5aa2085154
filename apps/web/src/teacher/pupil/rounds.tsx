import { playerOf } from "@wordgames/application";
import type { Wish } from "@wordgames/application/classroom/pupil/plan";
import { placeOf } from "@wordgames/application/classroom/pupil/pupil";
import { isRoundOver, openRound, type PupilRound } from "@wordgames/application/classroom/pupil/round";
import { gridSizeOf } from "@wordgames/application/game-words";
import { gameText } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { Emblem } from "../../components/emblem.tsx";
import { Loading } from "../../components/loading.tsx";
import { Screen } from "../../components/screen.tsx";
import { useLoaded } from "../../hooks/use-loaded.ts";
import { Play } from "../../play/play.tsx";
import { followOtherTabs } from "../../play/play-at.tsx";
import { usePupilTexts } from "../use-texts.ts";
import { BetweenRounds, type BetweenRoundsProps } from "./between-rounds.tsx";

interface RoundsProps extends Omit<BetweenRoundsProps, "onMore"> {
  /** Why the first round is opened. */
  readonly wish: Wish;
  /** The words on the button of `end` that is always at the top. */
  readonly shortEnd: string;
}

function Round({ onNext, ...props }: RoundsProps & { readonly onNext: (wish: Wish) => void }): ComponentChildren {
  const says = usePupilTexts();
  // The round is opened once, so a change of settings in the middle of a game does not deal another.
  const [{ app, list, games, wish }] = useState(props);
  const opened = useLoaded(
    useCallback(async () => ({ round: await openRound(app, list, games, wish) }), [app, list, games, wish]),
  );
  const round = opened?.round;
  useEffect(
    () => round && followOtherTabs(round.series, placeOf(list), () => onNext("come-back")),
    [round, list, onNext],
  );
  if (opened === undefined) return <Loading />;
  const { game, figure = "snowman", listName } = list.assignment;
  const between = <BetweenRounds {...props} onMore={() => onNext("more")} />;

  function nameOf({ kind, size }: PupilRound): string {
    if (kind === "practice") return says.practice(size);
    const isPart = gridSizeOf(game) !== undefined && size < list.entries.size;
    return isPart ? says.grids.part(says.rounds.test, size, list.entries.size) : says.rounds[kind];
  }

  function end(): void {
    const isInGrid = gridSizeOf(game) !== undefined && round?.series.getSnapshot().phase === "playing";
    props.end.onClick(isInGrid ? round.series : undefined);
  }

  return (
    <>
      <nav className="pupil" aria-label={playerOf(app)} data-game={game}>
        <bdi translate={false}>{playerOf(app)}</bdi>
        <span role="status">{round && nameOf(round)}</span>
        <button type="button" className="chip" onClick={end}>
          {props.shortEnd}
        </button>
      </nav>
      {round ? (
        <Play
          series={round.series}
          figure={figure}
          back={null}
          renderNext={(snapshot) => isRoundOver(snapshot) && between}
        />
      ) : (
        <Screen title={gameText(game, app).title} game={game} back={null} layout="page welcome centred">
          <Emblem game={game} />
          {listName && <h2 dir="auto">{listName}</h2>}
          {between}
        </Screen>
      )}
    </>
  );
}

/** A pupil's rounds of a list, one after another, under a bar that says whose they are and which this is. */
export function Rounds(props: RoundsProps): ComponentChildren {
  const [{ count, wish }, setOpening] = useState({ count: 0, wish: props.wish });
  const openNext = useCallback((next: Wish) => setOpening((last) => ({ count: last.count + 1, wish: next })), []);
  return <Round key={count} {...props} wish={wish} onNext={openNext} />;
}
