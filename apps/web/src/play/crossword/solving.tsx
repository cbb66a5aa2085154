import { type CursorInput, entryAt } from "@wordgames/application/grids/crossword-cursor";
import type { CrosswordBoard, MarkedLetter, Square } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { useCallback, useId, useRef, useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { useMedia } from "../../hooks/use-media.ts";
import { usePlaySentences } from "../../hooks/use-sentences.ts";
import type { BoardProps } from "../board-props.ts";
import { useHost } from "../host.ts";
import { Keyboard } from "../keyboard.tsx";
import { GridStage } from "../squares/grid-stage.tsx";
import type { Script } from "../squares/script.ts";
import { extentOf } from "../squares/square-size.ts";
import { Status } from "../status.tsx";
import { Typing } from "../typing.tsx";
import { Announcer } from "./announcer.tsx";
import { ClueBar, ClueLists, longestLine } from "./clues.tsx";
import { CrosswordGrid } from "./crossword-grid.tsx";
import { inputOfKey } from "./keys.ts";
import { Tools } from "./tools.tsx";
import { useCursor } from "./use-cursor.ts";

const HAS_MOUSE = "(hover: hover) and (pointer: fine)";

interface SolvingProps extends Pick<BoardProps, "series" | "snapshot"> {
  readonly board: CrosswordBoard;
  readonly script: Script;
  readonly keys: readonly (readonly MarkedLetter[])[];
}

/** A crossword in play. */
export function Solving({ series, snapshot, board, script, keys }: SolvingProps): ComponentChildren {
  const { texts } = usePlaySentences();
  const { cursor, play, type } = useCursor(series, board);
  const [composing, setComposing] = useState("");
  const [isListing, setListing] = useState(false);
  const { keys: gameKeys, isWide } = useHost();
  const hasMouse = useMedia(HAS_MOUSE);
  const [longest] = useState(() => longestLine(board));
  const [clueId, keysId] = [useId(), useId()];
  const whole = useRef<HTMLDivElement>(null);
  const entry = entryAt(board, cursor);
  const { lang } = script;
  const usesDeviceKeyboard = !script.hasKeys;
  // A game that is over has no actions, and its buttons keep their room until the result is shown.
  const [hasCommands] = useState(() => snapshot.actions.some(({ type }) => type === "give-up"));
  const isComputer = isWide && hasMouse;
  // A computer has real keys, so the grid can have the room of ours. But it may have none for ñ, or another alphabet.
  const hasOtherLetters = keys.some((row) => row.some(({ letter }) => !/[a-zß]/.test(letter)));
  const hasOwnKeys = !usesDeviceKeyboard && (!isComputer || hasOtherLetters);

  const step = useCallback((way: "previous" | "next") => play({ type: way }), [play]);
  const listClues = useCallback(() => setListing(true), []);
  const chooseEntry = useCallback(
    (id: string) => {
      play({ type: "entry", id });
      setListing(false);
      gameKeys.returnToGame();
    },
    [play, gameKeys],
  );

  const help = useCallback(
    (input: CursorInput) => {
      play(input);
      // The arrows would do nothing if the focus stayed on the button.
      gameKeys.returnToGame();
    },
    [play, gameKeys],
  );

  function chooseSquare(square: Square): void {
    // This comes first, since it ends any letter that an input method is making.
    gameKeys.returnToGame();
    play({ type: "square", square });
  }

  function takeKey(event: KeyboardEvent): void {
    if (event.key === "Escape") whole.current?.querySelector<HTMLElement>(".actions button")?.focus();
    const input = inputOfKey(event, board, entry, script);
    if (input === undefined) return;
    event.preventDefault();
    play(input);
  }

  const lists = <ClueLists board={board} current={entry} lang={lang} onChoose={chooseEntry} />;
  return (
    <div
      ref={whole}
      className={usesDeviceKeyboard ? "one-grid crossword clue-first" : "one-grid crossword"}
      inert={snapshot.phase !== "playing"}
    >
      <GridStage
        extent={extentOf(board.squares)}
        script={script}
        status={<Status snapshot={snapshot} otherwise={board.progress} />}
        startsLarge
        follows={cursor}
      >
        <CrosswordGrid {...{ board, lang, cursor, entry, composing }} label={snapshot.title} onSquare={chooseSquare} />
        <Typing
          label={texts.grids.answer}
          describedBy={`${clueId} ${keysId}`}
          value=""
          usesDeviceKeyboard={usesDeviceKeyboard}
          onCompose={setComposing}
          onType={type}
          onErase={() => play({ type: "backspace" })}
          onEnter={() => play({ type: "next-unfilled" })}
          onKey={takeKey}
        />
      </GridStage>
      <ClueBar
        id={clueId}
        label={entry.label}
        clue={entry.clue}
        lengths={entry.lengths}
        lang={lang}
        longest={longest}
        onStep={step}
      />
      <Tools
        series={series}
        hasCommands={hasCommands}
        isSpreadOut={isComputer}
        onInput={help}
        onClues={isWide ? undefined : listClues}
      />
      {hasOwnKeys && (
        <Keyboard
          rows={keys}
          lang={lang}
          onLetter={type}
          onEnter={() => play({ type: "next-unfilled" })}
          onErase={() => play({ type: "backspace" })}
        />
      )}
      <p id={keysId} className="quiet key-help" hidden={!isComputer}>
        {texts.grids.tabbing}
      </p>
      {isWide && lists}
      {isListing && !isWide && (
        <Dialog title={texts.grids.clues} onClose={() => setListing(false)}>
          {lists}
        </Dialog>
      )}
      <Announcer board={board} entry={entry} cursor={cursor} lang={lang} />
    </div>
  );
}
