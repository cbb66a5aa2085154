import { gameNamed, type Round, type Series, type SeriesSnapshot } from "@wordgames/core";
import type { Figure } from "@wordgames/core/menu";
import { languageFor } from "@wordgames/core/words";
import { type ReactNode, Suspense, useMemo, useState } from "react";
import { useSentences } from "../hooks/use-sentences.ts";
import { Actions } from "./actions.tsx";
import { Facts } from "./facts.tsx";
import { GridBoard, spokenLastRow } from "./grid-board.tsx";
import { Keyboard } from "./keyboard.tsx";
import { LettersBoard } from "./later.ts";
import { Status } from "./status.tsx";
import { Typing } from "./typing.tsx";

export interface TableProps {
  readonly series: Series<string>;
  readonly snapshot: SeriesSnapshot<string>;
  readonly round: Round<string>;
  /** Whether the result is on the screen. Until then, a game that is over keeps its layout. */
  readonly isRevealed: boolean;
  readonly figure: Figure;
}

/** One game: its board, and the means to guess. */
export function Table({ series, snapshot, round, isRevealed, figure }: TableProps): ReactNode {
  const { texts, messages } = useSentences();
  const [typed, setTyped] = useState("");
  const [refusals, setRefusals] = useState(0);
  const { view, board } = round;
  const language = languageFor(view.lang, view);
  const letters = language.split(language.lower(typed));
  const playsLetters = gameNamed(snapshot.game).plays === "letters";
  const isPlaying = snapshot.phase === "playing";
  // biome-ignore lint/correctness/useExhaustiveDependencies: the keyboard changes with the snapshot
  const keyboard = useMemo(() => series.getKeyboard(), [series, snapshot]);

  function guess(text: string): void {
    const { error } = series.dispatch({ type: "guess", text });
    // A refused word stays, to be mended.
    if (error) setRefusals(refusals + 1);
    if (!error || playsLetters) setTyped("");
  }

  function type(text: string): void {
    const word = language.split(text.replace(/\s/g, ""));
    if (!playsLetters) setTyped(word.slice(0, view.length).join(""));
    else if (word.length > 0) guess(text);
    else setTyped("");
  }

  return (
    <>
      <div className="table">
        {!isRevealed && <Facts facts={round.facts.filter(({ id }) => id !== "remaining" || playsLetters)} />}
        <Suspense fallback={<div className="stage" />}>
          {board.shape === "grid" ? (
            <GridBoard view={view} board={board} typed={letters} refusals={snapshot.error ? refusals : 0} />
          ) : (
            <LettersBoard view={view} board={board} figure={figure} />
          )}
        </Suspense>
        {!isRevealed && view.bank && (
          <fieldset className="bank" aria-label={texts.play.bank} inert={!isPlaying} lang={language.tag}>
            {view.bank.map((word) => (
              <button key={word} type="button" disabled={view.guesses.includes(word)} onClick={() => guess(word)}>
                {word}
              </button>
            ))}
          </fieldset>
        )}
      </div>
      {!isRevealed && (
        <div className={playsLetters ? "controls" : "controls after-tiles"} inert={!isPlaying}>
          <Status
            snapshot={snapshot}
            otherwise={snapshot.prompt}
            spoken={board.shape === "grid" ? spokenLastRow(view, board, messages.board) : round.spoken}
          />
          <Actions series={series} snapshot={snapshot} />
          <Typing
            label={snapshot.prompt}
            value={typed}
            onCompose={setTyped}
            onType={type}
            onEnter={() => guess(typed)}
          />
          <Keyboard
            rows={keyboard}
            lang={language.tag}
            onLetter={(letter) => type(typed + letter)}
            onEnter={playsLetters ? undefined : () => guess(typed)}
            onErase={playsLetters ? undefined : () => setTyped(letters.slice(0, -1).join(""))}
          />
        </div>
      )}
    </>
  );
}
