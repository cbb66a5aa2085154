// biome-ignore-all lint/suspicious/noArrayIndexKey: a line or a span has no identity but its place.
import { Box, Text } from "ink";
import { memo, type ReactElement } from "react";
import { type Drawing, drawingWidth, type Line, type Span, type Style } from "../drawing/drawing.ts";

function isSameStyle(one: Style = {}, other: Style = {}): boolean {
  return (["color", "backgroundColor", "bold", "inverse"] as const).every((name) => one[name] === other[name]);
}

/** Neighbours in the same style as one span, since each costs Ink a node. */
function merged(line: Line): Span[] {
  const spans: Span[] = [];
  for (const next of line.filter(({ text }) => text !== "")) {
    const last = spans.at(-1);
    if (last === undefined || !isSameStyle(last.style, next.style)) spans.push(next);
    else spans[spans.length - 1] = { text: last.text + next.text, style: last.style };
  }
  return spans;
}

function isSameLine(one: Line, other: Line): boolean {
  const isSameSpan = ({ text, style }: Span, at: number) =>
    text === other[at]?.text && isSameStyle(style, other[at]?.style);
  return one.length === other.length && one.every(isSameSpan);
}

/** Drawings are made afresh for each frame, but a key press changes only a few of their lines. */
const Row = memo(
  ({ line }: { readonly line: Line }) => {
    const spans = merged(line).map(({ text, style }, at) =>
      style === undefined ? (
        text
      ) : (
        <Text key={at} {...style}>
          {text}
        </Text>
      ),
    );
    return <Text wrap="truncate">{spans.length > 0 ? spans : " "}</Text>;
  },
  (before, after) => isSameLine(before.line, after.line),
);

export function Picture({ drawing }: { readonly drawing: Drawing }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0} width={drawingWidth(drawing)}>
      {drawing.map((line, at) => (
        <Row key={at} line={line} />
      ))}
    </Box>
  );
}
