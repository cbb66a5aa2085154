import { Box, type BoxProps, type DOMElement, measureElement, Text } from "ink";
import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useTheme } from "../hooks/use-theme.ts";

interface ClippedProps extends Pick<BoxProps, "width" | "minHeight" | "alignItems"> {
  readonly children: ReactNode;
}

/** A column that gives way when the screen is short of rows, and then ends in an ellipsis. */
export function Clipped({ children, alignItems, minHeight = 1, width = "100%" }: ClippedProps): ReactElement {
  const { palette, glyphs } = useTheme();
  const [frame, content] = [useRef<DOMElement>(null), useRef<DOMElement>(null)];
  const [isCut, setIsCut] = useState(false);
  // Not `useBoxMetrics`, which would draw a second frame whenever a message changed the height.
  useLayoutEffect(() => {
    if (frame.current && content.current)
      setIsCut(measureElement(content.current).height > measureElement(frame.current).height);
  });
  return (
    <Box ref={frame} flexDirection="column" width={width} minHeight={minHeight} overflowY="hidden">
      <Box ref={content} flexDirection="column" flexShrink={0} alignItems={alignItems}>
        {children}
      </Box>
      {isCut && (
        <Box position="absolute" right={0} bottom={0}>
          <Text {...palette.accent}>{` ${glyphs.ellipsis}`}</Text>
        </Box>
      )}
    </Box>
  );
}
