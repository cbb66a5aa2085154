import type { Labelled } from "@wordgames/core/messages";
import { pad, shortened, widest } from "@wordgames/node";
import { Box, Text } from "ink";
import { memo, type ReactElement } from "react";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { firstInView } from "../input/cursor.ts";

export interface Item extends Labelled {
  /** Needed only where two items may have one label, or where a label may change. */
  readonly id?: string;
  /** Whether a gap sets it off from the item before. */
  readonly startsGroup?: boolean;
}

export const idOf = ({ id, label }: Item): string => id ?? label;

const WIDEST_LABEL = 32;
/** The columns that a label's pointer and padding take, with the gap after it. */
export const LABEL_MARGINS = 5;

interface LabelProps {
  readonly label: string;
  readonly width: number;
  readonly isSelected: boolean;
}

/** To go inside a `Text`. */
export function Label({ label, width, isSelected }: LabelProps): ReactElement {
  const { palette, glyphs } = useTheme();
  const shown = pad(shortened(label, width, glyphs.ellipsis), width);
  return (
    <>
      {isSelected ? <Text {...palette.accent}>{`${glyphs.pointer} `}</Text> : "  "}
      <Text {...(isSelected ? palette.selected : { bold: true })}>{` ${shown} `}</Text>{" "}
    </>
  );
}

interface RowProps extends LabelProps {
  readonly summary: string;
  readonly summaryWidth: number;
}

/** One plain `Text` around the styled ones: in each frame Ink reads it once, where it would read each of them twice. */
const Row = memo(function Row({ summary, summaryWidth, ...label }: RowProps) {
  const { palette, glyphs } = useTheme();
  return (
    <Text>
      <Label {...label} />
      <Text {...(!label.isSelected && palette.muted)}>{shortened(summary, summaryWidth, glyphs.ellipsis)}</Text>
    </Text>
  );
});

interface SelectProps {
  readonly items: readonly Item[];
  readonly selected: number;
  /** A longer list is shown in part, around the selected item. */
  readonly mostRows: number;
  /** For a list whose summaries change, which must not move it. */
  readonly steadyWidth?: number;
}

/** In all but a small window, each item has its summary beside it, and groups are set apart. */
export function Select({ items, selected, mostRows, steadyWidth }: SelectProps): ReactElement {
  const { palette, text } = useTheme();
  const { isSmall, ...room } = useRoom();
  const width = steadyWidth ?? room.width;
  const isWhole = items.length <= mostRows;
  const rows = isWhole ? items.length : mostRows - 1;
  const first = firstInView(selected, items.length, rows);
  const shown = items.slice(first, first + rows);
  // Each group has its own columns, which leaves the games' summaries room for one line each.
  const split = isSmall ? -1 : shown.findIndex(({ startsGroup }) => startsGroup);
  const groups = split > 0 ? [shown.slice(0, split), shown.slice(split)] : [shown];
  return (
    <Box flexDirection="column" flexShrink={0} width={steadyWidth}>
      {groups.map((group, at) => {
        const labelWidth = Math.min(WIDEST_LABEL, widest(group.map(({ label }) => label)));
        return group.map((item) => (
          <Box key={idOf(item)} marginTop={at > 0 && item === group[0] ? 1 : 0}>
            <Row
              label={item.label}
              width={labelWidth}
              isSelected={item === items[selected]}
              summary={isSmall ? "" : item.summary}
              summaryWidth={width - labelWidth - LABEL_MARGINS}
            />
          </Box>
        ));
      })}
      {!isWhole && <Text {...palette.muted}>{`   ${text.place(selected + 1, items.length)}`}</Text>}
    </Box>
  );
}
