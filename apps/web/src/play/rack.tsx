// biome-ignore-all lint/suspicious/noArrayIndexKey: a tile has no identity but its place.
import type { MarkedLetter, RackBoard } from "@wordgames/core";
import { fillRack } from "@wordgames/core/board";
import { capital, languageFor } from "@wordgames/core/words";
import type { ComponentChildren, CSSProperties } from "preact";
import { useMemo, useState } from "preact/hooks";
import { TileRow, variables } from "../components/tiles.tsx";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import type { BoardProps } from "./board-props.ts";
import { Facts } from "./facts.tsx";
import { fitPhrase, type Room } from "./fit-phrase.ts";
import { keepFocus } from "./keyboard.tsx";
import { Status } from "./status.tsx";
import { Typing } from "./typing.tsx";
import { useRoom } from "./use-room.ts";

/** As styles/quiz.css has it. A long word takes two lines, so that its tiles stay large enough to tap. */
const SETTING = { tileHeight: 1, wordGap: 0.1, lineGap: 0.1, smallestUnbroken: 30 };
const USUAL_TILE_PX = 60;
/** Above the answer, and above the rack. */
const MARGIN_PX = 10;

const isLetter = ({ letter }: MarkedLetter): boolean => /\p{L}/u.test(letter);

/** The parts of a phrase, each with the sign after it, so that a line breaks only between them. */
function partsOf(tiles: readonly MarkedLetter[]): (MarkedLetter & { readonly at: number })[][] {
  const parts: ReturnType<typeof partsOf> = [[]];
  tiles.forEach((tile, at) => {
    parts.at(-1)?.push({ ...tile, at });
    if (/[ -]/.test(tile.letter)) parts.push([]);
  });
  return parts;
}

/** The answer and the rack have half of the stage each. */
function sizesOf({ letters }: RackBoard, { width, height }: Room): CSSProperties {
  const parts = partsOf(letters.map((letter) => ({ letter, mark: "untried" }))).map(({ length }) => length);
  const fit = fitPhrase(parts, { width, height: height / 2 - MARGIN_PX }, Math.max(width / 8, USUAL_TILE_PX), SETTING);
  const both = (half: number): string => `${2 * (half + MARGIN_PX)}px`;
  return variables({ fit: `${fit.size}px`, least: both(fit.leastHeight), most: both(fit.mostHeight) });
}

/** Letters to tap or type, under the answer that they go into. */
export function Rack({
  series,
  snapshot,
  round,
  isRevealed,
  actions,
  board,
}: BoardProps & { readonly board: RackBoard }): ComponentChildren {
  const { texts } = usePlaySentences();
  const [typed, setTyped] = useState("");
  const [composing, setComposing] = useState("");
  // Of two tiles with the same letter, the one that was tapped is the one to leave the rack.
  const [tapped, setTapped] = useState<number[]>([]);
  const { view } = round;
  const language = languageFor(view.lang, view);
  const letters = language.split(typed);
  const isPlaying = snapshot.phase === "playing";
  const { rack, answer } = fillRack(board, view, isPlaying ? typed + composing : "", tapped);
  const spoken = letters.join(", ") || undefined;
  const [stage, room] = useRoom();
  const sizes = useMemo(() => sizesOf(board, room), [board, room]);

  function tap(at: number): void {
    if (rack[at]?.mark === "absent") return;
    // The answer may begin with letters that hints have placed.
    const filled = answer.filter(isLetter).map(({ letter }) => letter);
    setTapped(Object.assign([...tapped], { [filled.length]: at }));
    setTyped(filled.join("") + board.letters[at]);
  }

  /** Letters past the end are dropped. Only the rack knows where that is, since `ss` may fill the one place of `ß`. */
  function type(text: string): void {
    const kept = language.split(text.replace(/[\s'-]/g, "")).slice(0, 2 * board.letters.length);
    const surelyFit = letters.length + answer.filter(({ letter }) => letter === "").length;
    while (kept.length > surelyFit && fillRack(board, view, kept.join("")).answer.length > board.letters.length)
      kept.pop();
    setTyped(kept.join(""));
  }

  const erase = (): void => setTyped(letters.slice(0, -1).join(""));

  async function guess(): Promise<void> {
    // A word that is refused stays, to be mended.
    if (!(await series.guess(typed)).error) setTyped("");
  }

  return (
    <div className="quiz rack stack">
      {!isRevealed && <Facts facts={round.facts} />}
      <div ref={stage} className="stage" style={sizes}>
        <div className="racks">
          {(isPlaying || view.status === "won") && (
            <div className="parts" role="img" aria-label={spoken} aria-hidden={!spoken} dir="auto">
              {partsOf(answer).map((part, index) => (
                <TileRow key={index} className={isPlaying ? "current" : "winning"} letters={part} lang={view.lang} />
              ))}
            </div>
          )}
          <fieldset
            className="parts"
            aria-label={board.label}
            lang={language.tag}
            dir="auto"
            disabled={!isPlaying}
            translate={false}
          >
            {partsOf(rack).map((part, index) => (
              <span key={index} className="row">
                {part.map(({ at, ...tile }) =>
                  isLetter(tile) ? (
                    <button
                      key={at}
                      type="button"
                      className="tile"
                      aria-disabled={tile.mark === "absent"}
                      onMouseDown={keepFocus}
                      onClick={() => tap(at)}
                    >
                      {capital(tile.letter, view.lang)}
                    </button>
                  ) : (
                    <span key={at} className="tile sign">
                      {tile.letter}
                    </span>
                  ),
                )}
              </span>
            ))}
          </fieldset>
        </div>
      </div>
      {isPlaying && (
        <>
          <div className="buttons">
            <button type="button" className="button" onMouseDown={keepFocus} onClick={erase}>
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
            onCompose={setComposing}
            onErase={erase}
            onType={type}
            onEnter={guess}
          />
        </>
      )}
      {board.wrongWords.length > 0 && (
        <p className="quiet">
          {texts.play.wrongWords}: <s translate={false}>{board.wrongWords.join(", ")}</s>
        </p>
      )}
    </div>
  );
}
