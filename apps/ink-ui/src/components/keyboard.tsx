import type { MarkedLetter } from "@wordgames/core";
import { capital } from "@wordgames/core/words";
import { pad } from "@wordgames/node";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import { lineTile, Tile, type TileSize, tileSizes } from "./tile.tsx";

export type KeyRows = readonly (readonly MarkedLetter[])[];

export interface KeyboardLayout {
  readonly rows: KeyRows;
  readonly tile: TileSize;
  readonly gap: number;
}

/** More keys than this are a script with no alphabet to show, such as Chinese. */
export const MOST_KEYS = 80;

function evenRows(keys: readonly MarkedLetter[], most: number): KeyRows {
  const count = Math.ceil(keys.length / most);
  const length = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, row) => keys.slice(row * length, (row + 1) * length));
}

/** The largest keys that fit: in the keyboard's own rows, or else run together. Undefined if none do. */
export function layOutKeyboard(
  rows: KeyRows,
  letterWidth: number,
  room: { readonly width: number; readonly height: number },
): KeyboardLayout | undefined {
  const keys = rows.flat();
  if (keys.length === 0 || keys.length > MOST_KEYS) return undefined;
  const small = lineTile(letterWidth);
  const layouts = [
    ...tileSizes(letterWidth, false).flatMap((tile) => [1, 0].map((gap) => ({ rows, tile, gap }))),
    ...[1, 0].map((gap) => ({ rows, tile: small, gap })),
    { rows: evenRows(keys, Math.max(1, Math.floor(room.width / small.width))), tile: small, gap: 0 },
  ];
  return layouts.find(
    ({ rows, tile, gap }) =>
      rows.every(({ length }) => length * (tile.width + gap) - gap <= room.width) &&
      (tile.height > 1 ? rows.length * tile.height : rows.length * (1 + gap) - gap) <= room.height,
  );
}

interface KeyProps extends MarkedLetter, Omit<KeyboardLayout, "rows"> {}

/** A spent key is left as a dot, so that the letters still in play stand out and grey alone tells nothing. */
function KeyCap({ letter, mark, tile, gap }: KeyProps): ReactElement {
  const { palette, glyphs, shapedTiles } = useTheme();
  if (mark === "absent" && shapedTiles) {
    const dot = pad(" ".repeat(Math.floor((tile.width - 1) / 2)) + glyphs.dot, tile.width);
    return <Text {...palette.muted}>{tile.height > 1 ? `\n${dot}` : dot}</Text>;
  }
  // A letter that missed its place may still be in the word, so its key must not look spent.
  const isFree = mark === "untried" || mark === "miss";
  // With no gaps, the keys' fill would run together into a slab.
  const ink = isFree && tile.height === 1 && gap > 0 ? palette.key : undefined;
  return <Tile letter={letter} mark={mark} ink={ink} {...tile} />;
}

export function Keyboard({ rows, tile, gap, lang }: KeyboardLayout & { readonly lang?: string }): ReactElement {
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0} rowGap={tile.height === 1 ? gap : 0}>
      {rows.map((row) => (
        <Box key={row[0]?.letter} columnGap={gap}>
          {row.map(({ letter, mark }) => (
            <KeyCap key={letter} letter={capital(letter, lang)} mark={mark} tile={tile} gap={gap} />
          ))}
        </Box>
      ))}
    </Box>
  );
}
