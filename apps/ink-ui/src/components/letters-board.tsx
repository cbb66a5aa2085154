import type { LettersBoard as Board } from "@wordgames/core";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import type { BoardProps } from "../play/scene.ts";
import { Clipped } from "./clipped.tsx";
import { Figure } from "./figure.tsx";
import { Keyboard, layOutKeyboard } from "./keyboard.tsx";
import { Notices } from "./notices.tsx";
import { DailyChart, Facts, OpeningRules, Result } from "./panels.tsx";
import { layOutWord, Word } from "./word.tsx";

/** For each size of window: the figure's scale and height, the panel beside it, and the gaps and lines around them. */
const SPACING = {
  small: { scale: 0, height: 4, panelWidth: 30, keyRows: 0, columnGap: 2, rowGap: 0, textRows: 2 },
  /** A small window with rows to spare, which has the keyboard under the letters tried. */
  tall: { scale: 0, height: 7, panelWidth: 30, keyRows: 3, columnGap: 2, rowGap: 0, textRows: 2 },
  medium: { scale: 1, height: 10, panelWidth: 40, keyRows: 7, columnGap: 6, rowGap: 1, textRows: 2 },
  large: { scale: 2, height: 20, panelWidth: 59, keyRows: 15, columnGap: 8, rowGap: 1, textRows: 4 },
} as const;

/** Kept for messages where there is room, so that the board stays put as they come and go. */
const STEADY_TEXT_ROWS = 4;
const TALL_ROOM = 14;
const CHART_WIDTH = 24;

/** The figure beside the keyboard, over the word. */
export function LettersBoard({ scene, board }: BoardProps<Board>): ReactElement {
  const [{ glyphs, figure }, room] = [useTheme(), useRoom()];
  const { round, prompt, isRevealing, letterWidth } = scene;
  const { view, outcome } = round;
  const { isSmall } = room;
  // The rules ask for the letters tried at every turn, so where both do not fit it is the keyboard that goes.
  const spacing = SPACING[isSmall && room.height >= TALL_ROOM ? "tall" : room.size];
  const { scale, height, panelWidth, keyRows, columnGap, rowGap, textRows } = spacing;
  const wordRoom = { width: room.width, height: room.height - height - 2 * rowGap - textRows };
  const word = layOutWord(view.cells, letterWidth, wordRoom, room.size === "large" && glyphs.blocks);
  const keys = layOutKeyboard(scene.keyboard, letterWidth, { width: panelWidth, height: keyRows });
  const facts = round.facts.filter(({ id }) => id !== "progress");
  const spareRows = wordRoom.height - word.lines.length * word.tile.height;
  // A word too long even for bare letters takes the figure's rows.
  const isCrowded = spareRows < 0;
  // A window of middle size has no other place for it. A lost game keeps its figure, and Tab has the chart.
  const hasChartForFigure =
    room.size === "medium" && outcome?.daily !== undefined && (view.status === "won" || board.figure === null);
  const gapAbove = isSmall && spareRows > 1 ? 1 : rowGap;
  const textRoom = textRows + spareRows + rowGap - gapAbove - (outcome ? 1 : 0);
  const panelHeight = isCrowded ? Math.max(1, height + spareRows) : height;

  return (
    <>
      <Box columnGap={columnGap} flexShrink={0} height={panelHeight} alignItems={isSmall ? "stretch" : "center"}>
        {hasChartForFigure && <DailyChart round={round} width={CHART_WIDTH} />}
        {!isCrowded && !hasChartForFigure && (
          <Figure art={figure} parts={board.figure} scale={scale} isWon={view.status === "won"} />
        )}
        <Box flexDirection="column" maxHeight={panelHeight}>
          <Clipped width={panelWidth}>
            <Box flexDirection="column" rowGap={rowGap}>
              {outcome ? <Result round={round} /> : <Facts facts={facts} view={view} width={panelWidth} />}
              {room.size === "large" && <DailyChart round={round} width={panelWidth} />}
              {outcome ? !isSmall && <Text bold>{prompt}</Text> : keys && <Keyboard {...keys} lang={view.lang} />}
            </Box>
          </Clipped>
        </Box>
      </Box>
      <Box marginTop={gapAbove} marginBottom={rowGap} flexShrink={0}>
        <Word view={view} isRevealing={isRevealing} {...word} />
      </Box>
      <Clipped minHeight={Math.max(1, Math.min(STEADY_TEXT_ROWS, textRoom))} alignItems="center">
        <Notices scene={scene} />
        {!isSmall && <OpeningRules round={round} />}
      </Clipped>
    </>
  );
}
