// biome-ignore-all lint/suspicious/noArrayIndexKey: a run of pixels has no identity but its place.
import { Box, Text } from "ink";
import { memo, type NamedExoticComponent } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import { type FigureArt, type LineArt, type PixelArt, TROPHY } from "../pictures/figures.ts";
import type { Paint, Palette, Style } from "../theme/palettes.ts";

interface Run extends Style {
  readonly text: string;
}

function cellOf(top: Paint | undefined, bottom: Paint | undefined, { paints }: Palette): Run {
  const [above, below] = [top && paints[top], bottom && paints[bottom]];
  if (top === undefined) return bottom === undefined ? { text: " " } : { text: "▄", color: below };
  if (bottom === undefined) return { text: "▀", color: above };
  return above === below ? { text: "█", color: above } : { text: "▀", color: above, backgroundColor: below };
}

/** Two pixels to a cell, with neighbours of one style joined. */
function runsOf({ rows, paints }: PixelArt, parts: number, scale: number, palette: Palette): Run[] {
  const paintAt = (x: number, y: number) => {
    const pixel = rows[Math.floor(y / scale)]?.[Math.floor(x / scale)] ?? " ";
    return Number(pixel) > parts ? undefined : paints[pixel];
  };
  const runs: Run[] = [];
  for (let y = 0; y < rows.length * scale; y += 2) {
    if (y > 0) runs.push({ text: "\n" });
    for (let x = 0; x < (rows[0]?.length ?? 0) * scale; x++) {
      const [cell, last] = [cellOf(paintAt(x, y), paintAt(x, y + 1), palette), runs.at(-1)];
      const joins = last && last.color === cell.color && last.backgroundColor === cell.backgroundColor;
      runs.push(joins ? { ...cell, text: runs.pop()?.text + cell.text } : cell);
    }
  }
  return runs;
}

function linesOf(art: LineArt, parts: number, hasBoxLines: boolean): string {
  const drawn = ([picture, owners = ""]: LineArt[number]) =>
    Array.from(picture, (character, at) => (Number(owners[at] ?? 0) > parts ? " " : character)).join("");
  const lines = art.map(drawn).join("\n");
  return hasBoxLines ? lines : lines.replaceAll("─", "-").replaceAll("│", "|").replace(/[┌┐┴]/g, "+");
}

interface FigureProps {
  readonly art: FigureArt;
  /** How many of its parts to draw, or null in a game that has no figure. */
  readonly parts: number | null;
  /** Of the pixels, or 0 for the small picture. */
  readonly scale: number;
  readonly isWon: boolean;
}

export const Figure: NamedExoticComponent<FigureProps> = memo(function Figure({ art, parts, scale, isWon }) {
  const { palette, glyphs } = useTheme();
  const hasPixels = scale > 0 && glyphs.blocks;
  if (parts === null && !(isWon && hasPixels)) return null;
  const runs = hasPixels
    ? runsOf(isWon ? TROPHY : art.pixels, parts ?? 0, scale, palette)
    : [{ text: linesOf(scale > 0 ? art.ascii : art.small, parts ?? 0, glyphs.blocks) }];
  return (
    <Box flexShrink={0}>
      <Text>
        {runs.map(({ text, ...style }, at) => (
          <Text key={at} {...style}>
            {text}
          </Text>
        ))}
      </Text>
    </Box>
  );
});
