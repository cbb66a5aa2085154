import {
  type App,
  type HostedSeries,
  isSameName,
  openAtPlace,
  type PlayRequest,
  playerOf,
} from "@wordgames/application";
import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { Loading } from "../components/loading.tsx";
import { useLoaded } from "../hooks/use-loaded.ts";
import { browserData } from "../storage/browser-data.ts";
import { keyOf } from "../storage/changes.ts";
import { Play, type PlayProps } from "./play.tsx";

export interface PlayAtProps extends Omit<PlayProps, "series"> {
  readonly app: App;
  readonly request: PlayRequest;
  /** The name that the series is kept under. If it is the address that leads here, the menu offers to continue it. */
  readonly place: string;
  /** Whether someone who comes back to a game that is over is dealt the next. A reload always shows the result. */
  readonly dealsOnReturn?: boolean;
}

/** Follows another tab's moves, and calls `onNewGame` when that tab deals the next game at this place. */
export function followOtherTabs(series: HostedSeries, place: string, onNewGame: () => void): () => void {
  return browserData.subscribe((elsewhere) => {
    const here = keyOf(series.getSnapshot().player, place);
    if (elsewhere?.some(({ table, key }) => table === "places" && key === here)) onNewGame();
    else if (elsewhere) series.refresh();
  });
}

function Opened({ onNewGame, ...props }: PlayAtProps & { readonly onNewGame: () => void }): ComponentChildren {
  // The series is opened once, so a change of settings in the middle of a game does not deal another.
  const [{ app, request, place, dealsOnReturn }] = useState(props);
  const series = useLoaded(
    useCallback(async () => {
      // The mark stays with this entry of the history, through a reload or Back and Forward.
      const showsResult = !dealsOnReturn || history.state?.isSeen;
      history.replaceState({ ...history.state, isSeen: true }, "");
      return (await openAtPlace(app, request, place, { showsResult })).series;
    }, [app, request, place, dealsOnReturn]),
  );
  useEffect(() => series && followOtherTabs(series, place, onNewGame), [series, place, onNewGame]);
  // Another tab may have named, renamed or changed the player. This game would go on being saved under the old name.
  const player = playerOf(props.app);
  useEffect(() => {
    if (series && !isSameName(player, series.getSnapshot().player)) onNewGame();
  }, [series, player, onNewGame]);
  return series ? <Play {...props} series={series} /> : <Loading />;
}

/** The series that the player left at a place, or else a new one. */
export function PlayAt(props: PlayAtProps): ComponentChildren {
  const [openings, setOpenings] = useState(0);
  const openAgain = useCallback(() => setOpenings((count) => count + 1), []);
  return <Opened key={openings} {...props} onNewGame={openAgain} />;
}
