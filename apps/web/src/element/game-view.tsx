import type { Figure } from "@wordgames/core/menu";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import { useTakesKeys } from "../hooks/use-takes-keys.ts";
import { useToday } from "../hooks/use-today.ts";
import Crossword from "../play/crossword/crossword.tsx";
import { type Host, HostContext } from "../play/host.ts";
import { type Framed, SeriesView } from "../play/series-view.tsx";
import WordSearch from "../play/word-search/word-search.tsx";
import type { OpenGame } from "./open-game.ts";
import type { ElementSentences } from "./sentences.ts";

export interface GameViewProps extends Pick<Host, "keys" | "isAnimated" | "isWide"> {
  readonly opened: OpenGame;
  readonly figure: Figure | undefined;
  /** Opens the game anew. Without `showsResult`, one that is over gives way to the next. */
  readonly onOpen: (showsResult: boolean) => void;
}

const GRIDS: Host["grids"] = { crossword: Crossword, search: WordSearch };

/** The page has its own banner, main part and first heading, so these are none of them. */
function renderFrame({ title, tools, layout, children }: Framed): ComponentChildren {
  return (
    <fieldset className="game" aria-label={title}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a header is not interactive */}
      <header role="none">
        <div />
        <h2 className="title">{title}</h2>
        <div>{tools}</div>
      </header>
      <div className={layout}>{children}</div>
    </fieldset>
  );
}

function PlayMore({ onClick }: { readonly onClick: () => void }): ComponentChildren {
  const button = useRef<HTMLButtonElement>(null);
  useTakesKeys(button);
  return (
    <button ref={button} type="button" className="button primary" onClick={onClick}>
      {usePlaySentences().texts.result.playMore}
    </button>
  );
}

/** The play screen, kept in step with other tabs and with the date. */
export function GameView({ opened, figure, onOpen, keys, isAnimated, isWide }: GameViewProps): ComponentChildren {
  const { series, items, request, place, games } = opened;
  const { element } = usePlaySentences() as ElementSentences;
  const host = useMemo((): Host => {
    const voices = {
      get: () => items.get("value", "voices"),
      set: (text: string) => items.set("value", "voices", text),
    };
    return { keys, isAnimated, isWide, games, voices, grids: GRIDS };
  }, [keys, isAnimated, isWide, games, items]);

  useEffect(
    () =>
      items.subscribe((kind, name) => {
        if (kind === "game") series.refresh();
        // Another tab has dealt the next game.
        else if (kind === "place" && name.endsWith(`:${place}`) && !request.daily) onOpen(true);
      }),
    [items, series, place, request, onOpen],
  );

  const isOutOfDate = useToday() !== opened.day && request.daily === true;
  useEffect(() => {
    const { phase, round } = series.getSnapshot();
    // A puzzle that is begun by midnight stays, and its result leads to the new one.
    if (isOutOfDate && !(phase === "playing" && round?.view.guesses.length)) onOpen(true);
  }, [isOutOfDate, series, onOpen]);

  const afterDaily = (
    <div className="buttons" hidden={!isOutOfDate}>
      <button type="button" className={isOutOfDate ? "button primary" : "button"} onClick={() => onOpen(true)}>
        {element.today}
      </button>
    </div>
  );
  return (
    <HostContext value={host}>
      <SeriesView
        series={series}
        figure={figure}
        canShare
        renderFrame={renderFrame}
        renderNext={() => request.daily && afterDaily}
        ending={!request.daily && <PlayMore onClick={() => onOpen(false)} />}
      />
    </HostContext>
  );
}
