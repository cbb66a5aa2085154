import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { Clipped } from "../components/clipped.tsx";
import { Messages } from "../components/messages.tsx";
import { Screen } from "../components/screen.tsx";
import { TextField, Typing } from "../components/text-field.tsx";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { edited, entryOf, wordOf } from "../input/entry.ts";
import { useKeys } from "../input/key-queue.tsx";
import { textsOf } from "../speech/sentences.ts";
import { adviceOf, type CoachProps } from "./coach-advice.ts";

type Field = "pattern" | "missed";

/** Help with a puzzle of letters, from the word so far and the letters that were wrong. */
export function LettersCoachScreen({ title, coach, given }: CoachProps<Record<Field, string>>): ReactElement {
  const { palette, text } = useTheme();
  const { isSmall, width } = useRoom();
  const { navigate } = useNavigation();
  const [entries, setEntries] = useState({
    pattern: entryOf(given?.pattern ?? ""),
    missed: entryOf(given?.missed ?? ""),
  });
  const [field, setField] = useState<Field>("pattern");
  const [advice, setAdvice] = useState(() => given && coach.advise(given));
  const puzzle = { pattern: wordOf(entries.pattern), missed: wordOf(entries.missed) };
  useKeys((key) => {
    if (key.name === "enter") setAdvice(puzzle.pattern === "" ? undefined : coach.advise(puzzle));
    else if (["tab", "up", "down"].includes(key.name)) setField(field === "pattern" ? "missed" : "pattern");
    else if (key.name === "escape" && puzzle[field] === "") navigate({ type: "back" });
    else setEntries({ ...entries, [field]: edited(entries[field], key) });
  });
  const { keys, does, coach: says } = text;
  const messages = adviceOf(advice, coach, isSmall);
  return (
    <Screen
      title={title}
      hints={[
        [keys.enter, does.suggest],
        [keys.tab, does.move],
        [keys.escape, puzzle[field] === "" ? does.back : does.clear],
      ]}
      speech={{
        lines: [...textsOf(messages), says[field]],
        typed: puzzle[field],
        again: { occasion: advice ?? field, lines: textsOf(messages) },
      }}
    >
      {(["pattern", "missed"] as const).map((name) => (
        <Box key={name} flexDirection="column" flexShrink={0} width={Math.min(width, 44)}>
          <Text {...(name === field ? palette.accent : palette.muted)}>{says[name]}</Text>
          {isSmall ? (
            <Typing value={puzzle[name]} width={width} isActive={name === field} />
          ) : (
            <TextField value={puzzle[name]} width={44} isActive={name === field} />
          )}
        </Box>
      ))}
      <Clipped width={Math.min(width, 70)} minHeight={5} alignItems="center">
        {!isSmall && <Box height={1} />}
        <Messages messages={messages} />
      </Clipped>
    </Screen>
  );
}
