import { Box } from "ink";
import type { ReactElement } from "react";
import { useBack } from "../hooks/use-back.ts";
import { useNavigation, warnings } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useSelect } from "../hooks/use-select.ts";
import { useTheme } from "../hooks/use-theme.ts";
import type { Reply } from "../input/key-queue.tsx";
import { textsOf } from "../speech/sentences.ts";
import { Clipped } from "./clipped.tsx";
import { Logo } from "./logo.tsx";
import { Messages } from "./messages.tsx";
import { Prose } from "./prose.tsx";
import { Screen } from "./screen.tsx";
import { type Item, idOf, Select } from "./select.tsx";

interface Props<Each extends Item> {
  readonly title: string;
  readonly items: readonly Each[];
  readonly onChoose: (item: Each) => Reply;
  /** Warnings that stay for as long as the list does. */
  readonly notes?: readonly string[];
  readonly withLogo?: boolean;
}

const LOGO_ROWS = 4;
const MENU_WIDTH = 76;
/** A warning names its cure last, so it comes before the list in its claim to room. */
const WARNING_ROWS = 6;

/** A screen that is a list to choose from. */
export function ListScreen<Each extends Item>({ title, items, onChoose, notes, withLogo }: Props<Each>): ReactElement {
  const { palette, text } = useTheme();
  const { size, isSmall, width, height } = useRoom();
  const { navigate, chosen, ...navigation } = useNavigation();
  const back = useBack();
  const lastChosen = items.findIndex((item) => idOf(item) === chosen);
  const selected = useSelect(items, Math.max(0, lastChosen), (item) => {
    navigate({ type: "choose", id: idOf(item) });
    return onChoose(item);
  });
  const { label, summary } = items[selected] ?? {};
  const messages = [...navigation.messages, ...warnings(notes ?? [])];
  const isWarning = messages.some(({ tone }) => tone === "warning");
  const textRows = isWarning ? WARNING_ROWS : Math.max(isSmall ? 2 : 0, 2 * messages.length);
  const mostRows = height - textRows - (isSmall ? 0 : 1);
  return (
    <Screen
      title={title}
      hints={[[text.keys.upDown, text.does.move], [text.keys.enter, text.does.choose], back]}
      speech={{ lines: [...textsOf(messages), `${label}, ${text.place(selected + 1, items.length)}. ${summary}`] }}
    >
      {withLogo && !isSmall && items.length + LOGO_ROWS <= mostRows && <Logo isLarge={size === "large"} />}
      <Select
        items={items}
        selected={selected}
        mostRows={mostRows}
        steadyWidth={withLogo && !isSmall ? Math.min(width, MENU_WIDTH) : undefined}
      />
      {textRows === 0 && <Box height={1} />}
      {textRows > 0 && (
        <Clipped minHeight={2} alignItems="center">
          {!isSmall && <Box height={1} />}
          {messages.length > 0 ? <Messages messages={messages} /> : <Prose {...palette.muted}>{summary}</Prose>}
        </Clipped>
      )}
    </Screen>
  );
}
