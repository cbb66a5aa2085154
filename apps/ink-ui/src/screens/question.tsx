import type { OpenQuestion } from "@wordgames/application";
import { answersFor } from "@wordgames/node";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { Choices } from "../components/choices.tsx";
import { Clipped } from "../components/clipped.tsx";
import { Prose } from "../components/prose.tsx";
import { Screen } from "../components/screen.tsx";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { useKeys } from "../input/key-queue.tsx";
import { letterOf } from "../input/keys.ts";

const WIDEST_TEXT = 64;

/** Yes or no. It stands in for whatever screen was in view. */
export function QuestionScreen({ question }: { readonly question: OpenQuestion }): ReactElement {
  const { palette, text, shared } = useTheme();
  const { isSmall, width } = useRoom();
  const { yes, no } = answersFor(useNavigation().options);
  const [isYes, setYes] = useState(question.usual);
  useKeys((key) => {
    if (key.name === "enter") question.answer(isYes);
    else if (key.name === "escape") question.answer(undefined);
    else if ([yes, no].includes(letterOf(key))) question.answer(letterOf(key) === yes);
    else if (["left", "right", "up", "down", "tab"].includes(key.name)) setYes(!isYes);
  });
  const chosen = isYes ? shared.yes : shared.no;
  return (
    <Screen
      title={shared.players.title}
      hints={[
        [yes, shared.yes],
        [no, shared.no],
        [text.keys.enter, text.does.choose],
        [text.keys.escape, text.does.back],
      ]}
      speech={{ lines: [question.text, question.detail ?? "", chosen] }}
    >
      <Clipped width={Math.min(width, WIDEST_TEXT)}>
        <Prose bold>{question.text}</Prose>
        {question.detail && <Prose {...palette.muted}>{question.detail}</Prose>}
      </Clipped>
      <Box flexShrink={0} marginTop={isSmall ? 0 : 1}>
        <Choices labels={[shared.yes, shared.no]} chosen={Number(!isYes)} style={palette.selected} width={width} />
      </Box>
    </Screen>
  );
}
