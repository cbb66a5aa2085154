import { verdictOf } from "@wordgames/application/grids/verdicts";
import { type GameView, gameNamed, type WordOutcome } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { Icon } from "../../components/icon.tsx";
import { variables } from "../../components/tiles.tsx";
import { usePlaySentences } from "../../hooks/use-sentences.ts";
import { useHost } from "../host.ts";
import { useRoom } from "../use-room.ts";
import { inCapitals, type Script } from "./script.ts";
import { type Extent, squareSize } from "./square-size.ts";

interface FinishedGridProps {
  readonly extent: Extent;
  readonly script: Script;
  readonly children: ComponentChildren;
}

/** The whole grid, beside the result. */
export function FinishedGrid({ extent, script, children }: FinishedGridProps): ComponentChildren {
  const [stage, room] = useRoom();
  const { pixels } = squareSize(room, extent, false);
  return (
    <div ref={stage} className="grid-stage finished" style={variables({ fit: `${pixels}px`, ...extent })}>
      <div className="grid-window" dir={script.dir}>
        {children}
      </div>
    </div>
  );
}

/** How the player did on each word, in the order of the board's entries. It is empty until the game is over. */
export function useResults(view: GameView<string>): readonly WordOutcome[] {
  const game = gameNamed(view.game, useHost());
  return view.status === "playing" ? [] : (game.results?.(view) ?? []);
}

interface AnswerProps {
  readonly result: WordOutcome;
  readonly lang: string;
  readonly number?: number;
  readonly clue?: string;
}

/** A word of a game that is over, as an item of a list. */
export function Answer({ result, lang, number, clue }: AnswerProps): ComponentChildren {
  const { texts, application } = usePlaySentences();
  const verdict = verdictOf(result);
  return (
    <li data-verdict={verdict}>
      <Icon name={({ found: "tick", helped: "coach", missed: "close" } as const)[verdict]} />
      <div>
        {number && <span className="quiet">{number} </span>}
        <b lang={lang} dir="auto" translate={false}>
          {inCapitals(result.word, lang)}
        </b>{" "}
        <span className={verdict === "found" ? "unseen" : "quiet verdict"}>
          {verdict === "found" ? application.grids.found : texts.grids[verdict]}
        </span>
        {clue && (
          <p lang={lang} dir="auto" translate={false}>
            {clue}
          </p>
        )}
      </div>
    </li>
  );
}
