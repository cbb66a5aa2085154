import { widest } from "@wordgames/node";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";

export type KeyHint = readonly [key: string, does: string];

const GAP = 2;

/** As many of `hints` as fit on one line before `last`, and then that one. */
export function onOneLine(hints: readonly KeyHint[], last: KeyHint, width: number): KeyHint[] {
  const line = [...hints, last];
  const isTooWide = widest([line.map((hint) => hint.join(" ")).join(" ".repeat(GAP))]) > width;
  return isTooWide && hints.length > 0 ? onOneLine(hints.slice(0, -1), last, width) : line;
}

interface KeyHintsProps {
  readonly hints: readonly KeyHint[];
  readonly align?: "center" | "flex-start";
}

export function KeyHints({ hints, align = "center" }: KeyHintsProps): ReactElement {
  const { palette } = useTheme();
  return (
    <Box flexWrap="wrap" justifyContent={align} columnGap={GAP} flexShrink={0}>
      {hints.map(([key, does]) => (
        <Text key={key}>
          <Text {...palette.accent}>{key}</Text>
          <Text {...palette.muted}> {does}</Text>
        </Text>
      ))}
    </Box>
  );
}
