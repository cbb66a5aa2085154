import { VERDICTS } from "@wordgames/application/grids/verdicts";
import { Box, Text } from "ink";
import type { ReactElement, ReactNode } from "react";
import { useRoom } from "../../hooks/use-room.tsx";
import { useTheme } from "../../hooks/use-theme.ts";
import type { Scene } from "../../play/scene.ts";
import { wordResults } from "../../play/squares/word-results.ts";
import { Clipped } from "../clipped.tsx";
import { Notices } from "../notices.tsx";
import { Result } from "../panels.tsx";
import { Prose } from "../prose.tsx";
import { GridView, type GridViewProps } from "./grid-view.tsx";
import { heightOf, TEXT_GAP } from "./layout.ts";
import { resultLines, verdictLook } from "./list-lines.ts";
import { SideList, type SideListProps } from "./side-list.tsx";

/** A sign in the grid, and what it means. */
export type Meaning = readonly [sign: string, meaning: string];

interface FrameProps {
  readonly scene: Scene;
  readonly grid: GridViewProps;
  /** What is at the cursor. It comes before all other text in its claim to room. */
  readonly current?: ReactNode;
  /** The clues or the words, during play. */
  readonly list: Omit<SideListProps, "width">;
  readonly legend: readonly Meaning[];
}

/** Room for a short clue and a message, so that the list under them seldom moves. */
const STEADY_ROWS = 4;
/** What the text beside a grid may take besides its list. The result of a daily puzzle needs the most. */
const ROWS_BESIDES_LIST = { playing: 9, over: 16 } as const;

/** A grid with its text beside or under it: what is at the cursor, the messages, and a list. */
export function GridFrame({ scene, grid, current, list, legend }: FrameProps): ReactElement {
  const theme = useTheme();
  const { isSmall } = useRoom();
  const { round, prompt } = scene;
  const { outcome, view } = round;
  const { isTextBeside, textWidth, form } = grid.layout;
  const verdicts = outcome ? wordResults(outcome).map(({ verdict }) => verdict) : [];
  const meanings = outcome
    ? VERDICTS.filter((verdict) => verdicts.includes(verdict)).map(
        (verdict): Meaning => [verdictLook(verdict, theme).sign, theme.text.squares.verdicts[verdict]],
      )
    : legend;
  const shownList = outcome ? { lines: resultLines(outcome, grid.layout, theme) } : list;
  const text = (
    <>
      <Clipped width={textWidth} minHeight={isSmall ? 0 : STEADY_ROWS}>
        {current}
        <Result round={round} />
        <Notices scene={scene} />
        {outcome && !isSmall && <Prose bold>{prompt}</Prose>}
      </Clipped>
      {!isSmall && <Box height={1} flexShrink={0} />}
      <SideList key={view.status} {...shownList} width={textWidth} />
      {!isSmall && meanings.length > 0 && (
        <Box width={textWidth} flexShrink={0} flexWrap="wrap" columnGap={2} marginTop={outcome ? 1 : 0}>
          {meanings.map(([sign, meaning]) => (
            <Text key={sign} {...theme.palette.muted}>{`${sign} ${meaning}`}</Text>
          ))}
        </Box>
      )}
    </>
  );
  if (!isTextBeside)
    return (
      <Box flexDirection="column" alignItems="center" flexGrow={1} flexBasis={0} minHeight={0}>
        <GridView {...grid} />
        {text}
      </Box>
    );
  const tallest = Math.max(
    heightOf(form, grid.layout),
    shownList.lines.length + ROWS_BESIDES_LIST[outcome ? "over" : "playing"],
  );
  return (
    <Box columnGap={TEXT_GAP} alignItems="center" flexGrow={1} flexBasis={0} minHeight={0} maxHeight={tallest}>
      <GridView {...grid} />
      <Box flexDirection="column" height="100%">
        {text}
      </Box>
    </Box>
  );
}
