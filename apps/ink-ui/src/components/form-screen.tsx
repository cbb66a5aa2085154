import type { Labelled } from "@wordgames/core/messages";
import { widest } from "@wordgames/node";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { useBack } from "../hooks/use-back.ts";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useTheme } from "../hooks/use-theme.ts";
import { firstInView, moved } from "../input/cursor.ts";
import { type Reply, useKeys } from "../input/key-queue.tsx";
import { textsOf } from "../speech/sentences.ts";
import { Choices } from "./choices.tsx";
import { Clipped } from "./clipped.tsx";
import { Messages } from "./messages.tsx";
import { Prose } from "./prose.tsx";
import { Screen } from "./screen.tsx";
import { LABEL_MARGINS, Label } from "./select.tsx";

interface FormRow extends Labelled {
  readonly choices: readonly { readonly label: string }[];
  readonly chosen: number;
  choose(at: number): void;
}

interface FormScreenProps {
  readonly title: string;
  readonly heading: string;
  readonly rows: readonly FormRow[];
  /** What Enter does, and its name in the footer. */
  readonly onSubmit: () => Reply;
  readonly submitLabel: string;
}

const WIDEST_FORM = 74;
const WIDEST_SMALL_LABEL = 16;
/** The form is at least this many rows long, so that nothing moves when a choice takes a row away. */
const STEADY_ROWS = 3;
/** The lines that a roomy form leaves for its heading and for messages, and that a tight one leaves under it. */
const [ROOMY_SPARE, TIGHT_SPARE] = [7, 4];

/** A screen of rows, each with a choice that Left and Right change. */
export function FormScreen({ title, heading, rows, onSubmit, submitLabel }: FormScreenProps): ReactElement {
  const { palette, text } = useTheme();
  const { isSmall, ...room } = useRoom();
  const { messages } = useNavigation();
  const back = useBack();
  const [selected, select] = useState(0);
  const current = rows[selected];
  const choice = current?.choices[current.chosen];

  useKeys((key) => {
    if (key.name === "enter") return onSubmit();
    select(moved(selected, rows.length, key, "up", "down"));
    const chosen = current && moved(current.chosen, current.choices.length, key, "left", "right");
    return chosen === undefined || chosen === current?.chosen ? undefined : current?.choose(chosen);
  });

  const steadyRows = Math.max(STEADY_ROWS, rows.length);
  const isRoomy = !isSmall && 3 * steadyRows + ROOMY_SPARE <= room.height;
  const width = Math.min(room.width, WIDEST_FORM);
  const labelWidth = Math.min(widest(rows.map(({ label }) => label)), isSmall ? WIDEST_SMALL_LABEL : width);
  const shown = Math.min(rows.length, room.height - TIGHT_SPARE);
  const first = firstInView(selected, rows.length, shown);
  const { keys, does } = text;
  return (
    <Screen
      title={title}
      aside={shown < rows.length ? text.place(selected + 1, rows.length) : ""}
      hints={[[keys.enter, submitLabel], [keys.upDown, does.move], [keys.leftRight, does.change], back]}
      speech={{ lines: [...textsOf(messages), `${current?.label}: ${choice?.label}. ${current?.summary}`] }}
    >
      {!isSmall && <Text bold>{`${heading}\n`}</Text>}
      <Box
        flexDirection="column"
        flexShrink={0}
        width={width}
        minHeight={isRoomy ? 3 * steadyRows - 1 : STEADY_ROWS}
        rowGap={isRoomy ? 1 : 0}
      >
        {rows.slice(first, first + shown).map((row) => (
          <Box key={row.label}>
            <Box flexShrink={0}>
              <Text>
                <Label label={row.label} width={labelWidth} isSelected={row === current} />
              </Text>
            </Box>
            <Box flexDirection="column">
              <Choices
                labels={row.choices.map(({ label }) => label)}
                chosen={row.chosen}
                style={row === current ? palette.accent : palette.marks.untried}
                width={width - labelWidth - LABEL_MARGINS}
              />
              {isRoomy && (
                <Box paddingLeft={2}>
                  <Prose {...palette.muted}>{row.summary}</Prose>
                </Box>
              )}
            </Box>
          </Box>
        ))}
      </Box>
      <Clipped width={width} minHeight={3} alignItems="center">
        {(!isSmall || messages.length === 0) && <Box height={1} />}
        {messages.length > 0 ? (
          <Messages messages={messages} />
        ) : (
          !isRoomy && <Prose {...palette.muted}>{current?.summary}</Prose>
        )}
      </Clipped>
    </Screen>
  );
}
