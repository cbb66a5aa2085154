import type { GameView, LettersBoard as Letters } from "@wordgames/core";
import type { Figure as FigureName } from "@wordgames/core/menu";
import { capital, languageFor } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { variables } from "../components/tiles.tsx";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import { Figure } from "./figure.tsx";
import { fitPhrase } from "./fit-phrase.ts";
import { useRoom } from "./use-room.ts";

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

/** As styles/figure.css has it. */
const SETTING = { tileHeight: 1.2, wordGap: 0.6, lineGap: 0.2, smallestUnbroken: 21 };
const MARGIN_PX = 8;
/** In a small space the figure gives way, rather than a short word. */
const USUAL_TILE_PX = 36;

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
  const { texts, messages } = usePlaySentences();
  const says = messages.board;
  const words = wordsOf(view);
  const spoken = says.spokenWord(
    view.cells.map((cell) => (cell === null ? says.blank : (says.separators[cell] ?? cell))),
  );
  const [stage, room] = useRoom();
  const hasFigure = board.figure !== null;
  // Side by side, both are large enough for the back of a classroom.
  const isBeside = hasFigure && room.width > 1.6 * room.height;
  const share = isBeside ? { width: 0.7, height: 1 } : { width: 0.94, height: hasFigure ? 0.55 : 1 };
  const phraseRoom = { width: share.width * room.width, height: share.height * room.height - MARGIN_PX };
  const { size, leastHeight } = fitPhrase(
    words.map((word) => word.length),
    phraseRoom,
    Math.max(room.height / 4, USUAL_TILE_PX),
    SETTING,
  );
  return (
    <>
      <div
        ref={stage}
        className={isBeside ? "stage letters beside-figure" : "stage letters"}
        style={variables({ fit: `${size}px`, across: `${phraseRoom.width}px`, needed: `${leastHeight}px` })}
      >
        {board.figure !== null && <Figure name={figure} parts={board.figure} />}
        <div
          className={view.status === "won" ? "phrase winning" : "phrase"}
          role="img"
          aria-label={spoken}
          dir="auto"
          translate={false}
        >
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
      </div>
      {board.wrongWords && (
        <p className="quiet wrong-words">
          {texts.play.wrongWords}: <s translate={false}>{board.wrongWords.join(", ")}</s>
        </p>
      )}
    </>
  );
}
