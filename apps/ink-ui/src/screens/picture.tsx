// biome-ignore-all lint/suspicious/noArrayIndexKey: a line or a span has no identity but its place.
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { type Drawing, drawingWidth, type Line, type Span } from "../drawing/drawing.ts";

/** Neighbours in the same style as one span, since each costs Ink a node. */
function merged(line: Line): Span[] {
  const spans: Span[] = [];
  for (const next of line.filter(({ text }) => text !== "")) {
    const last = spans.at(-1);
    if (last === undefined || JSON.stringify(last.style) !== JSON.stringify(next.style)) spans.push(next);
    else spans[spans.length - 1] = { text: last.text + next.text, style: last.style };
  }
  return spans;
}

function Row({ line }: { readonly line: Line }): ReactElement {
  const spans = merged(line).map(({ text, style }, at) => (
    <Text key={at} {...style}>
      {text}
    </Text>
  ));
  return <Text wrap="truncate">{spans.length > 0 ? spans : " "}</Text>;
}

export function Picture({ drawing }: { readonly drawing: Drawing }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0} width={drawingWidth(drawing)}>
      {drawing.map((line, at) => (
        <Row key={at} line={line} />
      ))}
    </Box>
  );
}
