import { displayWidth } from "@wordgames/node";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";
import { graphemes } from "../letters.ts";

interface TypingProps {
  readonly value: string;
  readonly width: number;
  /** False for a field that the keys do not go to. */
  readonly isActive?: boolean;
}

/** Splitting all of a long paste into letters would take seconds. */
const MOST_UNITS_A_LETTER = 16;

/** As much of the end of a line as fits, and a caret. */
export function Typing({ value, width, isActive = true }: TypingProps): ReactElement {
  const { palette, glyphs } = useTheme();
  const letters = graphemes(value.slice(-MOST_UNITS_A_LETTER * width)).slice(-width);
  while (displayWidth(letters.join("")) >= width) letters.shift();
  return (
    <Text bold>
      {letters.join("")}
      <Text {...palette.accent}>{isActive ? glyphs.caret : " "}</Text>
    </Text>
  );
}

type TextFieldProps = TypingProps & { readonly isRefused?: boolean };

const BORDER_AND_PADDING = 4;

export function TextField({ value, width, isRefused, isActive = true }: TextFieldProps): ReactElement {
  const { palette, glyphs } = useTheme();
  const { color } = isRefused ? palette.tones.warning : isActive ? palette.accent : palette.faint;
  return (
    <Box width={width} flexShrink={0} paddingX={1} borderStyle={glyphs.border} borderColor={color}>
      <Typing value={value} width={width - BORDER_AND_PADDING} isActive={isActive} />
    </Box>
  );
}
