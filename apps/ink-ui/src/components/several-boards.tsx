// biome-ignore-all lint/suspicious/noArrayIndexKey: a board has no identity but its place.
import type { SeveralBoards as Several } from "@wordgames/core";
import { Box } from "ink";
import type { ReactElement } from "react";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import type { BoardProps } from "../play/scene.ts";
import { Clipped } from "./clipped.tsx";
import { Grid } from "./grid.tsx";
import { rowsOf } from "./grid-board.tsx";
import { Keyboard, layOutKeyboard } from "./keyboard.tsx";
import { Notices } from "./notices.tsx";
import { FactLines, OpeningRules, Result } from "./panels.tsx";
import { lineTile } from "./tile.tsx";
import { layOutWord, Word } from "./word.tsx";

const GAP = 3;

/** Boards in tiles of one line, as many abreast as fit, over the keyboard or the result. */
export function SeveralBoards({ scene, board: { boards } }: BoardProps<Several>): ReactElement {
  const [theme, room] = [useTheme(), useRoom()];
  const { round, letterWidth } = scene;
  const tile = lineTile(letterWidth);
  const abreast = Math.max(1, Math.floor((room.width + GAP) / (round.view.length * tile.width + GAP)));
  const rowsBelow = room.isSmall ? 3 : 9;
  const mostRows = Math.max(2, Math.floor((room.height - rowsBelow) / Math.ceil(boards.length / abreast)));
  const keys = !round.outcome && layOutKeyboard(scene.keyboard, letterWidth, { width: room.width, height: 3 });
  const drawn = boards.map(({ view, board }, at) => {
    if (board.shape !== "grid") {
      return <Word key={at} view={view} {...layOutWord(view.cells, letterWidth, { ...room, height: 2 }, false)} />;
    }
    const layout = { fewestRows: view.allowed ?? 0, mostRows, tile, gap: 0, length: view.length };
    return <Grid key={at} rows={rowsOf(scene, view, board, theme)} lang={view.lang} {...layout} />;
  });
  return (
    <>
      <Box flexWrap="wrap" justifyContent="center" columnGap={GAP} flexShrink={0}>
        {drawn}
      </Box>
      <Clipped alignItems="center">
        <Result round={round} />
        {!round.outcome && <FactLines facts={round.facts} view={round.view} width={room.width} />}
        <Notices scene={scene} />
        {keys && <Keyboard {...keys} lang={round.view.lang} />}
        <OpeningRules round={round} />
      </Clipped>
    </>
  );
}
