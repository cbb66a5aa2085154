import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";

export type KeyHint = readonly [key: string, does: string];

interface KeyHintsProps {
  readonly hints: readonly KeyHint[];
  readonly align?: "center" | "flex-start";
}

export function KeyHints({ hints, align = "center" }: KeyHintsProps): ReactElement {
  const { palette } = useTheme();
  return (
    <Box flexWrap="wrap" justifyContent={align} columnGap={2} flexShrink={0}>
      {hints.map(([key, does]) => (
        <Text key={key}>
          <Text {...palette.accent}>{key}</Text>
          <Text {...palette.muted}> {does}</Text>
        </Text>
      ))}
    </Box>
  );
}
