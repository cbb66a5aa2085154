import type { Labelled } from "@wordgames/core/messages";
import { pad, shortened, widest } from "@wordgames/node";
import { Box, Text } from "ink";
import { memo, type ReactElement } from "react";
import { useRoom } from "../hooks/use-room.tsx";
import { shortcutOf } from "../hooks/use-select.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { firstInView } from "../input/cursor.ts";

export interface Item extends Labelled {
  /** Needed only where two items may have one label, or where a label may change. */
  readonly id?: string;
  /** The key that chooses it, if that is not its place in the list. */
  readonly key?: string;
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
  readonly shortcut: string;
  readonly summary: string;
}

/** One plain `Text` around the styled ones: in each frame Ink reads it once, where it would read each of them twice. */
const Row = memo(function Row({ shortcut, summary, ...label }: RowProps) {
  const { palette } = useTheme();
  return (
    <Text>
      <Label {...label} label={`${shortcut} ${label.label}`} />
      <Text {...(!label.isSelected && palette.muted)}>{summary}</Text>
    </Text>
  );
});

/** A label has its shortcut and a space before it. */
const SHORTCUT_WIDTH = 2;

const labelWidthOf = (items: readonly Item[]): number =>
  Math.min(WIDEST_LABEL, widest(items.map(({ label }) => label))) + SHORTCUT_WIDTH;

/** The columns that are left for a summary beside its label. */
export function summaryWidthOf(items: readonly Item[], width: number): number {
  return width - labelWidthOf(items) - LABEL_MARGINS;
}

interface SelectProps {
  readonly items: readonly Item[];
  readonly selected: number;
  /** A longer list is shown in part, around the selected item. */
  readonly mostRows: number;
  /** For a list whose summaries change, which must not move it. */
  readonly steadyWidth?: number;
  /** Whether each item has its summary beside it. */
  readonly withSummaries: boolean;
}

/** Groups are set apart where there is room. */
export function Select({ items, selected, mostRows, steadyWidth, withSummaries }: SelectProps): ReactElement {
  const { palette, glyphs, text } = useTheme();
  const { isSmall, width } = useRoom();
  const isWhole = items.length <= mostRows;
  const hasGaps = !isSmall && items.length + items.filter(({ startsGroup }) => startsGroup).length <= mostRows;
  const rows = isWhole ? items.length : mostRows - 1;
  const first = firstInView(selected, items.length, rows);
  const shown = items.slice(first, first + rows);
  const [labelWidth, summaryWidth] = [labelWidthOf(shown), summaryWidthOf(shown, steadyWidth ?? width)];
  return (
    <Box flexDirection="column" flexShrink={0} width={withSummaries ? steadyWidth : undefined}>
      {shown.map((item, at) => (
        <Box key={idOf(item)} marginTop={hasGaps && item.startsGroup ? 1 : 0}>
          <Row
            shortcut={shortcutOf(item, first + at) ?? " "}
            label={item.label}
            width={Math.min(labelWidth, width - LABEL_MARGINS)}
            isSelected={first + at === selected}
            summary={withSummaries ? shortened(item.summary, summaryWidth, glyphs.ellipsis) : ""}
          />
        </Box>
      ))}
      {!isWhole && <Text {...palette.muted}>{`   ${text.place(selected + 1, items.length)}`}</Text>}
    </Box>
  );
}
