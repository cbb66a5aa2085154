import type { GridBoard as Board, Fact, GameView } from "@wordgames/core";
import { widest } from "@wordgames/node";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { type Room, useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { type BoardProps, type Scene, typedLetters } from "../play/scene.ts";
import type { Theme } from "../theme/theme.ts";
import { Clipped } from "./clipped.tsx";
import { Grid, type GridRow } from "./grid.tsx";
import { Keyboard, layOutKeyboard } from "./keyboard.tsx";
import { Notices } from "./notices.tsx";
import { Bank, DailyChart, Facts, Legend, OpeningRules, Result } from "./panels.tsx";
import { lineTile, type TileSize, tileSizes } from "./tile.tsx";

/** The rows to draw in a game with no limit, until more have been used. */
const USUAL_ROWS = 6;

/** For each size of window: the panel's least and greatest width, its usual gap from the grid, and the rows under both. */
const SPACING = {
  small: { narrowest: 17, widest: 30, gap: 2, under: 4 },
  medium: { narrowest: 30, widest: 43, gap: 4, under: 2 },
  large: { narrowest: 34, widest: 59, gap: 4, under: 0 },
} as const;

const FACTS: Readonly<Record<"small" | "roomy", Record<"playing" | "over", readonly Fact["id"][]>>> = {
  small: { playing: ["remaining", "offer"], over: [] },
  roomy: { playing: ["found", "remaining", "offer", "best"], over: ["best"] },
};

/** The rows played, and then the one being typed. */
export function rowsOf(
  { entry, isRevealing }: Scene,
  view: GameView<string>,
  board: Board,
  { palette }: Theme,
): GridRow[] {
  const played = board.rows.map((letters, at) => ({
    letters,
    feedback: board.feedback?.[at],
    isRevealing: isRevealing && letters === board.rows.at(-1),
  }));
  if (view.status !== "playing") return played;
  const letters = typedLetters(entry).map((letter) => ({ letter, mark: "untried" }) as const);
  const isWrong = entry.isRefused || letters.length > view.length;
  return [...played, { letters, edge: isWrong ? palette.tones.warning : palette.accent }];
}

/** The largest tiles that leave the panel its room. */
function layOutGrid(length: number, rows: number, letterWidth: number, room: Room, withLarge: boolean, beside: number) {
  const { narrowest, under } = SPACING[room.size];
  const layOut = (tile: TileSize, gap: number) => ({ tile, gap, width: length * (tile.width + gap) - gap + beside });
  const layouts = [...tileSizes(letterWidth, withLarge), lineTile(letterWidth)].map((tile) => layOut(tile, 1));
  const fitting = layouts.find(
    ({ tile, width }) => width + narrowest < room.width && rows * tile.height + under <= room.height,
  );
  return fitting ?? layOut(lineTile(letterWidth), 0);
}

/** The grid beside a panel that holds the facts, the bank and the keyboard, or at the end the result. */
export function GridBoard({ scene, board }: BoardProps<Board>): ReactElement {
  const [theme, room] = [useTheme(), useRoom()];
  const { round, prompt, letterWidth } = scene;
  const { view, outcome } = round;
  const spacing = SPACING[room.size];
  const [isSmall, isLarge] = [room.size === "small", room.size === "large"];
  const rows = rowsOf(scene, view, board, theme);
  const allowed = view.allowed ?? USUAL_ROWS;
  const beside = board.feedback ? widest(["", ...board.feedback]) + 2 : 0;
  const { tile, gap, width } = layOutGrid(
    view.length,
    allowed,
    letterWidth,
    room,
    isLarge && theme.glyphs.blocks,
    beside,
  );
  const columnGap = Math.max(1, Math.min(spacing.gap, room.width - width - spacing.narrowest));
  const panelWidth = Math.min(spacing.widest, room.width - width - columnGap);
  const hasPanel = panelWidth >= spacing.narrowest;
  const mostRows = Math.floor((room.height - spacing.under) / tile.height);
  // The smallest window keeps a line for messages until the last row is needed.
  const fewestRows =
    outcome && view.allowed === null ? 0 : Math.min(allowed, isSmall && tile.height === 1 ? mostRows - 1 : allowed);
  const keysRoom = isSmall ? { width: room.width, height: 3 } : { width: panelWidth, height: isLarge ? 12 : 7 };
  const keys = view.bank ? undefined : layOutKeyboard(scene.keyboard, letterWidth, keysRoom);
  const facts = round.facts.filter(({ id }) =>
    FACTS[isSmall ? "small" : "roomy"][outcome ? "over" : "playing"].includes(id),
  );

  const guide = outcome === undefined && (keys ? <Keyboard {...keys} lang={view.lang} /> : <Bank view={view} />);
  const note = board.note !== undefined && <Text bold>{board.note}</Text>;
  const notices = <Notices scene={scene} />;
  return (
    <>
      <Box columnGap={columnGap} flexShrink={0} maxHeight={room.height - (isSmall && outcome ? 2 : spacing.under)}>
        <Grid {...{ rows, fewestRows, mostRows, tile, gap }} length={view.length} lang={view.lang} />
        {hasPanel && (
          <Clipped width={panelWidth}>
            <Box flexDirection="column" rowGap={isSmall ? 0 : 1} paddingTop={tile.height > 1 ? 1 : 0}>
              <Result round={round} />
              {note}
              {facts.length > 0 && <Facts facts={facts} view={view} width={panelWidth} />}
              {!isSmall && <DailyChart round={round} width={panelWidth} />}
              {outcome && !isSmall && <Text bold>{prompt}</Text>}
              {!isSmall && guide}
              {!isSmall && !outcome && (
                <Box flexDirection="column">
                  {board.rows.length > 0 ? <Legend scene={scene} /> : <OpeningRules round={round} />}
                </Box>
              )}
              {isLarge && <Box flexDirection="column">{notices}</Box>}
            </Box>
          </Clipped>
        )}
      </Box>
      {isSmall && guide}
      {!isLarge && (
        <Clipped minHeight={isSmall ? 1 : 2} alignItems="center">
          {!hasPanel && <Result round={round} />}
          {!hasPanel && note}
          {notices}
        </Clipped>
      )}
    </>
  );
}
