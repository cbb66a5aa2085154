import { languageFor } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import { useSettled } from "../hooks/use-settled.ts";
import type { BoardProps } from "./board-props.ts";
import { Facts } from "./facts.tsx";
import type { Entry } from "./grid-board.tsx";
import { useHost } from "./host.ts";
import { Keyboard } from "./keyboard.tsx";
import { Status } from "./status.tsx";
import { Typing } from "./typing.tsx";
import { TURN_MS } from "./use-reveal.ts";

interface TableProps extends BoardProps {
  /** Draws the board, with the word that is being typed. */
  readonly draw: (entry: Entry) => ComponentChildren;
  /** What a screen reader is told after a move, if not the whole board. */
  readonly spoken?: string;
}

/** A board over an on-screen keyboard. */
export function Table({
  series,
  snapshot,
  round,
  isRevealed,
  actions,
  draw,
  spoken = round.spoken,
}: TableProps): ComponentChildren {
  const { texts } = usePlaySentences();
  const { isAnimated } = useHost();
  const [typed, setTyped] = useState("");
  const [composing, setComposing] = useState("");
  const [refusals, setRefusals] = useState(0);
  const { view, board } = round;
  const language = languageFor(view.lang, view);
  const letters = language.split(language.lower(typed + composing));
  const playsLetters = board.shape === "letters";
  const isPlaying = snapshot.phase === "playing";
  // A key must not tell what its tile has yet to show.
  const turned = useSettled(snapshot, !playsLetters && isAnimated ? TURN_MS : 0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the keyboard changes with the snapshot
  const keyboard = useMemo(() => series.getKeyboard(), [series, turned]);

  function guess(text: string): void {
    // The keys stay for a moment after the last guess, and the oldest browsers ignore `inert`.
    if (!isPlaying) return;
    const { error } = series.dispatch({ type: "guess", text });
    // A refused word stays, to be mended.
    if (error) setRefusals(refusals + 1);
    else setTyped("");
  }

  function type(text: string): void {
    const word = text.replace(/\s/g, "");
    if (!playsLetters) setTyped(language.split(word).slice(0, view.length).join(""));
    else if (word !== "") guess(text);
  }

  const erase = (): void => setTyped(language.split(typed).slice(0, -1).join(""));

  return (
    <>
      <div className="table">
        {!isRevealed && <Facts facts={round.facts} hasRows={!playsLetters} />}
        {round.drawing?.shape === "grid" && round.drawing.note && <p className="board-note">{round.drawing.note}</p>}
        {draw({ typed: letters, refusals: snapshot.error ? refusals : 0 })}
        {!isRevealed && view.bank && (
          <fieldset
            className="bank"
            aria-label={texts.play.bank}
            inert={!isPlaying}
            lang={language.tag}
            translate={false}
          >
            {view.bank.map((word) => (
              <button key={word} type="button" disabled={view.guesses.includes(word)} onClick={() => guess(word)}>
                {word}
              </button>
            ))}
          </fieldset>
        )}
      </div>
      {!isRevealed && (
        <div className="controls" inert={!isPlaying}>
          <Status snapshot={snapshot} otherwise={snapshot.prompt} spoken={spoken} />
          {actions}
          <Typing
            label={snapshot.prompt}
            value={typed}
            onCompose={setComposing}
            onErase={erase}
            onType={type}
            onEnter={() => guess(typed)}
          />
          <Keyboard
            rows={keyboard}
            lang={language.tag}
            onLetter={(letter) => type(typed + letter)}
            onEnter={playsLetters ? undefined : () => guess(typed)}
            onErase={playsLetters ? undefined : erase}
          />
        </div>
      )}
    </>
  );
}
