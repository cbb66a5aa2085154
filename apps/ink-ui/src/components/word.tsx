// biome-ignore-all lint/suspicious/noArrayIndexKey: a position in the word has no identity but its place.

import type { GameView } from "@wordgames/core";
import { capital } from "@wordgames/core/words";
import { pad } from "@wordgames/node";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import { graphemes } from "../letters.ts";
import { largeLetter } from "../pictures/blocks.ts";
import { glyphOf } from "../pictures/font.ts";
import { Tile, type TileSize, tileSizes } from "./tile.tsx";

/** A position in the word. `fresh` was found by the last guess, and `missed` is only shown because the game is over. */
export interface Slot {
  readonly state: "hidden" | "found" | "fresh" | "missed" | "sign";
  readonly letter: string;
}

/** The places of the word's cells, line by line, and the size that they are drawn at. */
export interface WordLayout {
  readonly lines: readonly (readonly number[])[];
  readonly tile: TileSize;
}

/** Lines of at most `most` places, broken between words where that can be done. */
function breakLines(cells: GameView<string>["cells"], most: number): number[][] {
  const lines: number[][] = [];
  for (let start = 0; start < cells.length; ) {
    const space = cells.lastIndexOf(" ", start + most);
    const end = start + most >= cells.length ? cells.length : space > start ? space : start + most;
    lines.push(Array.from({ length: end - start }, (_, at) => start + at));
    start = cells[end] === " " ? end + 1 : end;
  }
  return lines;
}

/** The largest tiles that fit with no word in two pieces, then letters on lines, then bare letters. */
export function layOutWord(
  cells: GameView<string>["cells"],
  letterWidth: number,
  room: { readonly width: number; readonly height: number },
  withLarge: boolean,
): WordLayout {
  const layOut = (tile: TileSize) => ({
    tile,
    lines: breakLines(cells, Math.floor((room.width + 1) / (tile.width + 1))),
  });
  const fits = ({ tile, lines }: WordLayout) =>
    lines.length * tile.height <= room.height && lines.slice(1).every(([first = 0]) => cells[first - 1] === " ");
  const sizes = [...tileSizes(letterWidth, withLarge), { width: letterWidth + 2, height: 2, scale: 0 }];
  return sizes.map(layOut).find(fits) ?? layOut({ width: letterWidth, height: 1, scale: 0 });
}

/** A sign such as a hyphen never has a tile or a line under it, and a hidden letter always has. */
function Position({ state, letter, tile }: Slot & { readonly tile: TileSize }): ReactElement {
  const { palette, glyphs } = useTheme();
  const { width, height, scale } = tile;
  const inks = { hidden: palette.muted, fresh: palette.accent, found: palette.tones.good, missed: palette.tones.bad };
  const ink = state === "sign" ? palette.marks.untried : inks[state];
  // Among small blanks, a gap between words is easily missed.
  if (height === 1 && letter === " ") return <Text {...palette.muted}>{pad("/", width)}</Text>;
  if (height === 1) return <Text {...ink}>{state === "hidden" ? "_".repeat(width) : pad(letter, width)}</Text>;
  if (state === "sign") {
    const glyph = scale > 0 ? glyphOf(letter) : undefined;
    return (
      <Box width={width} justifyContent="center" alignItems="center">
        <Text {...ink}>{glyph ? largeLetter(glyph, scale) : letter}</Text>
      </Box>
    );
  }
  if (height === 2) {
    return (
      <Text {...palette.muted}>
        <Text {...ink}>{` ${letter}`}</Text>
        {`\n${glyphs.slot.repeat(width)}`}
      </Text>
    );
  }
  return <Tile letter={letter} mark={state === "found" ? "right" : "untried"} edge={ink} ink={ink} isPlain {...tile} />;
}

interface WordProps extends WordLayout {
  readonly view: GameView<string>;
  readonly isRevealing?: boolean;
}

/** The word of Hangman or Word Guess. */
export function Word({ view, lines, tile, isRevealing }: WordProps): ReactElement {
  const secret = graphemes(view.secret ?? "");
  const before = graphemes(view.clues.at(-2) ?? "");
  const slotAt = (at: number): Slot => {
    const cell = view.cells[at] ?? undefined;
    const letter = capital(cell ?? secret[at] ?? "", view.lang);
    if (cell === undefined) return { letter, state: letter === "" ? "hidden" : "missed" };
    if (!/\p{L}/u.test(cell)) return { letter, state: "sign" };
    return { letter, state: isRevealing && before[at] !== cell ? "fresh" : "found" };
  };
  return <Slots slots={view.cells.map((_, at) => slotAt(at))} lines={lines} tile={tile} />;
}

export function Slots({ slots, lines, tile }: WordLayout & { readonly slots: readonly Slot[] }): ReactElement {
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {lines.map((line) => (
        <Box key={line[0]} columnGap={1}>
          {line.map((at) => slots[at] && <Position key={at} tile={tile} {...slots[at]} />)}
        </Box>
      ))}
    </Box>
  );
}
