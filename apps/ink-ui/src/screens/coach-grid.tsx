import { gameNamed } from "@wordgames/core";
import type { ClueRow } from "@wordgames/core/coach";
import { widestLetter } from "@wordgames/node";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { Clipped } from "../components/clipped.tsx";
import { Grid } from "../components/grid.tsx";
import type { KeyHint } from "../components/key-hints.tsx";
import { Messages } from "../components/messages.tsx";
import { Screen } from "../components/screen.tsx";
import { Typing } from "../components/text-field.tsx";
import { lineTile, tileSizes } from "../components/tile.tsx";
import { useGridCoach } from "../hooks/use-coach.ts";
import { warnings } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { graphemes } from "../letters.ts";
import { textsOf } from "../speech/sentences.ts";
import { adviceOf, type CoachProps } from "./coach-advice.ts";

const USUAL_ROWS = 6;
const [SHORTEST_ROW, LONGEST_ROW] = [4, 8];
const PANEL_WIDTH = { small: 38, medium: 40, large: 50 } as const;

/** Help with a puzzle of whole words, row by row. */
export function GridCoachScreen({ title, coach, given }: CoachProps<readonly ClueRow[]>): ReactElement {
  const { palette, glyphs, text } = useTheme();
  const { isSmall, ...room } = useRoom();
  const { typed, marking, markKeys, advice, refusal, words, hints: moreHints } = useGridCoach(coach, given);
  const { keys, does, coach: says } = text;
  const played = advice?.board?.shape === "grid" ? advice.board.rows : [];
  const letters = graphemes(typed)
    .slice(0, LONGEST_ROW)
    .map((letter, at) => ({ letter: letter.toLowerCase(), mark: marking?.marks[at] ?? "untried" }));
  // In a small window, the empty row gives way to those that may hold a slip.
  const needsRoom = isSmall && advice?.problem !== undefined && typed === "";
  const rows = [
    ...played.map((row, at) => ({ letters: row, isFaulty: advice?.problem?.rows.includes(at) })),
    ...(advice?.solved || needsRoom ? [] : [{ letters, edge: palette.accent }]),
  ];
  const length = played[0]?.length ?? Math.max(letters.length, gameNamed(coach.game).lengths?.usual ?? SHORTEST_ROW);
  const letterWidth = widestLetter([...played.flat(), ...letters]);
  const fits = ({ width, height }: { width: number; height: number }) =>
    length * (width + 1) + 30 <= room.width && USUAL_ROWS * height < room.height - 1;
  const tile =
    (!isSmall && tileSizes(letterWidth, room.size === "large" && glyphs.blocks).find(fits)) || lineTile(letterWidth);
  const smallRows = needsRoom ? Math.max(5, room.height - 5) : 4;
  const gap = isSmall ? 0 : 1;
  const prompt = marking ? says.askMarks : played.length > 0 ? says.askNextGuess : says.askGuess;
  const messages = refusal ? warnings([refusal]) : marking ? [] : adviceOf(advice, coach, isSmall);
  const hints: KeyHint[] = marking
    ? [
        ...markKeys.map(([key, mark]): KeyHint => [key, says.marks[mark] ?? ""]),
        [keys.enter, does.done],
        [keys.escape, does.back],
      ]
    : [
        [keys.enter, typed === "" && played.length === 0 ? does.suggest : does.done],
        ...(typed === "" && played.length > 0 ? [[keys.backspace, does.undo] as const] : []),
        [keys.escape, typed === "" ? does.back : does.clear],
        ...moreHints,
      ];
  const cursor = marking && `${marking.letters[marking.at]}: ${says.marks[marking.marks[marking.at] ?? "untried"]}`;
  return (
    <Screen
      title={title}
      aside={words.shown}
      hints={hints}
      speech={{ lines: [words.spoken, ...textsOf(messages), prompt, cursor ?? ""], typed: marking ? "" : typed }}
    >
      <Box
        flexDirection={isSmall ? "column" : "row"}
        alignItems={isSmall ? "center" : "stretch"}
        columnGap={3}
        minHeight={0}
        maxWidth={room.width}
      >
        <Box flexDirection="column" flexShrink={0}>
          <Grid
            {...{ rows, length, tile, gap }}
            mostRows={isSmall ? smallRows : Math.floor((room.height - 2) / tile.height)}
          />
          {(marking || !isSmall) && (
            <Text {...palette.accent}>
              {marking ? `${" ".repeat(marking.at * (tile.width + gap) + Math.floor((tile.width - 1) / 2))}^` : " "}
            </Text>
          )}
        </Box>
        <Clipped
          width={PANEL_WIDTH[room.size]}
          minHeight={isSmall ? 3 : Math.min(room.height - 1, USUAL_ROWS * tile.height + 1)}
        >
          <Box flexDirection="column" rowGap={gap} paddingTop={tile.height > 1 ? 1 : 0}>
            {graphemes(typed).length > length && <Typing value={typed} width={30} />}
            <Messages messages={messages} />
            {!advice?.solved && !(isSmall && messages.length > 0) && (
              <Messages messages={[{ tone: "info", text: prompt }]} />
            )}
          </Box>
        </Clipped>
      </Box>
    </Screen>
  );
}
