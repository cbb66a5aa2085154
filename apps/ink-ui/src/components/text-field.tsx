import { Box, Text } from "ink";
import type { ReactElement } from "react";
import stringWidth from "string-width";
import { useTheme } from "../hooks/use-theme.ts";
import { graphemes } from "../letters.ts";

interface TypingProps {
  readonly value: string;
  readonly width: number;
}

/** As much of the end of a line as fits, and a caret. */
export function Typing({ value, width }: TypingProps): ReactElement {
  const { palette, glyphs } = useTheme();
  const letters = graphemes(value).slice(-width);
  while (stringWidth(letters.join("")) >= width) letters.shift();
  return (
    <Text bold>
      {letters.join("")}
      <Text {...palette.accent}>{glyphs.caret}</Text>
    </Text>
  );
}

const BORDER_AND_PADDING = 4;

export function TextField({ value, width, isRefused }: TypingProps & { readonly isRefused: boolean }): ReactElement {
  const { palette, glyphs } = useTheme();
  const { color } = isRefused ? palette.tones.warning : palette.accent;
  return (
    <Box width={width} flexShrink={0} paddingX={1} borderStyle={glyphs.border} borderColor={color}>
      <Typing value={value} width={width - BORDER_AND_PADDING} />
    </Box>
  );
}
