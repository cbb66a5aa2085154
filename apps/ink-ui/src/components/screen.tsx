import { shortened, widest } from "@wordgames/node";
import { Box, Text } from "ink";
import type { ReactElement, ReactNode } from "react";
import { SMALLEST_WINDOW, useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { Speech, type SpeechProps } from "../speech/speech.tsx";
import { type KeyHint, KeyHints } from "./key-hints.tsx";

export interface ScreenProps {
  readonly title: string;
  /** Shown across from the title. */
  readonly aside?: string;
  readonly hints: readonly KeyHint[];
  /** What a screen reader gets in place of the children, which must therefore handle no key that it needs. */
  readonly speech: SpeechProps;
  readonly children: ReactNode;
}

/** Every screen: a title, a body in the middle, and the keys that work. */
export function Screen({ title, aside = "", hints, speech, children }: ScreenProps): ReactElement {
  const { palette, glyphs, text, spoken } = useTheme();
  const { size, width, window } = useRoom();
  const { columns, rows } = window;
  if (spoken) {
    const keys = `${text.keys.heading}: ${hints.map((hint) => hint.join(" ")).join(", ")}.`;
    return <Speech {...speech} lines={[title, ...speech.lines, keys]} />;
  }
  if (columns < SMALLEST_WINDOW.columns || rows < SMALLEST_WINDOW.rows) {
    return (
      <Box width={columns - 1} height={rows} overflow="hidden">
        <Text>{text.tooSmall(SMALLEST_WINDOW.columns, SMALLEST_WINDOW.rows)}</Text>
      </Box>
    );
  }
  const shownAside = shortened(aside, Math.floor(width / 2.5), glyphs.ellipsis);
  return (
    <Box flexDirection="column" marginLeft={1} width={width} height={rows}>
      <Box
        flexShrink={0}
        justifyContent="space-between"
        borderStyle={glyphs.border}
        borderColor={palette.faint.color}
        borderTop={false}
        borderLeft={false}
        borderRight={false}
        borderBottom={size !== "small"}
      >
        <Text {...palette.accent}>
          {shortened(title, width - widest([shownAside && `  ${shownAside}`]), glyphs.ellipsis)}
        </Text>
        <Text {...palette.muted}>{shownAside}</Text>
      </Box>
      <Box flexDirection="column" flexGrow={1} flexBasis={0} alignItems="center" justifyContent="center">
        {children}
      </Box>
      <KeyHints hints={hints} />
    </Box>
  );
}
