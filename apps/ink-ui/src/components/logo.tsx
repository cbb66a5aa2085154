import { Box } from "ink";
import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import { Tile } from "./tile.tsx";

const LETTERS = [
  ...Array.from("WORD", (letter) => ({ letter, mark: "right" }) as const),
  ...Array.from("GAMES", (letter) => ({ letter, mark: "elsewhere" }) as const),
];

export function Logo({ isLarge }: { readonly isLarge: boolean }): ReactElement {
  const { blocks } = useTheme().glyphs;
  const size = isLarge && blocks ? { width: 11, height: 6, scale: 1 } : { width: 5, height: 3, scale: 0 };
  return (
    <Box columnGap={1} flexShrink={0} marginBottom={isLarge ? 3 : 1}>
      {LETTERS.map((tile) => (
        <Tile key={tile.letter} {...tile} {...size} isPlain />
      ))}
    </Box>
  );
}
