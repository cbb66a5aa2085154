import { Text } from "ink";
import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import { padded, widest } from "../letters.ts";

interface BarsProps {
  readonly bins: readonly { readonly label: string; readonly count: number }[];
  readonly width: number;
}

export function Bars({ bins, width }: BarsProps): ReactElement[] {
  const { palette, glyphs } = useTheme();
  const most = Math.max(1, ...bins.map(({ count }) => count));
  const labelWidth = widest(bins.map(({ label }) => label));
  const longest = width - labelWidth - String(most).length - 3;
  return bins.map(({ label, count }) => (
    <Text key={label}>
      {padded(label, labelWidth)} <Text {...palette.faint}>{glyphs.down}</Text>
      <Text {...(count === most ? palette.tones.good : palette.accent)}>
        {glyphs.bar.repeat(Math.ceil((count / most) * longest))}
      </Text>
      <Text {...(count === 0 ? palette.muted : { bold: true })}> {count}</Text>
    </Text>
  ));
}
