import { Box, Text } from "ink";
import { memo, type NamedExoticComponent } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import { type FigureArt, type LineArt, type PixelArt, SCENERY, TROPHY } from "../pictures/figures.ts";
import type { Paint, Palette, Style } from "../theme/palettes.ts";

type Cell = Style & { readonly text: string };

/** Cells of one style, side by side. */
interface Run extends Cell {
  readonly left: number;
  readonly top: number;
}

function cellOf(top: Paint | undefined, bottom: Paint | undefined, { paints }: Palette): Cell | undefined {
  const [above, below] = [top && paints[top], bottom && paints[bottom]];
  if (top === undefined) return bottom && { text: "▄", color: below };
  if (bottom === undefined) return { text: "▀", color: above };
  return above === below ? { text: "█", color: above } : { text: "▀", color: above, backgroundColor: below };
}

/** Two pixels to a cell. */
function runsOf({ rows, parts }: PixelArt, drawn: number, scale: number, palette: Palette): Run[] {
  const paintAt = (x: number, y: number) => {
    const pixel = rows[Math.floor(y / scale)]?.[Math.floor(x / scale)] ?? " ";
    return SCENERY[pixel] ?? (Number(pixel) > drawn ? undefined : parts[Number(pixel) - 1]);
  };
  const runs: Run[] = [];
  for (let top = 0; top < (rows.length * scale) / 2; top++) {
    for (let left = 0; left < (rows[0]?.length ?? 0) * scale; left++) {
      const [cell, last] = [cellOf(paintAt(left, 2 * top), paintAt(left, 2 * top + 1), palette), runs.at(-1)];
      if (cell === undefined) continue;
      const isNext = last?.top === top && last.left + last.text.length === left;
      if (isNext && last.color === cell.color && last.backgroundColor === cell.backgroundColor) {
        runs[runs.length - 1] = { ...last, text: last.text + cell.text };
      } else runs.push({ ...cell, left, top });
    }
  }
  return runs;
}

/** A guess adds a few runs, and the rest need not be rendered again. */
const PlacedRun = memo(function PlacedRun({ text, left, top, ...style }: Run) {
  return (
    <Box position="absolute" left={left} top={top}>
      <Text {...style}>{text}</Text>
    </Box>
  );
});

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
  if (scale > 0 && glyphs.blocks && (isWon || parts !== null)) {
    const pixels = isWon ? TROPHY : art.pixels;
    // Ink reads each different text once a frame, so short runs that repeat cost a fraction of one long text.
    return (
      <Box flexShrink={0} width={(pixels.rows[0]?.length ?? 0) * scale} height={(pixels.rows.length * scale) / 2}>
        {runsOf(pixels, parts ?? 0, scale, palette).map((run) => (
          <PlacedRun key={`${run.left} ${run.top}`} {...run} />
        ))}
      </Box>
    );
  }
  if (parts === null) return null;
  return (
    <Box flexShrink={0}>
      <Text>{linesOf(scale > 0 ? art.ascii : art.small, parts, glyphs.blocks)}</Text>
    </Box>
  );
});
