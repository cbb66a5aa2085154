// biome-ignore-all lint/suspicious/noArrayIndexKey: a row or a mark has no identity but its place.
import { MARK_SIGNS, type Side } from "@wordgames/application";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import type { Scene } from "../play/scene.ts";
import { Clipped } from "./clipped.tsx";
import { Notices } from "./notices.tsx";
import { Result } from "./panels.tsx";
import { Prose } from "./prose.tsx";

const WIDEST = 72;

function Marks({ grid, isRoomy }: Pick<Side, "grid"> & { readonly isRoomy: boolean }): ReactElement[] {
  const { palette } = useTheme();
  return grid.map((row, turn) => (
    <Text key={turn}>
      {row.map((mark, at) => (
        <Text key={at} {...palette.marks[mark === "miss" ? "absent" : mark]}>
          {isRoomy ? ` ${MARK_SIGNS[mark]} ` : MARK_SIGNS[mark]}
        </Text>
      ))}
    </Text>
  ));
}

/** Two results in two columns. */
export function Comparison({
  sides,
  width,
}: {
  readonly sides: readonly Side[];
  readonly width: number;
}): ReactElement {
  const { palette } = useTheme();
  const column = Math.floor(width / 2) - 1;
  const isRoomy = sides.every(({ grid }) => grid.every(({ length }) => 3 * length <= column));
  const across = (draw: (side: Side) => ReactElement): ReactElement => (
    <Box flexShrink={0}>
      {sides.map((side) => (
        <Box key={side.name} flexDirection="column" width={column + 1} paddingRight={1}>
          {draw(side)}
        </Box>
      ))}
    </Box>
  );
  return (
    <Box flexDirection="column">
      {across(({ name, verdict }) => (
        <Prose>
          <Text {...palette.accent}>{name}</Text> {verdict}
        </Prose>
      ))}
      {across(({ grid }) => (
        <Marks grid={grid} isRoomy={isRoomy} />
      ))}
    </Box>
  );
}

/** The end of a friend's puzzle, with both results. The player's own board is among the details. */
export function Sides({ scene, sides }: { readonly scene: Scene; readonly sides: readonly Side[] }): ReactElement {
  const { isSmall, ...room } = useRoom();
  const width = Math.min(room.width, WIDEST);
  return (
    <Clipped width={width}>
      <Box flexDirection="column" rowGap={isSmall ? 0 : 1}>
        <Result round={scene.round} />
        <Comparison sides={sides} width={width} />
        <Box flexDirection="column">
          <Notices scene={scene} />
        </Box>
      </Box>
    </Clipped>
  );
}
