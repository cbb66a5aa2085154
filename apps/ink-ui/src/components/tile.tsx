import type { Mark } from "@wordgames/core";
import { pad } from "@wordgames/node";
import { Box, Text } from "ink";
import { memo, type NamedExoticComponent, type ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import { largeLetter, largeTile, type Shape } from "../pictures/blocks.ts";
import { glyphOf } from "../pictures/font.ts";
import { BRACKETS } from "../theme/glyphs.ts";
import type { Style } from "../theme/palettes.ts";

/** In cells. `scale` is that of the large font, and 0 for the terminal's own letters. */
export interface TileSize {
  readonly width: number;
  readonly height: number;
  readonly scale: number;
}

const LARGE_SIZES: readonly TileSize[] = [
  { width: 20, height: 10, scale: 2 },
  { width: 16, height: 10, scale: 2 },
  { width: 11, height: 6, scale: 1 },
  { width: 9, height: 6, scale: 1 },
];

/** The sizes of tile, from the largest, for letters that take up to `letterWidth` columns. */
export function tileSizes(letterWidth: number, withLarge: boolean): TileSize[] {
  return [...(withLarge ? LARGE_SIZES : []), { width: letterWidth + 4, height: 3, scale: 0 }];
}

export function lineTile(letterWidth: number): TileSize {
  return { width: letterWidth + 2, height: 1, scale: 0 };
}

const SHAPES: Readonly<Partial<Record<Mark, Shape>>> = { right: "square", elsewhere: "round" };

const RIMS = { square: ["▄▄▄", "▀▀▀"], round: ["▗▄▖", "▝▀▘"] };

interface TileProps extends TileSize {
  /** As it is to be shown. An empty tile has none. */
  readonly letter: string;
  readonly mark: Mark;
  /** For a tile that is not filled: the style of its outline, and of its letter. */
  readonly edge?: Style;
  readonly ink?: Style;
  /** Leaves out the brackets, where a tile's being filled says enough. */
  readonly isPlain?: boolean;
}

/** One line tall, with no room for a shape, so brackets tell the mark. In colour, a bare grey letter is absent. */
function LineTile({ letter, mark, width, edge, ink }: TileProps): ReactElement {
  const { palette, glyphs, shapedTiles } = useTheme();
  if (letter === "") return <Text {...(edge ?? palette.faint)}>{pad(glyphs.blocks ? " ·" : " .", width)}</Text>;
  const [left, right] = BRACKETS[shapedTiles && mark === "absent" ? "untried" : mark];
  return <Text {...(ink ?? palette.marks[mark])}>{left + pad(letter, width - 2) + right}</Text>;
}

/** Half a cell is left above and below, as an outline leaves it. */
function FilledTile({ letter, mark, width, height }: TileProps): ReactElement {
  const style = useTheme().palette.marks[mark];
  const [top, bottom] = RIMS[SHAPES[mark] ?? "square"].map(
    ([left, middle = "", right]) => left + middle.repeat(width - 2) + right,
  );
  const face = pad(" ".repeat(Math.floor((width - 1) / 2)) + letter, width);
  const inside = Array.from({ length: height - 2 }, (_, at) =>
    at === Math.floor((height - 2) / 2) ? face : " ".repeat(width),
  );
  return (
    <Text color={style.backgroundColor}>
      {`${top}\n`}
      <Text {...style}>{inside.join("\n")}</Text>
      {`\n${bottom}`}
    </Text>
  );
}

export const Tile: NamedExoticComponent<TileProps> = memo(function Tile(props) {
  const { letter, mark, width, height, scale, edge, ink, isPlain } = props;
  const { palette, glyphs, shapedTiles } = useTheme();
  if (height === 1) return <LineTile {...props} />;
  const glyph = scale > 0 ? glyphOf(letter) : undefined;
  const shape = SHAPES[mark];
  if (shape && glyph) return <Text color={palette.marks[mark].backgroundColor}>{largeTile(glyph, shape, props)}</Text>;
  if (shape && (shapedTiles || (isPlain && glyphs.blocks))) return <FilledTile {...props} />;
  const face = shapedTiles || isPlain || letter === "" ? letter : BRACKETS[mark].join(letter);
  return (
    <Box
      width={width}
      height={height}
      borderStyle={glyphs.border}
      borderColor={(edge ?? palette.faint).color}
      alignItems="center"
      justifyContent="center"
    >
      {letter !== "" && <Text {...(ink ?? palette.marks[mark])}>{glyph ? largeLetter(glyph, scale) : face}</Text>}
    </Box>
  );
});
