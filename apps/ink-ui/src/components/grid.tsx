// biome-ignore-all lint/suspicious/noArrayIndexKey: a row or a tile has no identity but its place.

import type { MarkedLetter } from "@wordgames/core";
import { Box, Text } from "ink";
import type { ReactElement, ReactNode } from "react";
import { useReveal } from "../hooks/use-reveal.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { onTile } from "../letters.ts";
import type { Style } from "../theme/palettes.ts";
import { Tile, type TileSize } from "./tile.tsx";

export interface GridRow {
  readonly letters: readonly MarkedLetter[];
  /** What the row showed, if its tiles do not tell it. */
  readonly feedback?: string;
  readonly edge?: Style;
  readonly isRevealing?: boolean;
  /** Whether the coach finds that it may hold a slip. */
  readonly isFaulty?: boolean;
}

interface Layout {
  readonly length: number;
  readonly tile: TileSize;
  readonly gap: number;
  readonly lang?: string;
  /** Whether capitals count, and so are drawn as typed. */
  readonly strict?: boolean;
}

type RowProps = GridRow & Layout & { readonly flag?: ReactNode };

function Row({
  letters,
  feedback,
  edge,
  isRevealing = false,
  length,
  tile,
  gap,
  lang,
  strict,
  flag,
}: RowProps): ReactElement {
  const revealed = useReveal(length, isRevealing);
  return (
    <Box columnGap={gap}>
      {Array.from({ length }, (_, at) => {
        const { letter = "", mark = "untried" } = letters[at] ?? {};
        const shown = at < revealed ? mark : "untried";
        return <Tile key={at} letter={onTile(letter, { lang, strict })} mark={shown} edge={edge} {...tile} />;
      })}
      {feedback && (
        <Box alignItems="center" marginLeft={1}>
          <Text bold>{feedback}</Text>
        </Box>
      )}
      {flag && <Box alignItems="center">{flag}</Box>}
    </Box>
  );
}

interface GridProps extends Layout {
  readonly rows: readonly GridRow[];
  /** Empty rows are added up to this many. */
  readonly fewestRows?: number;
  /** Past this many, the earliest rows give way to a line that counts them. */
  readonly mostRows?: number;
}

export function Grid({ rows, fewestRows = 0, mostRows = Infinity, ...layout }: GridProps): ReactElement {
  const { palette, glyphs, text } = useTheme();
  const hidden = rows.length > mostRows ? rows.length - mostRows + 1 : 0;
  const empty = Array.from({ length: Math.min(fewestRows, mostRows) - rows.length }, () => ({ letters: [] }));
  const flags = rows.map(
    ({ isFaulty }, at) => isFaulty && <Text key={at} {...palette.tones.warning}>{` !${at + 1}`}</Text>,
  );
  return (
    <Box flexDirection="column" flexShrink={0}>
      {hidden > 0 && (
        <Text {...palette.muted}>
          {`${glyphs.ellipsis} ${text.play.earlierRows(hidden)}`}
          {flags.slice(0, hidden)}
        </Text>
      )}
      {[...rows, ...empty].map((row, at) => at >= hidden && <Row key={at} {...row} {...layout} flag={flags[at]} />)}
    </Box>
  );
}
