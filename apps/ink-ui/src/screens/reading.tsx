// The questions about a doubted word file.
import { type ReadingChoice, type ReadingShown, type ReadingStep, shortened, withReading } from "@wordgames/node";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { Choices } from "../components/choices.tsx";
import { ListScreen } from "../components/list-screen.tsx";
import { Messages } from "../components/messages.tsx";
import { Prose } from "../components/prose.tsx";
import { ScrollScreen } from "../components/scroll-screen.tsx";
import { useBack } from "../hooks/use-back.ts";
import { type NavigationAction, useNavigation, warnings } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { moved } from "../input/cursor.ts";
import { type Reply, useKeys } from "../input/key-queue.tsx";
import { type RouteTo, toGame } from "../routes.ts";
import { textsOf } from "../speech/sentences.ts";
import { homeWithFile } from "./word-file.tsx";

const WIDEST_TEXT = 100;

interface ShownProps {
  readonly shown: ReadingShown;
  readonly onChoose: (choice: ReadingChoice) => Reply;
}

/** The entries and the doubts scroll, and the choices stay in view under them. */
function Shown({
  shown: { title, found, entries, doubts, tips, question, choices },
  onChoose,
}: ShownProps): ReactElement {
  const { palette, glyphs, text } = useTheme();
  const { isSmall, width, scrollWidth } = useRoom();
  const { messages } = useNavigation();
  const [at, setAt] = useState(0);
  const [back, chosen, textWidth] = [useBack(), choices[at], Math.min(scrollWidth, WIDEST_TEXT)];
  useKeys((key) => {
    if (key.name === "enter" && chosen) return onChoose(chosen);
    return setAt(moved(at, choices.length, key, "left", "right"));
  });
  const place = `${chosen?.label}, ${text.place(at + 1, choices.length)}. ${chosen?.summary}`;
  return (
    <ScrollScreen
      title={title}
      hints={[[text.keys.leftRight, text.does.move], [text.keys.enter, text.does.choose], back]}
      speech={{ lines: [...textsOf(messages), found, ...entries, ...doubts, ...tips, question, place] }}
      footer={
        <Box flexDirection="column" alignItems="center" flexShrink={0} marginTop={isSmall ? 0 : 1}>
          <Choices labels={choices.map(({ label }) => label)} chosen={at} style={palette.selected} width={width} />
          {!isSmall && <Text {...palette.muted}>{chosen?.summary}</Text>}
        </Box>
      }
    >
      <Box flexDirection="column" width={textWidth} rowGap={isSmall ? 0 : 1}>
        <Messages messages={messages} />
        <Box flexDirection="column">
          <Prose bold>{found}</Prose>
          <Text>{entries.map((entry) => `  ${shortened(entry, textWidth - 2, glyphs.ellipsis)}`).join("\n")}</Text>
        </Box>
        <Messages messages={warnings(doubts)} />
        {tips.length > 0 && <Prose {...palette.muted}>{tips.join("\n")}</Prose>}
      </Box>
    </ScrollScreen>
  );
}

export function ReadingScreen({ step, wanted }: RouteTo<"reading">): ReactElement {
  const { navigate, attempt, options } = useNavigation();

  async function follow(next: ReadingStep | undefined): Promise<NavigationAction> {
    if (next === undefined) return { type: "back" };
    if (next.kind !== "confirmed") return { type: "replace", route: { screen: "reading", step: next, wanted } };
    if (!("game" in wanted)) return homeWithFile(wanted, next);
    navigate({ type: "tell", options: { ...options, ...next.reading }, messages: [] });
    return { type: "replace", route: await toGame(withReading(wanted, next)) };
  }

  const choose = (choice: ReadingChoice) => attempt(async () => follow(await choice.next()));
  if (step.kind === "reading") return <Shown shown={step} onChoose={choose} />;
  const items = step.choices.map((choice, at) => ({ ...choice, id: String(at) }));
  const goBack = () => navigate({ type: "replace", route: { screen: "reading", step: step.back, wanted } });
  return <ListScreen title={step.title} items={items} onChoose={choose} onBack={goBack} />;
}
