// biome-ignore-all lint/suspicious/noArrayIndexKey: a tile has no identity but its place.
import type { RackBoard } from "@wordgames/core";
import { fillRack } from "@wordgames/core/board";
import { capital, languageFor } from "@wordgames/core/words";
import { type ReactNode, useState } from "react";
import { TileRow, variables } from "../components/tiles.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import type { BoardProps } from "./board-props.ts";
import { Facts } from "./facts.tsx";
import { keepFocus } from "./keyboard.tsx";
import { Status } from "./status.tsx";
import { Typing } from "./typing.tsx";

/** Letters to tap or type, under the answer that they go into. */
export function Rack({
  series,
  snapshot,
  round,
  isRevealed,
  actions,
  board,
}: BoardProps & { readonly board: RackBoard }): ReactNode {
  const { texts } = useSentences();
  const [typed, setTyped] = useState("");
  // Of two tiles with the same letter, the one that was tapped is the one to leave the rack.
  const [tapped, setTapped] = useState<number[]>([]);
  const { view } = round;
  const language = languageFor(view.lang, view);
  const letters = language.split(typed);
  const isPlaying = snapshot.phase === "playing";
  const { rack, answer } = fillRack(board, view, isPlaying ? typed : "", tapped);

  function tap(at: number): void {
    if (rack[at]?.mark === "absent") return;
    setTapped(Object.assign([...tapped], { [letters.length]: at }));
    setTyped(typed + board.letters[at]);
  }

  function guess(): void {
    // A word that is refused stays, to be mended.
    if (!series.dispatch({ type: "guess", text: typed }).error) setTyped("");
  }

  return (
    <div className="quiz rack stack" style={variables({ columns: view.length })}>
      {!isRevealed && <Facts facts={round.facts} />}
      {(isPlaying || view.status === "won") && (
        <TileRow
          className={isPlaying ? "current" : "winning"}
          letters={answer}
          lang={view.lang}
          label={letters.join(", ") || undefined}
        />
      )}
      <fieldset className="row" aria-label={board.label} lang={language.tag} dir="auto" disabled={!isPlaying}>
        {rack.map(({ letter, mark }, at) =>
          /\p{L}/u.test(letter) ? (
            <button
              key={at}
              type="button"
              className="tile"
              aria-disabled={mark === "absent"}
              onMouseDown={keepFocus}
              onClick={() => tap(at)}
            >
              {capital(letter, view.lang)}
            </button>
          ) : (
            <span key={at} className="tile sign">
              {letter}
            </span>
          ),
        )}
      </fieldset>
      {isPlaying && (
        <>
          <div className="buttons">
            <button
              type="button"
              className="button"
              onMouseDown={keepFocus}
              onClick={() => setTyped(letters.slice(0, -1).join(""))}
            >
              {texts.play.erase}
            </button>
            <button type="button" className="button primary" onMouseDown={keepFocus} onClick={guess}>
              {texts.play.check}
            </button>
          </div>
          <Status snapshot={snapshot} otherwise={snapshot.prompt} spoken={round.spoken} />
          {actions}
          <Typing
            label={`${snapshot.prompt}. ${round.spoken}`}
            value={typed}
            onCompose={setTyped}
            onType={(text) => setTyped(text.replace(/[\s'-]/g, ""))}
            onEnter={guess}
          />
        </>
      )}
      {board.wrongWords.length > 0 && (
        <p className="quiet">
          {texts.play.wrongWords}: <s>{board.wrongWords.join(", ")}</s>
        </p>
      )}
    </div>
  );
}
