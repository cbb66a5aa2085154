// biome-ignore-all lint/suspicious/noArrayIndexKey: a tile has no identity but its place.

import type { MoveReview, Review } from "@wordgames/core/coach";
import { capital } from "@wordgames/core/words";
import { pad, widest, widestLetter } from "@wordgames/node";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { Prose } from "./prose.tsx";
import { lineTile, Tile, type TileSize, tileSizes } from "./tile.tsx";

const WIDEST = 100;
const BAR_LENGTH = 10;
/** The columns beside a row of tiles that its scores need. */
const SCORES_WIDTH = 26;

function Score({ label, score }: { readonly label: string; readonly score: number | null }): ReactElement | null {
  const { palette, glyphs } = useTheme();
  if (score === null) return null;
  const filled = Math.round((score / 100) * BAR_LENGTH);
  return (
    <Text>
      <Text {...palette.muted}>{label} </Text>
      <Text {...(score >= 50 ? palette.tones.good : palette.tones.warning)}>{glyphs.bar.repeat(filled)}</Text>
      <Text {...palette.faint}>{glyphs.empty.repeat(BAR_LENGTH - filled)}</Text>
      <Text bold> {pad(String(score), 3)}</Text>
    </Text>
  );
}

interface MoveProps {
  readonly move: MoveReview;
  readonly tile: TileSize;
  readonly lang?: string;
}

function Move({ move: { row, feedback, before, after, skill, luck, comments }, tile, lang }: MoveProps): ReactElement {
  const { palette, messages } = useTheme();
  const { headings } = messages.review;
  const isInLine = !useRoom().isSmall && tile.height === 1;
  const labelWidth = widest([headings.skill, headings.luck]);
  return (
    <Box flexDirection="column">
      <Box flexWrap="wrap" columnGap={2}>
        <Box flexWrap="wrap" columnGap={tile.height > 1 ? 1 : 0}>
          {row.map(({ letter, mark }, at) => (
            <Tile key={at} letter={capital(letter, lang)} mark={mark} {...tile} />
          ))}
        </Box>
        {feedback && (
          <Box alignItems="center">
            <Text bold>{feedback}</Text>
          </Box>
        )}
        <Box flexDirection={isInLine ? "row" : "column"} flexWrap={isInLine ? "wrap" : "nowrap"} columnGap={2}>
          <Score label={pad(headings.skill, labelWidth)} score={skill} />
          <Score label={pad(headings.luck, labelWidth)} score={luck} />
          <Text {...palette.muted}>{`${headings.before} ${before}  ${headings.after} ${after}`}</Text>
        </Box>
      </Box>
      <Prose>{comments.join(" ")}</Prose>
    </Box>
  );
}

/** Each move with its marks, bars for skill and luck, and what the coach says of it. */
export function ReviewBody({ review, lang }: { readonly review: Review; readonly lang?: string }): ReactElement {
  const { palette } = useTheme();
  const room = useRoom();
  const width = Math.min(WIDEST, room.scrollWidth);
  const { moves, summary } = review;
  const letterWidth = widestLetter(moves.flatMap(({ row }) => row));
  const longest = Math.max(0, ...moves.map(({ row }) => row.length));
  const isGrid = moves.every(({ row }) => row.length > 1);
  const fitting = tileSizes(letterWidth, false).find((tile) => longest * (tile.width + 1) + SCORES_WIDTH <= width);
  const tile = (!room.isSmall && isGrid && fitting) || lineTile(letterWidth);
  return (
    <Box flexDirection="column" rowGap={1} maxWidth={width}>
      {moves.map((move) => (
        <Move key={move.guess} move={move} tile={tile} lang={lang} />
      ))}
      <Prose {...palette.muted}>{summary.join("\n")}</Prose>
    </Box>
  );
}
