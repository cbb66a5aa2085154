import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useTheme } from "../hooks/use-theme.ts";
import { edited, entryOf, isTyping, NO_ENTRY, textOf } from "../input/entry.ts";
import { type Reply, useKeys } from "../input/key-queue.tsx";
import { textsOf } from "../speech/sentences.ts";
import type { KeyHint } from "./key-hints.tsx";
import { Question } from "./question.tsx";
import { Screen } from "./screen.tsx";

interface FieldScreenProps {
  readonly title: string;
  readonly prompt: string;
  readonly fieldWidth?: number;
  /** How many characters are kept, if an answer may be longer than a word or a path. */
  readonly longest?: number;
  /** Leaves the screen, or tells why the answer will not do. */
  readonly onSubmit: (value: string) => Reply;
  /** A line of help for what has been typed so far. */
  readonly help?: (value: string) => string;
  /** What Tab makes of what has been typed. */
  readonly complete?: (value: string) => string;
}

/** A screen that asks for one line. */
export function FieldScreen({ title, onSubmit, help, complete, longest, ...question }: FieldScreenProps): ReactElement {
  const { palette, text } = useTheme();
  const { navigate, messages } = useNavigation();
  const [entry, setEntry] = useState(NO_ENTRY);
  const value = textOf(entry);
  useKeys((key) => {
    if (key.name === "enter") {
      // If the screen is still here afterwards, the answer was refused.
      const work = onSubmit(value.trim());
      setEntry({ ...entry, isRefused: true });
      return work;
    }
    if (key.name === "escape" && value === "") navigate({ type: "back" });
    else setEntry(key.name === "tab" && complete ? entryOf(complete(value)) : edited(entry, key, longest));
    return undefined;
  });
  const { keys, does } = text;
  const completing: KeyHint[] = complete ? [[keys.tab, does.complete]] : [];
  const lines = [...textsOf(messages), question.prompt];
  return (
    <Screen
      title={title}
      hints={[[keys.enter, does.done], ...completing, [keys.escape, value === "" ? does.back : does.clear]]}
      speech={{
        lines,
        typed: isTyping(entry) ? value : "",
        again: { occasion: messages.at(0), lines: textsOf(messages) },
      }}
    >
      <Question {...question} value={value} isRefused={messages.length > 0} messages={messages}>
        <Text {...palette.muted}>{help?.(value)}</Text>
      </Question>
    </Screen>
  );
}
