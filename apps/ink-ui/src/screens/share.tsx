import type { Outcome, Page } from "@wordgames/core";
import { Box, Text, useStdout } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import { PageBody } from "../components/page.tsx";
import { ScrollScreen } from "../components/scroll-screen.tsx";
import { SHARE_KEYS } from "../hooks/use-play.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { useKeys } from "../input/key-queue.tsx";
import { letterOf } from "../input/keys.ts";
import type { Played } from "../parting.ts";

interface ShareScreenProps {
  readonly page: Page;
  readonly aside: string;
  readonly forms: Outcome["share"];
  readonly onPlayed: (played: Played) => void;
}

/** Asks the terminal to put text on the clipboard, which works over SSH too. It does not say whether it did. */
function copying(text: string): string {
  return `\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`;
}

export function ShareScreen({ page, aside, forms, onPlayed }: ShareScreenProps): ReactElement {
  const { palette, glyphs, text, takesEscapes } = useTheme();
  const { stdout } = useStdout();
  const [{ isPlain, status }, setState] = useState({
    isPlain: page.lines === forms.plain || !glyphs.blocks,
    status: "",
  });
  const lines = isPlain ? forms.plain : forms.emoji;
  useEffect(() => void onPlayed({ shared: lines }), [lines, onPlayed]);
  useKeys((key) => {
    if (letterOf(key) === SHARE_KEYS.plain) setState({ isPlain: !isPlain, status: "" });
    if (letterOf(key) !== SHARE_KEYS.copy) return;
    if (takesEscapes) stdout.write(copying(lines.join("\n")));
    setState({ isPlain, status: text.play.copied });
  });
  const { keys, does } = text;
  return (
    <ScrollScreen
      title={page.title}
      aside={aside}
      hints={[
        [SHARE_KEYS.copy, does.copy],
        [SHARE_KEYS.plain, isPlain ? does.squares : does.plainText],
        [keys.escape, does.back],
      ]}
      speech={{ lines: [...lines, status] }}
    >
      <Box flexDirection="column" alignItems="center" rowGap={1}>
        {status !== "" && <Text {...palette.tones.good}>{status}</Text>}
        <PageBody lines={lines} />
      </Box>
    </ScrollScreen>
  );
}
