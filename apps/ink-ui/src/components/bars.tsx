import type { DailyRecap } from "@wordgames/core/statistics";
import { pad, widest } from "@wordgames/node";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";

export type Bin = DailyRecap["histogram"][number];

interface BarsProps {
  readonly title: string;
  readonly bins: readonly Bin[];
  readonly width: number;
}

export function Bars({ title, bins, width }: BarsProps): ReactElement {
  const { palette, glyphs } = useTheme();
  const most = Math.max(1, ...bins.map(({ count }) => count));
  const labelWidth = widest(bins.map(({ label }) => label));
  const notes = bins.flatMap(({ note }) => (note === undefined ? [] : ` ${glyphs.previous} ${note}`));
  const longest = width - labelWidth - String(most).length - widest(notes) - 3;
  // The bar with a note stands out, or else the longest.
  const standsOut = ({ count, note }: Bin) => (notes.length > 0 ? note !== undefined : count === most);
  const bars = bins.map(({ label, count, note }) => (
    <Text key={label}>
      {pad(label, labelWidth)} <Text {...palette.faint}>{glyphs.down}</Text>
      <Text {...(standsOut({ label, count, note }) ? palette.tones.good : palette.accent)}>
        {glyphs.bar.repeat(Math.ceil((count / most) * longest))}
      </Text>
      <Text {...(count === 0 ? palette.muted : { bold: true })}> {count}</Text>
      {note !== undefined && <Text {...palette.tones.good}>{notes}</Text>}
    </Text>
  ));
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Text {...palette.accent}>{title}</Text>
      {bars}
    </Box>
  );
}
