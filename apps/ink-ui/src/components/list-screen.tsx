import { Text } from "ink";
import type { ReactElement } from "react";
import { useBack } from "../hooks/use-back.ts";
import { useNavigation } from "../hooks/use-navigation.ts";
import { useRoom } from "../hooks/use-room.tsx";
import { useSelect } from "../hooks/use-select.ts";
import { useTheme } from "../hooks/use-theme.ts";
import type { KeyHandler } from "../input/key-queue.tsx";
import { textsOf } from "../speech/sentences.ts";
import { Clipped } from "./clipped.tsx";
import { Logo } from "./logo.tsx";
import { Messages } from "./messages.tsx";
import { Screen } from "./screen.tsx";
import { type Item, Select } from "./select.tsx";

export interface ListItem extends Item {
  choose(): ReturnType<KeyHandler>;
}

interface ListScreenProps {
  readonly title: string;
  readonly items: readonly ListItem[];
  readonly withLogo?: boolean;
}

/** Rows that the list leaves for messages, a gap between its groups, and a summary that wraps. */
const SPARE_ROWS = { small: 2, medium: 6, large: 6 } as const;
const LOGO_ROWS = 4;
const WARNING_ROWS = 6;

/** A screen that is a list to choose from. */
export function ListScreen({ title, items, withLogo }: ListScreenProps): ReactElement {
  const { palette, glyphs, text } = useTheme();
  const { size, height } = useRoom();
  const { navigate, chosen, messages } = useNavigation();
  const back = useBack();

  const first = Math.max(
    0,
    items.findIndex(({ id }) => id === chosen),
  );
  const selected = useSelect(items.length, first, (at) => {
    navigate({ type: "choose", id: items[at]?.id ?? "" });
    return items[at]?.choose();
  });
  const { label, summary } = items[selected] ?? {};
  const isSmall = size === "small";
  // A warning names its cure last, so it comes before the list in its claim to room.
  const isWarning = messages.some(({ tone }) => tone === "warning");
  const mostRows = height - (isWarning ? WARNING_ROWS : Math.max(SPARE_ROWS[size], 2 * messages.length));
  return (
    <Screen
      title={title}
      hints={[[glyphs.upDown ?? text.keys.upDown, text.does.move], [text.keys.enter, text.does.choose], back]}
      speech={{ lines: [...textsOf(messages), `${label}, ${text.place(selected + 1, items.length)}. ${summary}`] }}
    >
      {withLogo && !isSmall && items.length + LOGO_ROWS <= mostRows && <Logo isLarge={size === "large"} />}
      <Select items={items} selected={selected} mostRows={mostRows} isRoomy={!isSmall} />
      <Clipped minHeight={isSmall ? 2 : 3} alignItems="center">
        {!isSmall && <Text> </Text>}
        {messages.length > 0 ? <Messages messages={messages} /> : isSmall && <Text {...palette.muted}>{summary}</Text>}
      </Clipped>
    </Screen>
  );
}
