import type { GameView, LettersBoard as Letters } from "@wordgames/core";
import type { Figure as FigureName } from "@wordgames/core/menu";
import { capital, languageFor } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { variables } from "../components/tiles.tsx";
import { useSentences } from "../hooks/use-sentences.ts";
import { Figure } from "./figure.tsx";
import { measureStage } from "./measure-stage.ts";

interface LettersBoardProps {
  readonly view: GameView<string>;
  readonly board: Letters;
  readonly figure: FigureName;
}

interface Cell {
  readonly at: number;
  readonly letter: string;
  readonly kind: "hidden" | "found" | "missed" | "sign";
}

/** The words of a phrase, so that a line breaks only between them. Once the game is over, the rest is filled in. */
function wordsOf(view: GameView<string>): Cell[][] {
  const secret = languageFor(view.lang, view).split(view.secret ?? "");
  const words: Cell[][] = [[]];
  view.cells.forEach((cell, at) => {
    const kind = cell === null ? (secret[at] ? "missed" : "hidden") : /\p{L}/u.test(cell) ? "found" : "sign";
    if (cell === " ") words.push([]);
    else words.at(-1)?.push({ at, letter: cell ?? secret[at] ?? "", kind });
  });
  return words;
}

export function LettersBoard({ view, board, figure }: LettersBoardProps): ComponentChildren {
  const { texts, messages } = useSentences();
  const says = messages.board;
  const words = wordsOf(view);
  const spoken = says.spokenWord(
    view.cells.map((cell) => (cell === null ? says.blank : (says.separators[cell] ?? cell))),
  );
  return (
    <div
      ref={measureStage}
      className={board.figure === null ? "stage letters" : "stage letters with-figure"}
      style={variables({ columns: Math.max(...words.map((word) => word.length)) })}
    >
      {board.figure !== null && <Figure name={figure} parts={board.figure} />}
      <div className={view.status === "won" ? "phrase winning" : "phrase"} role="img" aria-label={spoken} dir="auto">
        {words.map((word) => (
          <span key={word[0]?.at} className="row">
            {word.map(({ at, letter, kind }) => (
              <span key={at} className={`tile ${kind}`} style={variables({ at })}>
                {capital(letter, view.lang)}
              </span>
            ))}
          </span>
        ))}
      </div>
      {board.wrongWords && (
        <p className="quiet">
          {texts.play.wrongWords}: <s>{board.wrongWords.join(", ")}</s>
        </p>
      )}
    </div>
  );
}
