import { Box, Text } from "ink";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { Clipped } from "../components/clipped.tsx";
import { Messages } from "../components/messages.tsx";
import { Screen } from "../components/screen.tsx";
import { TextField, Typing } from "../components/text-field.tsx";
import { changesLanguage, startsNewPuzzle, useCoachKeys } from "../hooks/use-coach-keys.ts";
import { useCoachMemory } from "../hooks/use-coach-memory.tsx";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { edited, entryOf, NO_ENTRY, wordOf } from "../input/entry.ts";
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
  const [asked, setAsked] = useState(given?.pattern ? given : undefined);
  const advice = useMemo(() => asked && coach.advise(asked), [coach, asked]);
  const puzzle = { pattern: wordOf(entries.pattern), missed: wordOf(entries.missed) };
  const { words, hints, changeLanguage } = useCoachKeys(coach, puzzle.pattern + puzzle.missed !== "");
  const memory = useCoachMemory();
  useEffect(() => memory.keep(coach.game, puzzle, { solved: advice?.solved && asked?.pattern === puzzle.pattern }));

  function startAgain(): void {
    setEntries({ pattern: NO_ENTRY, missed: NO_ENTRY });
    setField("pattern");
    setAsked(undefined);
  }

  useKeys((key) => {
    if (changesLanguage(key)) return changeLanguage(key);
    if (key.name === "enter") setAsked(puzzle.pattern === "" ? undefined : puzzle);
    else if (["tab", "up", "down"].includes(key.name)) setField(field === "pattern" ? "missed" : "pattern");
    else if (startsNewPuzzle(key)) startAgain();
    else if (key.name === "escape") navigate({ type: "back" });
    else setEntries({ ...entries, [field]: edited(entries[field], key) });
    return undefined;
  });
  const { keys, does, coach: says } = text;
  const messages = adviceOf(advice, coach, isSmall);
  return (
    <Screen
      title={title}
      aside={words.shown}
      hints={[[keys.enter, does.suggest], [keys.tab, does.move], [keys.escape, does.back], ...hints]}
      speech={{
        lines: [words.spoken, ...textsOf(messages), says[field]],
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
      <Clipped width={Math.min(width, 70)} minHeight={isSmall ? 3 : 5} alignItems="center">
        {!isSmall && <Box height={1} />}
        <Messages messages={messages} />
      </Clipped>
    </Screen>
  );
}
