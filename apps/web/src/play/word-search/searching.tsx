import { searchMove } from "@wordgames/application/grids/search-selection";
import type { SearchBoard } from "@wordgames/core";
import { capital } from "@wordgames/core/words";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useMemo, useRef } from "preact/hooks";
import { variables } from "../../components/tiles.tsx";
import { usePlaySentences } from "../../hooks/use-sentences.ts";
import { useTakesKeys } from "../../hooks/use-takes-keys.ts";
import type { BoardProps } from "../board-props.ts";
import { GridStage } from "../squares/grid-stage.tsx";
import type { Script } from "../squares/script.ts";
import { extentOf } from "../squares/square-size.ts";
import { Status } from "../status.tsx";
import { idOf, LetterRows } from "./letter-rows.tsx";
import { Rings } from "./rings.tsx";
import { useSelection } from "./use-selection.ts";
import { WordList } from "./word-list.tsx";

interface SearchingProps extends BoardProps {
  readonly board: SearchBoard;
  readonly script: Script;
}

/** A word search in play. */
export function Searching({ series, snapshot, actions, board, script }: SearchingProps): ComponentChildren {
  const { grids } = usePlaySentences().texts;
  const grid = useRef<HTMLDivElement>(null);
  const keysId = useId();
  useTakesKeys(grid);
  const isPlaying = snapshot.phase === "playing";
  const { cursor, line, isPointing, jumpTo, handlers } = useSelection(board, script, (from, to) => {
    if (isPlaying) series.dispatch({ type: "guess", text: searchMove(from, to) });
  });
  const { lang } = script;
  const extent = extentOf(board.grid);
  const letters = line.map(({ row, column }) => capital(board.grid[row]?.[column] ?? "", lang));

  const hasHint = snapshot.messages.some(({ kind }) => kind === "hint");
  const hinted = hasHint ? board.entries.findLast(({ hint, found }) => hint && !found) : undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each hint comes with new messages, and moves the cursor once
  useEffect(() => {
    if (hinted?.hint) jumpTo(hinted.hint);
  }, [snapshot.messages]);
  // The game's own hint names a square such as b4, and this grid has no labels.
  const told = useMemo(() => {
    const text = grids.hinted(hinted?.word ?? hinted?.clue ?? "");
    return {
      ...snapshot,
      messages: snapshot.messages.map((each) => (each.kind === "hint" ? { ...each, text } : each)),
    };
  }, [snapshot, hinted, grids]);

  const status = (
    <>
      {/* A finger hides the letters that it is on. */}
      {letters.length > 0 && (
        <p className="chosen-letters" aria-hidden="true" lang={lang} translate={false}>
          <bdi>{letters.join("")}</bdi>
        </p>
      )}
      <Status snapshot={told} otherwise={board.entries.some(({ found }) => found) ? board.progress : grids.choosing} />
    </>
  );
  return (
    <div className="one-grid word-search" style={variables({ ...extent })} inert={!isPlaying}>
      <GridStage
        extent={extent}
        script={script}
        status={status}
        startsLarge={false}
        follows={isPointing ? undefined : cursor}
      >
        <div className="search-sheet">
          <Rings board={board} line={line} />
          {/* biome-ignore lint/a11y/useSemanticElements: the squares are laid out as a crossword's are */}
          <div
            ref={grid}
            className="squares"
            role="grid"
            tabIndex={0}
            aria-label={snapshot.title}
            aria-describedby={keysId}
            aria-activedescendant={idOf(cursor)}
            lang={lang}
            translate={false}
            data-pointing={isPointing}
            {...handlers}
          >
            <LetterRows board={board} lang={lang} cursor={cursor} />
          </div>
        </div>
      </GridStage>
      <WordList entries={board.entries} lang={lang} />
      {actions}
      <p id={keysId} hidden>
        {grids.searchKeys}
      </p>
      <p className="unseen" aria-live="polite" translate={false}>
        {letters.length > 0 && grids.chosen(letters.join(", "))}
      </p>
    </div>
  );
}
