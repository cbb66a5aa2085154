import { type GameEntry, type MenuQuestion, menuQuestions, openSeries, type PlayRequest } from "@wordgames/node";
import { Box, Text } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { Choices } from "../components/choices.tsx";
import { Clipped } from "../components/clipped.tsx";
import { Messages } from "../components/messages.tsx";
import { Screen } from "../components/screen.tsx";
import { Label } from "../components/select.tsx";
import { useBack } from "../hooks/use-back.ts";
import { toGame, useNavigation } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { moved } from "../input/cursor.ts";
import { useKeys } from "../input/key-queue.tsx";
import { widest } from "../letters.ts";
import { textsOf } from "../speech/sentences.ts";

type Answers = Readonly<Partial<Record<MenuQuestion["id"], number>>>;

/** Each answer may take away a later question, so they are asked again in order. */
function ask(first: PlayRequest, answers: Answers): { questions: MenuQuestion[]; request: PlayRequest } {
  const questions: MenuQuestion[] = [];
  let request = first;
  for (;;) {
    const question = menuQuestions(request)[questions.length];
    if (question === undefined) return { questions, request };
    questions.push(question);
    request = { ...request, ...question.choices[answers[question.id] ?? 0]?.change };
  }
}

const WIDEST_FORM = 70;

/** The choices before a game: its mode, theme and level. */
export function SetupScreen({ entry }: { readonly entry: GameEntry }): ReactElement {
  const { palette, glyphs, text } = useTheme();
  const room = useRoom();
  const { attempt, messages } = useNavigation();
  const back = useBack();
  const [selected, select] = useState(0);
  const [answers, setAnswers] = useState<Answers>({});
  const { questions, request } = useMemo(() => ask(entry.request, answers), [entry, answers]);
  const choiceOf = ({ id, choices }: MenuQuestion) => choices[answers[id] ?? 0];
  const current = questions[selected];

  useKeys((key) => {
    if (key.name === "enter") return attempt(toGame(openSeries(request), "replace"));
    select(moved(selected, questions.length, key, "up", "down"));
    if (current) {
      const { id, choices } = current;
      setAnswers({ ...answers, [id]: moved(answers[id] ?? 0, choices.length, key, "left", "right") });
    }
    return undefined;
  });

  const isRoomy = room.size !== "small";
  const width = Math.min(room.width, WIDEST_FORM);
  const labelWidth = widest(questions.map(({ label }) => label));
  const { label, summary } = (current && choiceOf(current)) ?? {};
  const { keys, does } = text;
  return (
    <Screen
      title={entry.label}
      hints={[
        [keys.enter, does.play],
        [glyphs.upDown ?? keys.upDown, does.move],
        [glyphs.leftRight ?? keys.leftRight, does.change],
        back,
      ]}
      speech={{ lines: [...textsOf(messages), `${current?.label}: ${label}. ${summary}`] }}
    >
      {isRoomy && <Text bold>{entry.summary}</Text>}
      {/* As tall as three questions, so that nothing moves when a choice takes one away. */}
      <Box
        flexDirection="column"
        flexShrink={0}
        width={width}
        minHeight={isRoomy ? 8 : 3}
        rowGap={isRoomy ? 1 : 0}
        marginY={isRoomy ? 2 : 0}
      >
        {questions.map((question, at) => (
          <Box key={question.id} columnGap={1}>
            <Label label={question.label} width={labelWidth} isSelected={at === selected} />
            <Box flexDirection="column">
              <Choices
                labels={question.choices.map(({ label }) => label)}
                chosen={answers[question.id] ?? 0}
                style={at === selected ? palette.accent : palette.marks.untried}
                width={width - labelWidth - 5}
              />
              {isRoomy && <Text {...palette.muted}>{`  ${choiceOf(question)?.summary}`}</Text>}
            </Box>
          </Box>
        ))}
      </Box>
      <Clipped width={width} minHeight={3} alignItems="center">
        {messages.length > 0 ? (
          <Messages messages={messages} />
        ) : (
          !isRoomy && <Text {...palette.muted}>{`\n${summary}`}</Text>
        )}
      </Clipped>
    </Screen>
  );
}
