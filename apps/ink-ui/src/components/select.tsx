import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import { padded, widest } from "../letters.ts";

export interface Item {
  readonly id: string;
  readonly label: string;
  readonly summary: string;
  /** Whether a gap sets it off from the item before. */
  readonly startsGroup?: boolean;
}

const WIDEST_LABEL = 32;

interface LabelProps {
  readonly label: string;
  readonly width: number;
  readonly isSelected: boolean;
}

export function Label({ label, width, isSelected }: LabelProps): ReactElement {
  const { palette, glyphs } = useTheme();
  return (
    <Box width={width + 4} height={1} flexShrink={0} overflowY={widest([label]) > width ? "hidden" : "visible"}>
      <Text>
        <Text {...palette.accent}>{isSelected ? `${glyphs.pointer} ` : "  "}</Text>
        <Text {...(isSelected ? palette.selected : { bold: true })}>{` ${padded(label, width)} `}</Text>
      </Text>
    </Box>
  );
}

interface SelectProps {
  readonly items: readonly Item[];
  readonly selected: number;
  /** A longer list is shown in part, around the selected item. */
  readonly mostRows: number;
  /** Whether each item has its summary beside it, and groups are set apart. */
  readonly isRoomy: boolean;
}

export function Select({ items, selected, mostRows, isRoomy }: SelectProps): ReactElement {
  const { palette, text } = useTheme();
  const rows = items.length > mostRows ? mostRows - 1 : items.length;
  const first = Math.max(0, Math.min(selected - Math.floor(rows / 2), items.length - rows));
  // Each group has its own columns, which leaves the games' summaries room for one line each.
  const split = isRoomy ? items.findIndex(({ startsGroup }) => startsGroup) : -1;
  const labelWidth = (at: number) => {
    const group = at < split ? items.slice(0, split) : items.slice(Math.max(0, split));
    return Math.min(WIDEST_LABEL, widest(group.map(({ label }) => label)));
  };
  return (
    <Box flexDirection="column" flexShrink={0}>
      {items.map(
        ({ id, label, summary }, at) =>
          at >= first &&
          at < first + rows && (
            <Box key={id} columnGap={1} marginTop={at === split ? 1 : 0}>
              <Label label={label} width={labelWidth(at)} isSelected={at === selected} />
              {isRoomy && <Text {...(at !== selected && palette.muted)}>{summary}</Text>}
            </Box>
          ),
      )}
      {rows < items.length && <Text {...palette.muted}>{`   ${text.place(selected + 1, items.length)}`}</Text>}
    </Box>
  );
}
