// biome-ignore-all lint/suspicious/noArrayIndexKey: a line or a cell has no identity but its place.
import type { Page } from "@wordgames/core";
import { widest } from "@wordgames/node";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { labelled } from "../speech/sentences.ts";
import { Prose } from "./prose.tsx";

const COLUMN_GAP = 2;
const NARROWEST_LAST_COLUMN = 18;
const WIDEST_PAGE = 100;

/** In columns, of which the last may wrap. Where even that is too wide, each row is a paragraph. */
function Table({ table }: { readonly table: NonNullable<Page["table"]> }): ReactElement {
  const { accent } = useTheme().palette;
  const { scrollWidth } = useRoom();
  const [headings = [], ...rows] = table;
  const widths = headings.map((_, at) => widest(table.map((row) => row[at] ?? "")));
  const needed = widths.reduce(
    (sum, column, at) => sum + (at < widths.length - 1 ? column + COLUMN_GAP : Math.min(column, NARROWEST_LAST_COLUMN)),
    0,
  );
  if (needed > scrollWidth) {
    return (
      <Box flexDirection="column">
        {rows.map(([first = "", ...cells], at) => (
          <Prose key={at}>
            <Text {...accent}>{`${headings[0]} ${first}`.trim()}</Text>
            {`\n${labelled(headings.slice(1), cells)}`}
          </Prose>
        ))}
      </Box>
    );
  }
  return (
    <Box flexDirection="column">
      {table.map((row, rowAt) => (
        <Box key={rowAt} columnGap={COLUMN_GAP}>
          {widths.map((column, at) => (
            <Box key={at} width={column} flexShrink={at === widths.length - 1 ? 1 : 0}>
              <Prose {...(rowAt === 0 && accent)}>{row[at]}</Prose>
            </Box>
          ))}
        </Box>
      ))}
    </Box>
  );
}

export function PageBody({ table, lines }: Omit<Page, "title">): ReactElement {
  const { scrollWidth } = useRoom();
  return (
    <Box flexDirection="column" rowGap={1} maxWidth={Math.min(WIDEST_PAGE, scrollWidth)}>
      {lines.length > 0 && <Prose>{lines.join("\n")}</Prose>}
      {table && <Table table={table} />}
    </Box>
  );
}
